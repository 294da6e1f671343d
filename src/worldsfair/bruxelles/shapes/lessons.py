"""The sentences of a game's lesson, told apart by `key`. `rival` is the best placed of the other seats."""

from typing import Literal

from typing_extensions import TypedDict

Habit = Literal["overpaid", "underpaid", "passed_early", "went_to_brussels", "stayed_out_of_brussels"]


class BruxellesGapFinding(TypedDict):
    """`source` is the one of the score sheet that did most for the `gap`: `own` VP against `theirs`."""

    key: Literal["lost_on", "won_on"]
    rival: int
    gap: int
    source: str
    own: int
    theirs: int


class BruxellesLevelFinding(TypedDict):
    key: Literal["level"]
    rival: int
    vp: int


class BruxellesHabitFinding(TypedDict):
    """`moves` are indexes into the record's, and `vp` is the coach's estimate of what they cost together."""

    key: Habit
    count: int
    moves: list[int]
    vp: int


class BruxellesOverlookedFinding(TypedDict):
    """As a habit: each time, the better move took a card of this pile, and the move played did not."""

    key: Literal["overlooked"]
    pile: str
    count: int
    moves: list[int]
    vp: int


class BruxellesUnpaidFinding(TypedDict):
    key: Literal["unpaid_nobles"]
    count: int
    vp: int


class BruxellesCountFinding(TypedDict):
    key: Literal["imprisoned", "columns", "houses"]
    rival: int
    count: int
    theirs: int


BruxellesFinding = (
    BruxellesGapFinding
    | BruxellesLevelFinding
    | BruxellesHabitFinding
    | BruxellesOverlookedFinding
    | BruxellesUnpaidFinding
    | BruxellesCountFinding
)
