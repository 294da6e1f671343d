"""How many tokens bots get right on the labelled rounds: `python -m bench.paris.reading [tuning]`."""

import argparse
import csv
import math
import os
import statistics
import tempfile
from collections.abc import Sequence
from pathlib import Path

import worldsfair
from bench.paris.rounds import DATA, PLAYERS, Round, labelled, read_picks
from worldsfair.paris.bots.embedding.model import MODEL, SETTING
from worldsfair.paris.deck.standard import standard_deck
from worldsfair.paris.languages import ENGLISH, LANGUAGES


def tokens(round_: Round, picks: list[int], language: str, level: str, deck: Path | None) -> list[int]:
    """Where one bot puts all four, through the library's own calls."""
    game, bot = round_.game(), worldsfair.make_bot("paris", level, seed=round_.number, deck=deck)
    game.play(0, "pair " + " ".join(map(str, picks)))
    while None in game.view(1)["marks"]:
        game.play(1, bot.choose(game.view(1) | {"language": language}, game.legal_moves(1)) or "")
    return list(game.view(1)["marks"])


def bots_pairing(round_: Round) -> list[int]:
    game = round_.game()
    move = worldsfair.make_bot("paris", "normal", seed=round_.number).choose(
        game.view(0), game.legal_moves(0)
    )
    return [int(slot) for slot in (move or "").split()[1:]]


def report(what: str, pairs: Sequence[tuple[list[int], list[int]]]) -> None:
    shares = [sum(a == b for a, b in zip(*pair, strict=True)) / PLAYERS for pair in pairs]
    # A round's tokens stand or fall together, so the margin is counted over rounds.
    margin = 1.96 * statistics.stdev(shares) / math.sqrt(len(shares))
    print(f"{what:<52}{statistics.mean(shares):6.1%} ± {margin:.1%} of {len(shares) * PLAYERS} tokens")


def report_reading(what: str, name: str, language: str, level: str, deck: Path | None = None) -> None:
    rounds = labelled(name, language)
    report(what, [(tokens(round_, picks, language, level, deck), picks) for round_, picks in rounds])


def write_captions(folder: Path, language: str) -> None:
    with (folder / "cards.csv").open("w", encoding="utf-8", newline="") as file:
        cards = enumerate(standard_deck(language).cards, 1)
        csv.writer(file).writerows([("file", "caption"), *((f"{n}.png", card.caption) for n, card in cards)])


def report_others(name: str) -> None:
    guessed = [(bots_pairing(round_), picks) for round_, picks in labelled(f"bots-{name}")]
    report("a fresh reader guesses a bot's picks", guessed)
    for other, what in (("again", "the pictures"), ("captions", "the captions alone")):
        if (DATA / f"{name}-{other}.picks.txt").exists():
            first, second = read_picks(name), read_picks(f"{name}-{other}")
            report(f"a second labeller, from {what}", [(second[n], first[n]) for n in second])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", choices=["tuning", "held-out"], nargs="?", default="held-out")
    parser.add_argument("--language", choices=LANGUAGES, default=ENGLISH)
    parser.add_argument("--bots", action="store_true", help="score only the guesses at bots' narrations")
    args = parser.parse_args()
    name, language = args.name, args.language
    if MODEL.encoder(language) is None:
        raise SystemExit(MODEL.status(language).reason)
    if language == ENGLISH:
        report_others(name)
    if args.bots:
        return
    for level in ("hard", "normal", "easy"):
        report_reading(level, name, language, level)
    with tempfile.TemporaryDirectory() as folder:
        write_captions(Path(folder), language)
        report_reading("hard, captions alone", name, language, "hard", Path(folder))
    os.environ[SETTING] = "off"
    report_reading("hard, by words", name, language, "hard")


if __name__ == "__main__":
    main()
