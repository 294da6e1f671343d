"""Coming and going, so that nobody can strand a table. The whole table is told of each change."""

import math
from collections.abc import Callable

from worldsfair.tables.commands.opening import new_bot, new_invite
from worldsfair.tables.errors import Refusal
from worldsfair.tables.table import Event, Table

Patience = Callable[[int], float | None]
"""For a seat: None while its player is here, or else the seconds until they count as absent."""

STAND_IN = "normal"


def leave(table: Table, seat: int) -> list[Event]:
    if table.game and table.setup["bots_can_play"]:
        return [
            {"type": "seat_bot", "seat": seat, "bot": new_bot(table.setup, STAND_IN, table.seats[seat].name)}
        ]
    return [{"type": "vacate", "seat": seat, "invite": new_invite() if table.game else table.invite}]


def stand_in(table: Table, seat: int) -> list[Event]:
    _under_way(table)
    if table.seats[seat].kind == "bot":
        return []
    bot = new_bot(table.setup, STAND_IN, None)
    return [{"type": "stand_in", "seat": seat, "level": bot["level"], "seed": bot["seed"]}]


def resume(table: Table, seat: int) -> list[Event]:
    return [{"type": "resume", "seat": seat}] if table.seats[seat].kind == "bot" else []


def refill(table: Table, by: int, seat: int, with_bot: bool, patience: Patience) -> list[Event]:
    """Gives a seat to a bot, or opens it under a new invite. Its old link stops working."""
    as_host(table, by)
    if with_bot or table.game:
        _under_way(table)
    if not 0 <= seat < len(table.seats) or seat == by:
        raise Refusal("invalid", "Name another player's seat.")
    if table.seats[seat].token_hash:
        _absent(table, seat, patience)
    if with_bot:
        bot = new_bot(table.setup, STAND_IN, table.seats[seat].name)
        return [{"type": "seat_bot", "seat": seat, "by": by, "bot": bot}]
    return [{"type": "vacate", "seat": seat, "by": by, "invite": new_invite()}]


def become_host(table: Table, seat: int, patience: Patience) -> list[Event]:
    if table.host == seat:
        return []
    if table.seats[seat].kind != "person":
        raise Refusal("illegal", "A bot is playing your seat. Take it back first.")
    if table.host is not None:
        _absent(table, table.host, patience)
    return [{"type": "host", "seat": seat}]


def set_hints(table: Table, seat: int, on: bool) -> list[Event]:
    as_host(table, seat)
    if table.kind.coach is None:
        raise Refusal("invalid", "There are no hints at this table.")
    return [] if on == table.hints else [{"type": "hints_on" if on else "hints_off", "seat": seat}]


def abandon(table: Table, seat: int) -> list[Event]:
    as_host(table, seat)
    return [] if table.over else [{"type": "abandon", "seat": seat}]


def rematch(table: Table, seat: int, new_table: str) -> list[Event]:
    if not table.over:
        raise Refusal("illegal", "A rematch follows a game that is over.")
    return [] if table.rematch else [{"type": "rematch", "seat": seat, "table": new_table}]


def as_host(table: Table, seat: int) -> None:
    if seat != table.host:
        raise Refusal("forbidden", "Only the host can do that.")


def _under_way(table: Table) -> None:
    if table.game is None or table.over:
        raise Refusal("illegal", "That can be done only while a game is under way.")


def _absent(table: Table, seat: int, patience: Patience) -> None:
    name, seconds = table.seats[seat].name, patience(seat)
    if seconds is None:
        raise Refusal("forbidden", f"{name} is still at the table.")
    if seconds > 0:
        raise Refusal("forbidden", f"{name} may be right back. Try again in {math.ceil(seconds)} s.")
