"""Taking a seat, by an invite."""

import itertools
import unicodedata
from dataclasses import dataclass, field

from worldsfair.core.messages import Message
from worldsfair.tables.chat import LONGEST_NAME
from worldsfair.tables.commands.change import Change
from worldsfair.tables.commands.opening import start_event
from worldsfair.tables.commands.play import abandoned
from worldsfair.tables.errors import Refusal
from worldsfair.tables.events import SitEvent
from worldsfair.tables.table import Table
from worldsfair.tables.tokens import derived_token, hashed, same_secret


@dataclass(frozen=True)
class SeatRequest:
    invite: str | None
    """None for a member of the table's group, who needs none."""
    name: str
    seat: int | None
    id: str = field(repr=False)
    """The client's secret. The seat's token follows from it, so that asking again gives the same one."""
    player: str | None = None


def sit(table: Table, request: SeatRequest) -> Change:
    if _seated_by(table, request) is not None:
        return Change()
    seat = _seat_for(table, request)
    event: SitEvent = {
        "type": "sit",
        "seat": seat,
        "name": _unlike_the_others(table, seat, request.name),
        "token_hash": hashed(_token(table, request.id, table.events)),
        "id_hash": hashed(f"{table.id} {request.id}"),
    }
    if request.player:
        event["player"] = request.player
    is_last = table.seating.of_kind("open") == [seat] and table.game is None
    return Change(event, start_event(table)) if is_last else Change(event)


def claim(table: Table, seat: int, player: str) -> Change:
    """A seat that was taken without a player joins one."""
    if table.seats[seat].player == player:
        return Change()
    if table.seats[seat].player or table.seating.holder(player) is not None:
        raise Refusal(
            "illegal", Message("cannot_claim", "That seat is another player's, or you have one here already.")
        )
    return Change({"type": "claim", "seat": seat, "player": player})


def seat_and_token(table: Table, request: SeatRequest) -> tuple[int, str | None]:
    """After `sit`. There is no token for a player who had the seat already, by another request."""
    seat = _seated_by(table, request)
    if seat is None:
        raise _taken()
    token = _token(table, request.id, table.seats[seat].since)
    return seat, token if hashed(token) == table.seats[seat].token_hash else None


def _seated_by(table: Table, request: SeatRequest) -> int | None:
    proof = hashed(f"{table.id} {request.id}")
    by_id = (number for number, seat in enumerate(table.seats) if same_secret(seat.id_hash or "", proof))
    return next(by_id, table.seating.holder(request.player) if request.player else None)


def _token(table: Table, id: str, event: int) -> str:
    # With the invite in it, a spectator cannot find it from a weak id; with the event, no old token revives.
    return derived_token(id, table.id, table.setup["invite"], event)


def _seat_for(table: Table, request: SeatRequest) -> int:
    seating, free = table.seating, table.seating.of_kind("open")
    invite = seating.invite if request.invite is None else request.invite
    invited = [n for n in free if same_secret(table.seats[n].invite or seating.invite, invite)]
    known = same_secret(seating.invite, invite) or same_secret(seating.last_made, invite)
    if not invited and not (known and not free):
        raise Refusal(
            "forbidden",
            Message("bad_invite", "That invite is not for this table, or has been replaced by a new one."),
        )
    if table.abandoned:
        raise Refusal("full", abandoned())
    if not free:
        raise Refusal("full", Message("table_full", "Every seat at this table is taken."))
    if request.seat is None or request.seat in invited:
        return invited[0] if request.seat is None else request.seat
    if not 0 <= request.seat < len(table.seats):
        raise Refusal("invalid", Message("no_seat_here", "This table has no such seat."))
    if request.seat in free:
        raise Refusal("forbidden", Message("invite_to_other_seat", "That invite is for another seat."))
    raise _taken()


def _taken() -> Refusal:
    return Refusal("full", Message("seat_taken", "That seat is taken."))


def _unlike_the_others(table: Table, seat: int, name: str) -> str:
    taken = {
        _as_seen(other.name) for number, other in enumerate(table.seats) if number != seat and other.name
    }
    marked = (f"{name[: LONGEST_NAME - 4].rstrip()} ({count})" for count in itertools.count(2))
    return next(one for one in itertools.chain([name], marked) if _as_seen(one) not in taken)


def _as_seen(name: str) -> str:
    """Without the differences that an eye passes over."""
    letters = unicodedata.normalize("NFKC", name).casefold()
    return "".join(letter for letter in letters if unicodedata.category(letter)[0] not in "ZC")
