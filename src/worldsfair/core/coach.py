"""A coach gives hints during a game and a review after it."""

from collections.abc import Mapping, Sequence
from typing import Any, Generic, NotRequired, Protocol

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
    vp: float
    """The points that it gave up, of the seat's expected margin over the others' mean."""


class BestMove(TypedDict, Generic[Reason]):
    """`gain` and `vp` are as a mistake's `cost` and `vp`, over the best move of another idea."""

    move: int
    round: int
    played: Advice[Reason]
    gain: float
    vp: float


class Finding(Entry):
    """A sentence of a lesson, as data."""


class Lesson(TypedDict, Generic[Reason]):
    findings: list[Finding]
    best: BestMove[Reason] | None


class Review(TypedDict, Generic[Reason]):
    curve: list[Point]
    mistakes: list[list[Mistake[Reason]]]
    """By seat, the costliest first."""
    lessons: NotRequired[list[Lesson[Reason]]]
    """By seat, when they are asked for and the game is over."""


class Reply(TypedDict):
    seat: int
    move: str
    card: str | None


class Continuation(Advice[Reason], Generic[Reason]):
    margin: float
    """The mover's expected final points, less the others' mean."""
    replies: list[Reply]
    """The next few moves, if all play well."""


class Judgement(TypedDict, Generic[Reason]):
    good: bool
    """Whether the move tried is about as good as the best, or better."""
    tried: Continuation[Reason]
    best: Continuation[Reason]


class Forecast(TypedDict):
    """How the game ends if everyone passes from here on. Both are by seat."""

    scores: list[int]
    sources: list[dict[str, int]]


class Coach(Protocol[V_contra, Reason]):
    def hint(self, view: V_contra, seconds: float) -> list[Advice[Reason]]:
        """The best three moves of the seat that is to act, best first; fewer if it has fewer worth naming."""

    def review(
        self, record: Mapping[str, Any], seconds: float = 15.0, lessons: bool = False
    ) -> Review[Reason]:
        """`seconds` is for the whole game."""

    def judge(
        self, view: V_contra, move: str, better: str | None = None, seconds: float = 1.0
    ) -> Judgement[Reason]:
        """A move of the seat that is to act, against `better`, or else the best that the coach finds."""

    def forecast(self, view: V_contra) -> Forecast:
        """From the rules alone, and at once."""

    def finding_in_words(self, finding: Any, names: Sequence[str]) -> str:
        """In English, for the terminal."""

    def move_in_words(self, move: str, card: str | None = None) -> str:
        """In English, for the terminal."""

    def reason_in_words(self, reason: Reason) -> str:
        """In English, for the terminal."""
