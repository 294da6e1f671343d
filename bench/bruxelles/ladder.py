"""The ladder's matches: `python -m bench.bruxelles.ladder FOLDER [MATCH ...]`, where a match is like 5,4:400.

Without any, it plays those in the docs. Games are kept in FOLDER under each level's setting, so a run
resumes, and a level that has changed is played again.
"""

import argparse
import statistics
from pathlib import Path

from bench.bruxelles.contestants import factory
from worldsfair.bruxelles.bots.ladder import LADDER
from worldsfair.research.matches import Match, run, win_rates

MATCHES = [
    "1,easy:400",
    *(f"{level},{level - 1}:400" for level in range(2, 10)),
    "10,9:80",
    "3,normal:400",
    "1,2,3,4:200",
    "4,5,6,7:200",
    "6,7,8,9:800",
    "7,8,9,10:200",
    "10,hard:1000:80",
]


def setting(name: str) -> str:
    if name not in LADDER:
        return name
    positions, noise = LADDER[name]
    return f"positions:{positions}" if positions else f"noise:{noise}"


def report(match: str, folder: Path) -> str:
    names, _, games = match.rpartition(":")
    bots = {setting(name): name for name in names.split(",")}
    file = folder / f"{'_'.join(bots).replace(':', '-')}.jsonl"
    factories = {bot: factory(name) for bot, name in bots.items()}
    outcomes = list(run(Match("bruxelles", tuple(bots)), int(games), factories, file))
    rates, lines = win_rates(outcomes), []
    for bot, name in bots.items():
        vp = statistics.mean(outcome.result["scores"][outcome.seats.index(bot)] for outcome in outcomes)
        lines.append(f"{name:>10}: wins {rates[bot]}, mean VP {vp:.1f}")
    return "\n".join([match, *lines])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("matches", nargs="*", default=MATCHES)
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    for match in args.matches:
        print(report(match, args.folder), flush=True)


if __name__ == "__main__":
    main()
