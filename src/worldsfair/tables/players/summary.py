"""What is stored beside a table, so that a list of tables replays none. It can always be made again."""

import time
from collections.abc import Sequence
from typing import NamedTuple, TypedDict

from worldsfair.core.shapes import Result
from worldsfair.tables.events import Event
from worldsfair.tables.players.outcome import Outcome, outcome
from worldsfair.tables.players.shapes import SeatSummary, Status
from worldsfair.tables.table import Table

# After a crash, bots that were to move are woken this much later, whether or not anyone comes.
BOTS_SECONDS = 30


class Summary(TypedDict):
    game: str
    status: Status
    round: int
    seats: list[SeatSummary]
    players: list[str | None]
    """By seat: whose name is shown there."""
    can_sit: bool
    result: Result | None
    clock: int | None
    deadline: float | None
    deck: str | None
    cards: list[int]
    marked: bool


class Alarm(NamedTuple):
    due: float
    grace: int = 0
    """For how long a server must have been up before it heeds it."""


class Snapshot(NamedTuple):
    table: str
    events: int
    group: str | None
    summary: Summary
    seats: dict[str, int]
    """By player."""
    outcome: Outcome | None
    alarm: Alarm | None


def affects_summary(table: Table, events: Sequence[Event]) -> bool:
    if table.is_listed:
        return any(event["type"] not in ("chat", "hint", "advice") for event in events)
    return any("player" in event for event in events)


def status_of(table: Table) -> Status:
    if table.over:
        return "abandoned" if table.abandoned else "finished"
    return "playing" if table.game else "waiting"


def can_sit(table: Table) -> bool:
    """Whether a seat is open to any member of its group."""
    return not table.over and any(seat.kind == "open" and not seat.invite for seat in table.seats)


def snapshot(table: Table, bots_may_move: bool = True) -> Snapshot:
    game, ended, awaited = table.game, outcome(table), table.awaited_people()
    points, result = game.points() if game else [], game.result() if game else None
    deadline = table.clock.deadline if table.clock else None
    summary: Summary = {
        "game": table.kind.name,
        "status": status_of(table),
        "round": game.peek_view(None)["round"] if game else 0,
        "seats": [
            {
                "kind": seat.kind,
                "name": seat.name,
                "level": seat.level,
                "awaited": number in awaited,
                "points": points[number] if points else None,
                "place": ended["entrants"][number]["place"] if ended else None,
            }
            for number, seat in enumerate(table.seats)
        ],
        "players": [seat.named_after for seat in table.seats],
        "can_sit": can_sit(table),
        "result": result,
        "clock": table.setup.get("clock"),
        "deadline": deadline,
        "deck": table.setup["deck"] and table.setup["deck"]["id"],
        "cards": game.keepsakes() if game and result else [],
        "marked": table.marked,
    }
    alarm = Alarm(deadline, table.clock.grace) if table.clock and deadline else None
    if game and bots_may_move and not table.over and not awaited and not table.seating.of_kind("open"):
        alarm = Alarm(time.time() + BOTS_SECONDS)
    seats = {seat.player: number for number, seat in enumerate(table.seats) if seat.player}
    return Snapshot(table.id, table.events, table.setup.get("group"), summary, seats, ended, alarm)
