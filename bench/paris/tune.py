"""Fits the reader's weights to the tuning sets, and to nothing else: `python -m bench.paris.tune [--write]`.

The labeller is taken to choose a pairing with odds that grow as the exponential of its summed fits.
"""

import argparse
from itertools import permutations

import numpy as np
from numpy.typing import NDArray

from bench.paris.rounds import PLAYERS, Round, labelled
from worldsfair.paris.bots.cards import cards_of
from worldsfair.paris.bots.embedding.model import MODEL
from worldsfair.paris.bots.play.memory import Story
from worldsfair.paris.bots.reading.reader import Reader, Signs
from worldsfair.paris.languages import ENGLISH, FOLDER, LANGUAGES

Floats = NDArray[np.float64]
PAIRINGS = list(permutations(range(PLAYERS + 2), PLAYERS))
# Pulls the weights toward nothing, as a hundred rounds cannot settle them all.
SHRINK = 0.05
FOLDS = 5
HEADING = """\
# What each sign of a link between a story and a card is worth, in log odds.
# Written by `python -m bench.paris.tune --write`.
"""


def signs_of(reader: Reader, round_: Round) -> list[list[Signs]]:
    cards = [reader.cards[number] for number in round_.slots]
    stories = (Story((card,), (told,)) for card, told in zip(round_.cards, round_.told, strict=True))
    readings = [reader.read(story, cards) for story in stories]
    return [[reader.signs(reading, card) for card in cards] for reading in readings]


def odds(totals: Floats, weights: Floats) -> Floats:
    """By round and pairing, from each pairing's summed signs."""
    fits = totals @ weights
    raised: Floats = np.exp(fits - fits.max(axis=1, keepdims=True))
    raised /= raised.sum(axis=1, keepdims=True)
    return raised


def fit(totals: Floats, chosen: NDArray[np.int64]) -> Floats:
    """Newton's method. A sign that would count against a card is dropped: more of a link is never worse."""
    kept = np.ones(totals.shape[2], dtype=bool)
    while True:
        signs, weights = totals[:, :, kept], np.zeros(kept.sum())
        for _ in range(12):
            chance = odds(signs, weights)
            spread = signs - np.einsum("rp,rps->rs", chance, signs)[:, None]
            slope = spread[np.arange(len(chosen)), chosen].sum(axis=0) - SHRINK * weights
            curve = np.einsum("rp,rps,rpt->st", chance, spread, spread) + SHRINK * np.eye(len(weights))
            weights = weights + np.linalg.solve(curve, slope)
        every = np.zeros(len(kept))
        every[kept] = weights
        if every.min() >= 0:
            return every
        kept[every.argmin()] = False


def tune(reader: Reader, sets: dict[str, list[tuple[Round, list[int]]]]) -> dict[str, float]:
    rounds = [one for some in sets.values() for one in some]
    signs = [signs_of(reader, round_) for round_, _ in rounds]
    names, table = list(signs[0][0][0]), np.array(PAIRINGS)
    grids = np.array([[[[cell[name] for name in names] for cell in row] for row in grid] for grid in signs])
    totals = grids[:, np.arange(PLAYERS), table].sum(axis=2)
    chosen = np.array([PAIRINGS.index(tuple(slot - 1 for slot in picks)) for _, picks in rounds])
    # Like a bot, it guesses the pairing with the most tokens likely to be right.
    in_common = (table[:, None] == table).sum(axis=2)
    right = np.zeros(len(rounds))
    for fold in range(FOLDS):
        aside = np.arange(len(rounds)) % FOLDS == fold
        guessed = (odds(totals[aside], fit(totals[~aside], chosen[~aside])) @ in_common).argmax(axis=1)
        right[aside] = (table[guessed] == table[chosen[aside]]).mean(axis=1)
    source = np.repeat(list(sets), [len(some) for some in sets.values()])
    for name in sets:
        print(f"# {name}: {right[source == name].mean():.1%} of tokens right, cross-validated")
    return dict(zip(names, fit(totals, chosen).tolist(), strict=True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--language", choices=LANGUAGES, default=ENGLISH)
    parser.add_argument("--write", action="store_true", help="replace the language's weights.toml")
    args = parser.parse_args()
    model = MODEL.encoder(args.language)
    if model is None:
        raise SystemExit(MODEL.status(args.language).reason)
    sets = {"tuning": labelled("tuning", args.language)}
    if args.language == ENGLISH:
        sets["bots-tuning"] = labelled("bots-tuning")
    text = HEADING
    for name, encoder in (("model", model), ("words", None)):
        weights = tune(Reader(cards_of(None, args.language), encoder), sets)
        table = f"\n[{name}]\n" + "".join(f"{sign} = {weight:.2f}\n" for sign, weight in weights.items())
        print(table)
        text += table
    if args.write:
        (FOLDER / args.language / "weights.toml").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
