"""Whether a hint's chance of winning comes true: `python -m bench.bruxelles.odds`.

`hard` plays itself. At one turn of each round the mover asks for a hint, and plays its first move.
"""

import argparse
import math
import random
import statistics
import time
from typing import NamedTuple

import worldsfair
from bench.bruxelles.contestants import factory
from worldsfair.bruxelles.coach import BruxellesCoach

BANDS = 5
TURNS_A_SEAT = 4


class Promise(NamedTuple):
    chance: float
    won: float


def promises(players: int, seed: int, seconds: float) -> list[Promise]:
    rng, game = random.Random(seed), worldsfair.new_game("bruxelles", players)
    bot, coach = factory("hard:10")(seed), BruxellesCoach(time.thread_time)
    turns_to_wait = {number: rng.randrange(TURNS_A_SEAT * players) for number in range(1, 5)}
    asked = []
    game.resolve_chance(rng)
    while (result := game.result()) is None:
        (seat,) = game.to_act()
        view, moves = game.view(seat), game.legal_moves(seat)
        is_turn = "pass" in moves
        if is_turn and turns_to_wait[view["round"]] == 0:
            best = coach.hint(view, seconds)[0]
            asked.append((seat, best["chance"]))
            game.play(seat, best["move"])
        else:
            game.play(seat, bot.choose(view, moves))
        turns_to_wait[view["round"]] -= is_turn
        game.resolve_chance(rng)
    winners = result["winners"]
    return [Promise(chance, (seat in winners) / len(winners)) for seat, chance in asked]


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
