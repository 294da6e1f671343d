"""Why a puzzle's solution wins, or why another move does not."""

from typing import Literal

from typing_extensions import TypedDict

from worldsfair.bruxelles.shapes.view import BruxellesResult


class BruxellesStep(TypedDict):
    seat: int
    move: str
    card: str | None
    """The Action card that the move is about, where its spelling does not say."""


class BruxellesLine(BruxellesResult):
    """A move, then the best play from both sides until both have passed, and the result."""

    steps: list[BruxellesStep]
    draws: bool
    """Whether cards are drawn on the way. They are the worst ones for the player."""


class BruxellesDifference(TypedDict):
    """What a seat scores from one source, in the whole game, at the end of each of two lines."""

    seat: int
    source: str
    """As in a view's `sheet`."""
    column: str | None
    """For a Bonus card."""
    best: int
    tempting: int


class BruxellesSolution(TypedDict):
    key: Literal["solution"]
    moves: int
    """The legal ones at the start. All but one lose, whatever is drawn."""
    best: BruxellesLine
    tempting: BruxellesLine
    differences: list[BruxellesDifference]
    """All there are, the largest first."""


class BruxellesRefutation(TypedDict):
    key: Literal["refutation"]
    line: BruxellesLine
    luck: bool
    """Whether the move could still have won, with the right draws."""


BruxellesExplanation = BruxellesSolution | BruxellesRefutation
