from collections.abc import Callable

from worldsfair.core.game import Game
from worldsfair.tables.events import Event
from worldsfair.tables.table import Table


class Change:
    """What a command has decided: the events to store, if any."""

    __slots__ = ("events", "game")

    def __init__(self, *events: Event, game: Game | None = None) -> None:
        self.events = events
        self.game = game
        """The game in which a move was tried, so that it need not be played again once it is stored."""


Command = Callable[[Table], Change]
"""It changes nothing, and may run more than once. It raises a Refusal to say no."""
SeatCommand = Callable[[Table, int], Change]
