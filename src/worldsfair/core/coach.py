"""A coach gives hints during a game and a review after it."""

from collections.abc import Mapping
from typing import Any, Generic, Protocol

from typing_extensions import TypedDict, TypeVar

from worldsfair.core.game import Entry, View

Reason = TypeVar("Reason", bound=Entry, default=Any)
V_contra = TypeVar("V_contra", bound=View, default=Any, contravariant=True)


class Advice(TypedDict, Generic[Reason]):
    move: str
    card: str | None
    """The card that the move takes from the table, if its spelling does not say."""
    chance: float
    """Of winning, from 0 to 1."""
    reasons: list[Reason]


class Point(TypedDict):
    move: int
    """The index in the record of the move about to be made; at the end of the game, the number of moves."""
    round: int
    chances: list[float]
    """By seat."""


class Mistake(TypedDict, Generic[Reason]):
    move: int
    round: int
    played: str
    card: str | None
    """The one that `played` took, as in Advice."""
    better: Advice[Reason]
    cost: float
    """The chance of winning that it gave up."""


class Review(TypedDict, Generic[Reason]):
    curve: list[Point]
    mistakes: list[list[Mistake[Reason]]]
    """By seat, the costliest first."""


class Coach(Protocol[V_contra, Reason]):
    def hint(self, view: V_contra, seconds: float) -> list[Advice[Reason]]:
        """The best three moves of the seat that is to act, best first; fewer if it has fewer worth naming."""

    def review(self, record: Mapping[str, Any], seconds: float = 15.0) -> Review[Reason]:
        """`seconds` is for the whole game."""

    def move_in_words(self, move: str, card: str | None = None) -> str:
        """In English, for the terminal."""

    def reason_in_words(self, reason: Reason) -> str:
        """In English, for the terminal."""
