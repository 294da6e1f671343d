"""How long each level takes over a move, by the wall clock: `python -m bench.bruxelles.timing`.

As at a table, the bot is made anew for each move.
"""

import statistics
import time

import worldsfair
from bench.bruxelles.positions import turns


def main() -> None:
    games = turns(2, 12) + turns(4, 18)
    for level, seconds in (
        ("easy", None),
        ("normal", None),
        ("hard", 0.1),
        ("hard", None),
        ("9", None),
        ("10", None),
    ):
        times = []
        for game in games:
            [seat] = game.to_act()
            view, moves, start = game.view(seat), game.legal_moves(seat), time.perf_counter()
            worldsfair.make_bot("bruxelles", level, seed=0, seconds=seconds).choose(view, moves)
            times.append(1000 * (time.perf_counter() - start))
        print(
            f"{level}, seconds={seconds}: mean {statistics.mean(times):.1f} ms, longest {max(times):.1f} ms"
        )


if __name__ == "__main__":
    main()
