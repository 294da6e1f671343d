"""A coach gives hints during a game and a review after it. The server imports these names."""

from collections.abc import Mapping
from typing import Any, Protocol, TypedDict

from worldsfair.core.game import Entry, View


class Advice(TypedDict):
    move: str
    chance: float
    """Of winning, from 0 to 1."""
    reasons: list[Entry]


class Point(TypedDict):
    move: int
    """The index in the record of the move about to be made; at the end of the game, the number of moves."""
    round: int
    chances: list[float]
    """By seat."""


class Mistake(TypedDict):
    move: int
    round: int
    played: str
    better: Advice
    cost: float
    """The chance of winning that it gave up."""


class Review(TypedDict):
    curve: list[Point]
    mistakes: list[list[Mistake]]
    """By seat, the costliest first."""


class Coach(Protocol):
    def hint(self, view: View, seconds: float) -> list[Advice]:
        """The best three moves of the seat that is to act, best first; fewer if it has fewer worth naming."""

    def review(self, record: Mapping[str, Any], seconds: float = 15.0) -> Review:
        """`seconds` is for the whole game."""

    def move_in_words(self, move: str) -> str:
        """In English, for the terminal."""

    def reason_in_words(self, reason: Entry) -> str:
        """In English, for the terminal."""
