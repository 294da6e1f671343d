"""Games a second of `worldsfair arena` with one worker and with two: python -m bench.research.workers

The whole command is timed by the clock, start-up included, so it needs two idle cores.
"""

import argparse
import os
import subprocess
import sys
import time


def timed(games: int, workers: int) -> tuple[float, float, str]:
    """Seconds by the clock, seconds of CPU in all processes, and the standings."""
    arena = [
        "arena",
        "bruxelles",
        "normal",
        "hard@200",
        f"--games={games}",
        f"--workers={workers}",
        "--fresh",
    ]
    start, before = time.perf_counter(), os.times()
    run = subprocess.run(
        [sys.executable, "-m", "worldsfair", *arena], stdout=subprocess.PIPE, text=True, check=True
    )
    seconds, after = time.perf_counter() - start, os.times()
    cpu = after.children_user + after.children_system - before.children_user - before.children_system
    return seconds, cpu, run.stdout


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=90)
    games = parser.parse_args().games
    one, two = timed(games, 1), timed(games, 2)
    for label, (seconds, cpu, _) in (("1 worker ", one), ("2 workers", two)):
        print(f"{label}  {games / seconds:6.2f} games a second  {seconds:5.1f} s  {cpu:5.1f} s of CPU")
    print(f"Two workers play {one[0] / two[0]:.2f} times the games of one.")
    print(f"The standings are {'the same' if one[2] == two[2] else 'DIFFERENT'}.")


if __name__ == "__main__":
    main()
