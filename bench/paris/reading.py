"""How many tokens bots get right on labelled rounds: `python -m bench.paris.reading [--against 7d43b1f]`."""

import argparse
import csv
import math
import statistics
import tempfile
from collections.abc import Sequence
from pathlib import Path

from bench.paris import versions
from bench.paris.rounds import PLAYERS, labelled, read_picks, read_voices
from worldsfair.paris.bots.embedding.model import MODEL, SETTING
from worldsfair.paris.deck.standard import standard_deck
from worldsfair.paris.languages import ENGLISH, LANGUAGES

READERS = ("hard", "captions", "words", "normal", "easy")
Marks = list[list[bool]]
"""By round and seat: whether the token is right."""


def marked(guesses: Sequence[list[int]], picks: Sequence[list[int]]) -> Marks:
    return [[a == b for a, b in zip(*pair, strict=True)] for pair in zip(guesses, picks, strict=True)]


def share(rounds: Sequence[Sequence[float]], sign: str = "") -> str:
    # A round's tokens stand or fall together, so the 95% margin is counted over rounds.
    shares = [sum(tokens) / PLAYERS for tokens in rounds]
    margin = 1.96 * statistics.stdev(shares) / math.sqrt(len(shares))
    return f"{statistics.mean(shares):{sign}6.1%} ± {margin:.1%}"


def report(what: str, marks: Marks, voices: Sequence[list[str]] = ()) -> None:
    by_voice: dict[str, list[bool]] = {}
    for names, tokens in zip(voices, marks, strict=False):
        for voice, right in zip(names, tokens, strict=True):
            by_voice.setdefault(voice, []).append(right)
    each = "".join(f"  {voice} {statistics.mean(tokens):.0%}" for voice, tokens in by_voice.items())
    print(f"{what:<44}{share(marks)} of {len(marks) * PLAYERS} tokens{each}", flush=True)


def score(reader: str, name: str, language: str, version: str | None = None) -> Marks:
    """`captions` and `words` are `hard`, with a deck folder of the captions alone and without the model."""
    with tempfile.TemporaryDirectory() as deck, versions.sources(version) as source:
        write_captions(Path(deck), language)
        task = {
            "name": name,
            "language": language,
            "level": "hard" if reader in ("captions", "words") else reader,
            "deck": deck if reader == "captions" else None,
        }
        guesses = versions.run("guesser", source, task, **({SETTING: "off"} if reader == "words" else {}))
    return marked(guesses, [picks for _, picks in labelled(name)])


def write_captions(folder: Path, language: str) -> None:
    with (folder / "cards.csv").open("w", encoding="utf-8", newline="") as file:
        cards = enumerate(standard_deck(language).cards, 1)
        csv.writer(file).writerows([("file", "caption"), *((f"{n}.png", card.caption) for n, card in cards)])


def report_labellers() -> None:
    first = read_picks("tuning")
    for other, what in (("again", "the pictures"), ("captions", "the captions alone")):
        second = read_picks(f"tuning-{other}")
        report(f"a second labeller, from {what}", marked([*second.values()], [first[n] for n in second]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "name", choices=["voices-held-out", "tuning", "held-out"], nargs="?", default="voices-held-out"
    )
    parser.add_argument("--language", choices=LANGUAGES, default=ENGLISH)
    parser.add_argument("--readers", choices=READERS, nargs="+", default=READERS)
    parser.add_argument("--against", metavar="VERSION", help=versions.AGAINST)
    parser.add_argument(
        "--labellers", action="store_true", help="score the second labellers of `tuning` instead"
    )
    args = parser.parse_args()
    if args.labellers:
        report_labellers()
        return
    if MODEL.encoder(args.language) is None:
        raise SystemExit(MODEL.status(args.language).reason)
    name, voices = args.name, read_voices(args.name)
    for reader in args.readers:
        report(reader, now := score(reader, name, args.language), voices)
        if args.against:
            report(f"  {args.against}", before := score(reader, name, args.language, args.against), voices)
            gains = [[a - b for a, b in zip(*pair, strict=True)] for pair in zip(now, before, strict=True)]
            print(f"{'  gain':<44}{share(gains, '+')}")


if __name__ == "__main__":
    main()
