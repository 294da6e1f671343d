"""A Pairing's processor time: `python -m bench.paris.speed [--against 7d43b1f] [--torch PYTHON]`.

Cold is a process's first Pairing. Warm is a later one, of stories that the process has not read.
"""

import argparse
import csv
import secrets
import tempfile
from pathlib import Path
from statistics import median

from bench.paris import versions
from bench.paris.rounds import read_rounds
from worldsfair.paris.bots.embedding.model import MODEL
from worldsfair.paris.deck.standard import standard_deck

SETS = {"held-out": "one-line stories", "bots-held-out": "long stories"}
ROUNDS, WARM_UP = 20, 5


def write_new_deck(folder: Path) -> None:
    """Captions that no process has encoded."""
    mark = secrets.randbelow(10**6)
    with (folder / "cards.csv").open("w", encoding="utf-8", newline="") as file:
        rows = ((f"{n}.png", f"{card.caption} {mark}") for n, card in enumerate(standard_deck().cards, 1))
        csv.writer(file).writerows([("file", "caption"), *rows])


def report(version: str | None, name: str) -> None:
    with tempfile.TemporaryDirectory() as deck, versions.sources(version) as source:
        write_new_deck(Path(deck))
        task = {"name": name, "numbers": list(range(ROUNDS)), "deck": None}
        times = versions.run("stopwatch", source, task)
        first, second = (
            versions.run("stopwatch", source, task | {"numbers": [0], "deck": deck}) for _ in "12"
        )
    print(
        f"  {version or 'now'}: warm {median(times[WARM_UP:]):.3f} s, cold {times[0]:.3f} s;"
        f" cold with a new deck {first[0]:.3f} s, and in the next worker {second[0]:.3f} s",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", metavar="VERSION", help=versions.AGAINST)
    parser.add_argument("--torch", metavar="PYTHON", help="an interpreter that has torch and transformers")
    args = parser.parse_args()
    if MODEL.encoder() is None:
        raise SystemExit(MODEL.status().reason)
    peer = []
    if args.torch:
        rounds = [round_.told for name in SETS for round_ in read_rounds(name)[:ROUNDS]]
        task = {"folder": str(MODEL["en"].on_disk()[0].parent), "rounds": rounds}
        peer = versions.run("pytorch", versions.ROOT / "src", task, args.torch)
    for at, (name, what) in enumerate(SETS.items()):
        print(what)
        for version in (None, args.against) if args.against else (None,):
            report(version, name)
        if peer:
            print(f"  PyTorch encodes them in {median(peer[at * ROUNDS :][WARM_UP:ROUNDS]):.3f} s")


if __name__ == "__main__":
    main()
