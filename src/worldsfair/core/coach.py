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
    """An index into the record's moves."""
    round: int
    chances: list[float]


class Mistake(TypedDict):
    move: int
    round: int
    played: str
    better: Advice
    cost: float


class Review(TypedDict):
    curve: list[Point]
    mistakes: list[list[Mistake]]
    """By seat, the costliest first."""


class Coach(Protocol):
    def hint(self, view: View, seconds: float) -> list[Advice]:
        """The best three moves, best first."""

    def review(self, record: Mapping[str, Any], seconds: float) -> Review:
        """`seconds` is for the whole game."""
