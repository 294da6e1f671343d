"""Coming and going, so that nobody can strand a table. The whole table is told of each change."""

import math
import time

from worldsfair.core.messages import Message
from worldsfair.tables.commands.change import Change
from worldsfair.tables.commands.opening import check_bots_can_play, new_bot, new_seed
from worldsfair.tables.commands.play import as_person, no_hints
from worldsfair.tables.config import TableSettings
from worldsfair.tables.errors import Refusal
from worldsfair.tables.presence import Presence
from worldsfair.tables.table import Table
from worldsfair.tables.tokens import new_invite

STAND_IN = "normal"


def leave(table: Table, seat: int) -> Change:
    if table.game is None:
        return Change({"type": "vacate", "seat": seat, "invite": table.seating.invite})
    if table.setup["bots_can_play"]:
        return Change(
            {"type": "seat_bot", "seat": seat, "bot": new_bot(table.setup, STAND_IN, table.seats[seat].name)}
        )
    return Change({"type": "vacate", "seat": seat, "invite": new_invite(), "reserved": True})


def withdraw(table: Table, player: str) -> Change:
    seat = table.seating.holder(player)
    return Change() if seat is None or table.over else leave(table, seat)


def stand_in(table: Table, seat: int) -> Change:
    _under_way(table)
    if table.seats[seat].kind == "bot":
        return Change()
    check_bots_can_play(table.setup)
    return Change({"type": "stand_in", "seat": seat, "level": STAND_IN, "seed": new_seed()})


def resume(table: Table, seat: int) -> Change:
    if table.seats[seat].kind != "bot":
        return Change()
    if seat == table.seating.owner and table.seating.of_kind("person"):
        return Change({"type": "resume", "seat": seat}, {"type": "host", "seat": seat})
    return Change({"type": "resume", "seat": seat})


def come_back(table: Table, seat: int) -> Change:
    """A host for whom another has been acting is the host again."""
    is_back = seat == table.seating.owner != table.seating.host and table.seats[seat].kind == "person"
    return Change({"type": "host", "seat": seat}) if is_back else Change()


def refill(table: Table, by: int, seat: int, with_bot: bool, presence: Presence) -> Change:
    """Gives a seat to a bot, or opens it under an invite of its own. Its old link and invite stop working."""
    as_host(table, by)
    if with_bot or table.game:
        _under_way(table)
    _another_seat(table, by, seat)
    if table.seats[seat].token_hash:
        _away(table, seat, presence, by_the_clock=table.game is not None)
    if with_bot:
        bot = new_bot(table.setup, STAND_IN, table.seats[seat].name)
        return Change({"type": "seat_bot", "seat": seat, "by": by, "bot": bot})
    return Change({"type": "vacate", "seat": seat, "by": by, "invite": new_invite(), "reserved": True})


def become_host(table: Table, seat: int, presence: Presence) -> Change:
    if table.seating.host == seat:
        return Change()
    as_person(table, seat)
    if table.seating.host is not None and seat != table.seating.owner:
        _away(table, table.seating.host, presence)
    return Change({"type": "host", "seat": seat, "acting": True})


def warn(table: Table, by: int, seat: int, presence: Presence, settings: TableSettings) -> Change:
    """The host may warn anyone, and anyone the host."""
    if seat != table.seating.host:
        as_host(table, by)
    _under_way(table)
    _another_seat(table, by, seat)
    name = table.seats[seat].name or ""
    if table.seats[seat].kind != "person" or not _is_awaited(table, seat):
        raise Refusal("illegal", Message("not_awaited", "The table is not waiting for {name}.", name=name))
    if seat in table.seating.warned:
        return Change()
    _check_clock(table, seat)
    if (seconds := math.ceil(settings.waiting_seconds - presence.still_seconds)) > 0:
        raise Refusal(
            "forbidden",
            Message(
                "still_thinking",
                "{name} may be thinking. Try again in {seconds} s.",
                name=name,
                seconds=seconds,
            ),
        )
    return Change({"type": "warn", "seat": seat, "by": by, "until": time.time() + settings.warning_seconds})


def answer(table: Table, seat: int) -> Change:
    return Change({"type": "answer", "seat": seat}) if seat in table.seating.warned else Change()


def set_hints(table: Table, seat: int, on: bool) -> Change:
    as_host(table, seat)
    if table.kind.coach is None:
        raise Refusal("invalid", no_hints())
    return (
        Change() if on == table.hints else Change({"type": "hints_on" if on else "hints_off", "seat": seat})
    )


def set_speaker(table: Table, seat: int, device: str | None) -> Change:
    """One device at a time reads aloud, so that a room never hears two."""
    return (
        Change() if device == table.speaker else Change({"type": "speaker", "seat": seat, "device": device})
    )


def abandon(table: Table, seat: int) -> Change:
    as_host(table, seat)
    return Change() if table.over else Change({"type": "abandon", "seat": seat})


def check_rematch(table: Table) -> None:
    if not table.over:
        raise Refusal("illegal", Message("rematch_too_soon", "A rematch follows a game that is over."))


def rematch(table: Table, seat: int, new_table: str) -> Change:
    check_rematch(table)
    return (
        Change()
        if new_table in table.rematches
        else Change({"type": "rematch", "seat": seat, "table": new_table})
    )


def as_host(table: Table, seat: int) -> None:
    if seat != table.seating.host:
        raise Refusal("forbidden", Message("host_only", "Only the host can do that."))


def _another_seat(table: Table, by: int, seat: int) -> None:
    if not 0 <= seat < len(table.seats) or seat == by:
        raise Refusal("invalid", Message("name_another_seat", "Name another player's seat."))


def _under_way(table: Table) -> None:
    if table.game is None or table.over:
        raise Refusal("illegal", Message("not_under_way", "That can be done only while a game is under way."))


def _is_awaited(table: Table, seat: int) -> bool:
    return table.game is not None and seat in table.game.awaited()


def _check_clock(table: Table, seat: int) -> None:
    if table.clock and table.clock.protects(seat) and not table.over:
        raise Refusal(
            "forbidden",
            Message(
                "within_the_clock",
                "{name} may take their time: they have not lost their last turn to the clock.",
                name=table.seats[seat].name or "",
            ),
        )


def _away(table: Table, seat: int, presence: Presence, by_the_clock: bool = True) -> None:
    """Refuses unless the seat's player has been gone for a while, or has let a warning run out."""
    if by_the_clock:
        _check_clock(table, seat)
    name, seconds = table.seats[seat].name or "", presence.patience(seat)
    if seat in table.seating.warned and _is_awaited(table, seat):
        left = table.seating.warned[seat] - time.time()
        seconds = left if seconds is None else min(seconds, left)
    if seconds is None:
        raise Refusal("forbidden", Message("still_here", "{name} is still at the table.", name=name))
    if seconds > 0:
        raise Refusal(
            "forbidden",
            Message(
                "right_back",
                "{name} may be right back. Try again in {seconds} s.",
                name=name,
                seconds=math.ceil(seconds),
            ),
        )
