"""A puzzle a day: a position in which one move wins, played out against the best defence."""

from collections.abc import Sequence
from datetime import date
from typing import Any, Generic, Literal, Protocol

from typing_extensions import TypedDict, TypeVar

from worldsfair.core.shapes import Record

Explanation = TypeVar("Explanation", default=Any)


class Attempt(TypedDict, Generic[Explanation]):
    """A day's puzzle, as far as a player has taken it."""

    day: str
    number: int
    """From 1, the easiest."""
    difficulty: int
    hardest: int
    """`difficulty` runs from 1 to this."""
    seat: int
    start: int
    """How many moves of the record come before the puzzle."""
    record: Record
    """Up to the player's next choice."""
    status: Literal["playing", "solved", "failed", "shown"]
    explanation: Explanation | None
    """Once it is over. That of a failure does not give the solution away."""


class Puzzles(Protocol[Explanation]):
    def attempt(self, day: date, moves: Sequence[str] = ()) -> Attempt[Explanation]:
        """`moves` are the player's own choices. The defence, and what is forced, are played for them."""

    def solution(self, day: date) -> Attempt[Explanation]:
        """The puzzle played to its end."""
