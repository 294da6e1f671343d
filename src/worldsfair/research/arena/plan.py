"""What is to be played, and what came of one game. Both travel as JSON."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, cycle, islice
from typing import Any, Literal, NamedTuple, Self

from worldsfair.core.bot import check_bot
from worldsfair.core.checks import brief, is_whole
from worldsfair.core.errors import UserError
from worldsfair.core.game import Game
from worldsfair.core.shapes import Result
from worldsfair.games import kind_of
from worldsfair.research.matches import Match

MOST_LINEUPS = 100_000


@dataclass(frozen=True)
class Plan:
    """All that decides the result of each game, whoever plays it and whenever."""

    game: str
    bots: tuple[str, ...]
    players: int
    seed: int = 0
    options: Mapping[str, Any] | None = None
    edition: Mapping[str, Any] | None = None
    """The values that differ from the standard edition."""
    seconds: float | None = None
    simulations: int | None = None
    timeout: float = 60.0
    """A bot that takes more seconds than this over one move forfeits."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "bots", tuple(self.bots))
        self.start()
        check_bot(self.seed, self.seconds, self.simulations)
        if not self.bots or not all(isinstance(name, str) for name in self.bots):
            raise UserError("Name at least one bot.")
        if math.comb(len(self.bots), self.players) > MOST_LINEUPS:
            raise UserError(f"{len(self.bots)} bots are too many for each to meet all the others.")
        if not (self.seconds or 0) < self.timeout < math.inf:
            raise UserError(f"timeout must be above {self.seconds or 0:g} seconds, not {self.timeout:g}.")

    def start(self) -> Game:
        return kind_of(self.game).start(self.players, self.options, self.edition)

    @cached_property
    def lineups(self) -> list[tuple[str, ...]]:
        """Too few bots take more than one seat. Too many meet in every combination."""
        if len(self.bots) <= self.players:
            return [tuple(islice(cycle(self.bots), self.players))]
        return list(combinations(self.bots, self.players))

    @property
    def rotation(self) -> int:
        """After this many games, every lineup has sat in every position."""
        return len(self.lineups) * self.players

    def seating(self, number: int) -> tuple[str, ...]:
        lineup = self.lineups[number // self.players % len(self.lineups)]
        return Match(self.game, lineup).seating(number)


class Unscored(Result):
    """The result of a game with scores that was not played to its end."""

    scores: None


class Forfeit(NamedTuple):
    seat: int
    cause: Literal["crash", "timeout", "illegal move", "stalling"]
    detail: str


class Played(NamedTuple):
    number: int
    seats: tuple[str, ...]
    result: Result
    forfeit: Forfeit | None
    moves: list[list[Any]]
    """Those of its record, up to any forfeit."""

    @classmethod
    def from_json(cls, line: Any) -> Self:
        """Raises a KeyError or a TypeError for anything else."""
        forfeit = Forfeit(*line["forfeit"]) if line["forfeit"] else None
        seats, result = tuple(line["seats"]), line["result"]
        numbers = [*result["winners"], *([forfeit.seat] if forfeit else [])]
        if not is_whole(line["number"]) or not all(seat in range(len(seats)) for seat in numbers):
            raise TypeError(brief(line))
        return cls(line["number"], seats, result, forfeit, line["moves"])

    @classmethod
    def forfeited(cls, plan: Plan, number: int, forfeit: Forfeit, moves: list[list[Any]]) -> Self:
        """Its rivals share the win. A team loses with it."""
        rivals: Unscored = {"winners": [s for s in range(plan.players) if s != forfeit.seat], "scores": None}
        result: Result = {"winners": []} if kind_of(plan.game).cooperative else rivals
        return cls(number, plan.seating(number), result, forfeit, moves)
