"""Matches between the bots: `python -m bench.bruxelles.strength FOLDER [--games N] [BOT ...]`.

Without bots, it plays every pairing in the docs. Games are kept in FOLDER, so a run resumes.
"""

import argparse
import statistics
from pathlib import Path

from bench.bruxelles.contestants import factory
from worldsfair.research.matches import Match, run, win_rates

PAIRINGS = [
    ("easy", "random"),
    ("normal", "easy"),
    ("hard:25", "normal"),
    ("hard:25", "uct:25"),
    ("hard:25", "uct:25", "uct:25", "uct:25"),
    ("hard:6", "hard:1.5"),
    ("hard:25", "hard:6"),
]


def report(bots: tuple[str, ...], games: int, folder: Path) -> str:
    file = folder / f"{' '.join(bots).replace(':', '-').replace(' ', '_')}.jsonl"
    outcomes = list(run(Match("bruxelles", bots), games, {name: factory(name) for name in bots}, file))
    scores = [pair for o in outcomes for pair in zip(o.seats, o.result["scores"], strict=True)]
    means = [statistics.mean(vp for name, vp in scores if name == bot) for bot in dict.fromkeys(bots)]
    return (
        f"{bots[0]} against {', '.join(bots[1:])}: wins {win_rates(outcomes)[bots[0]]}; "
        f"mean VP {' to '.join(f'{mean:.0f}' for mean in means)}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("bots", nargs="*")
    parser.add_argument("--games", type=int, default=400)
    args = parser.parse_intermixed_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    for bots in [tuple(args.bots)] if args.bots else PAIRINGS:
        print(report(bots, args.games, args.folder), flush=True)


if __name__ == "__main__":
    main()
