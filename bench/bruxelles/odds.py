"""Whether a hint's chance of winning comes true: `python -m bench.bruxelles.odds`.

`hard` plays itself. At one turn of each round the mover asks for a hint, and plays its first move.
"""

import argparse
import math
import random
import statistics
import time
from collections.abc import Sequence
from typing import NamedTuple

import worldsfair
from bench.bruxelles.contestants import factory
from worldsfair.bruxelles.coach import BruxellesCoach
from worldsfair.core.bot import Bot
from worldsfair.core.loop import play_to_end
from worldsfair.core.shapes import View

BANDS = 5
TURNS_A_SEAT = 4


class Promise(NamedTuple):
    chance: float
    won: float


class HintTaker(Bot):
    """It plays every seat."""

    def __init__(self, players: int, seed: int, seconds: float, rng: random.Random) -> None:
        super().__init__(seed)
        self._bot, self._seconds = factory("hard:10")(seed), seconds
        self._turns_to_wait = {number: rng.randrange(TURNS_A_SEAT * players) for number in range(1, 5)}
        self.asked: list[tuple[int, float]] = []

    def choose(self, view: View, legal_moves: Sequence[str]) -> str | None:
        if "pass" in legal_moves:
            self._turns_to_wait[view["round"]] -= 1
            if self._turns_to_wait[view["round"]] == -1:
                best = BruxellesCoach(time.thread_time).hint(view, self._seconds)[0]
                self.asked.append((view["seat"], best["chance"]))
                return best["move"]
        return self._bot.choose(view, legal_moves)


def promises(players: int, seed: int, seconds: float) -> list[Promise]:
    rng = random.Random(seed)
    bot = HintTaker(players, seed, seconds, rng)
    winners = play_to_end(worldsfair.new_game("bruxelles", players), [bot] * players, rng).result()["winners"]
    return [Promise(chance, (seat in winners) / len(winners)) for seat, chance in bot.asked]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, choices=(2, 3, 4), default=4)
    parser.add_argument("--games", type=int, default=250)
    parser.add_argument("--seconds", type=float, default=1, help="for each hint")
    args = parser.parse_args()
    made = [each for seed in range(args.games) for each in promises(args.players, seed, args.seconds)]
    for band in range(BANDS):
        some = [each for each in made if min(int(each.chance * BANDS), BANDS - 1) == band]
        if len(some) > 1:
            said, won = [each.chance for each in some], [each.won for each in some]
            margin = 1.96 * statistics.stdev(won) / math.sqrt(len(won))
            print(
                f"{len(some):4} hints said {statistics.mean(said):4.0%}, "
                f"and won {statistics.mean(won):4.0%} ± {margin:.0%}"
            )


if __name__ == "__main__":
    main()
