"""Moves that happen without their player: one written ahead, and a turn lost to the clock."""

import time

from worldsfair.core.messages import Message
from worldsfair.tables.commands import play
from worldsfair.tables.commands.change import Change
from worldsfair.tables.commands.opening import new_seed
from worldsfair.tables.errors import Refusal
from worldsfair.tables.events import TimeoutEvent
from worldsfair.tables.table import Table


def prepare(table: Table, seat: int, round: int, move: str | None) -> Change:
    """Keeps a move for the seat's turn in that round, or with None drops it."""
    game = play.game_for(table, seat, by_person=True)
    if move == table.prepared.get(seat):
        return Change()
    if move is not None and (game.view(seat)["round"] != round or not game.may_prepare(seat, move)):
        raise Refusal(
            "illegal",
            Message("cannot_prepare", "Only a story that you have yet to tell can be written ahead."),
        )
    return Change({"type": "prepare", "seat": seat, "move": move})


def ready(table: Table) -> int | None:
    """The seat whose prepared move is due."""
    seats = table.game.to_act() if table.game and not table.abandoned else []
    return next((seat for seat in seats if seat in table.prepared), None)


def play_prepared(table: Table) -> Change:
    if (seat := ready(table)) is None:
        return Change()
    return play.move(table, seat, None, table.version, table.prepared[seat])


def time_out(table: Table) -> Change:
    late = table.clock.overdue(time.time()) if table.clock else []
    return Change(*(TimeoutEvent(type="timeout", seat=seat, seed=new_seed()) for seat in late))
