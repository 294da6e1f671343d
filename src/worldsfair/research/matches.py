"""Matches between bots, in any game: seats rotated, each game seeded, and resumed from a file."""

import math
import random
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, NamedTuple

from worldsfair.core.bot import Bot
from worldsfair.core.checks import unknown
from worldsfair.core.game import Game
from worldsfair.core.loop import play_to_end
from worldsfair.core.shapes import Result
from worldsfair.games import kind_of
from worldsfair.research import journal

Factory = Callable[[int], Bot]
"""Makes a bot from a seed."""

Z_95 = 1.96


@dataclass(frozen=True)
class Match:
    game: str
    bots: tuple[str, ...]
    """By name, one a seat, as they sit in game 0. A name may come more than once."""
    seed: int = 0
    options: Mapping[str, Any] | None = None
    edition: Mapping[str, Any] | None = None
    """The values that differ from the standard edition."""

    def seating(self, number: int) -> tuple[str, ...]:
        shift = number % len(self.bots)
        return self.bots[-shift:] + self.bots[:-shift]


class Outcome(NamedTuple):
    number: int
    seats: tuple[str, ...]
    result: Result


class WinRate(NamedTuple):
    games: int
    wins: float
    low: float
    high: float
    """The ends of the 95% interval."""

    @property
    def rate(self) -> float:
        return self.wins / self.games

    def __str__(self) -> str:
        return f"{self.rate:.1%} ({self.low:.1%} to {self.high:.1%}) of {self.games} games"


def play_game(match: Match, number: int, factories: Mapping[str, Factory]) -> Game:
    """Game `number` of a match. Its chance and its bots' seeds depend on no other game."""
    rng = random.Random(f"{match.seed} {number}")
    game = kind_of(match.game).start(len(match.bots), match.options, match.edition)
    bots = [factories[name](rng.getrandbits(63)) for name in match.seating(number)]
    return play_to_end(game, bots, rng)


def run(
    match: Match, games: int, factories: Mapping[str, Factory], file: Path | None = None
) -> Iterator[Outcome]:
    """The outcome of each game in turn. Those in `file` are not played again, and new ones are added."""
    for name in match.bots:
        if name not in factories:
            raise unknown("bot", name, factories)
    played = _resume(match, file) if file else {}
    for number in range(games):
        if number not in played:
            result = play_game(match, number, factories).result()
            assert result is not None
            played[number] = Outcome(number, match.seating(number), result)
            if file:
                journal.append(file, played[number]._asdict())
        yield played[number]


def _resume(match: Match, file: Path) -> dict[int, Outcome]:
    rows = journal.resume(file, asdict(match))
    try:
        return {row["number"]: Outcome(row["number"], tuple(row["seats"]), row["result"]) for row in rows}
    except (KeyError, TypeError):
        raise journal.damaged(file) from None


def win_rates(outcomes: Iterable[Outcome]) -> dict[str, WinRate]:
    """By name, the share of games that a bot of that name won. Rivals who tie split the win."""
    games: dict[str, int] = {}
    wins: dict[str, float] = {}
    for _, seats, result in outcomes:
        winners = [seats[seat] for seat in result["winners"]]
        for name in dict.fromkeys(seats):
            # A game without scores is won by a whole team.
            share = winners.count(name) / max(len(winners), 1) if "scores" in result else name in winners
            games[name] = games.get(name, 0) + 1
            wins[name] = wins.get(name, 0.0) + share
    return {name: WinRate(games[name], wins[name], *interval(wins[name], games[name])) for name in games}


def interval(wins: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval, which stays sound near 0 and 1."""
    middle = (wins + Z_95**2 / 2) / (games + Z_95**2)
    spread = Z_95 * math.sqrt(wins * (games - wins) / games + Z_95**2 / 4) / (games + Z_95**2)
    return max(middle - spread, 0.0), min(middle + spread, 1.0)


class RandomBot(Bot):
    """Moves uniformly at random. That ends a game of Bruxelles, but not one of Paris."""

    def __init__(self, seed: int | None = None) -> None:
        super().__init__(seed)
        self._rng = random.Random(self.seed)

    def choose(self, view: Mapping[str, Any], legal_moves: Sequence[str]) -> str:
        return self._rng.choice(legal_moves)
