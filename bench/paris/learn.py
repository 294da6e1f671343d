"""Teaches the reader the standard deck, and fits its weights: `python -m bench.paris.learn [--write]`.

It learns from data/lessons.txt and the sets in TAUGHT, and from nothing else. Nothing in it is random.
"""

import argparse
import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from bench.paris.fitting import Choices, Numbers, chances, fit, guesses, shares
from bench.paris.rounds import DATA, PLAYERS, labelled
from worldsfair.core.decks import Card, Deck
from worldsfair.paris.bots.cards import Cards, cards_of
from worldsfair.paris.bots.embedding.bert import TYPES
from worldsfair.paris.bots.embedding.encoder import CUE, Encoder
from worldsfair.paris.bots.embedding.learning import LEARNED, Learning, key_of, nearness, unit
from worldsfair.paris.bots.embedding.model import MODEL
from worldsfair.paris.bots.play.memory import Story
from worldsfair.paris.bots.reading.lore import grades, lore
from worldsfair.paris.bots.reading.reader import Reader, Reading
from worldsfair.paris.deck.standard import standard_deck
from worldsfair.paris.languages import ENGLISH, FOLDER, LANGUAGES

TAUGHT = ("tuning", "held-out")
# What a story counts for in the weights. A lesson ranks a dozen cards, and bots are not the only narrators.
WORTH = {"lessons": 1.5, "tuning": 1.0, "held-out": 1.0, "bots-tuning": 0.3}
FOLDS = 10
# How the remembered stories' sequels are blended: as labelled, what the other signs missed, and the latter
# spread to cards that answer the same things.
LABELLED, MISSED, SPREAD = 0.4, 1.0, 1.3
DECK = range(1, len(standard_deck().cards) + 1)
RECALL = "narration_recall"
HEADING = """\
# What each sign of a link between a story and a card is worth, in log odds.
# Written by `python -m bench.paris.learn --write`.
"""


class Example(NamedTuple):
    story: Story
    offered: list[int]
    grades: list[float]
    """For each card on offer, 0 unless it was picked."""


def lessons(language: str) -> list[Example]:
    """Lines of `card|story|translation|best cards`, where the card may be left out."""
    header, *lines = (DATA / "lessons.txt").read_text(encoding="utf-8").splitlines()
    numbers, found = lore().numbers, []
    for line in lines:
        fields = dict(zip(header.split("|"), line.split("|"), strict=True))
        own = (numbers[fields["card"]],) if fields["card"] else ()
        graded = {numbers[name]: grade for name, grade in grades(fields["sequels"]).items()}
        # A player's own card is never on offer. With none, the first card that is not listed stays out.
        out = own[0] if own else next(n for n in (*DECK[len(found) % len(DECK) :], *DECK) if n not in graded)
        offered = [number for number in DECK if number != out]
        found.append(Example(Story(own, (fields[language],)), offered, [graded.get(n, 0.0) for n in offered]))
    return found


def picks(name: str, language: str) -> list[Example]:
    return [
        Example(
            Story((card,), (told,)), round_.slots, [float(n == round_.slots[slot - 1]) for n in round_.slots]
        )
        for round_, slots in labelled(name, language)
        for card, told, slot in zip(round_.cards, round_.told, slots, strict=True)
    ]


def read(reader: Reader, examples: Sequence[Example]) -> list[Reading]:
    deck = [reader.cards[number] for number in DECK]
    return reader.read_all([example.story for example in examples], deck)


def choices(
    reader: Reader, readings: Sequence[Reading], examples: Sequence[Example], worth: float
) -> tuple[list[str], Choices]:
    """With the names of the signs."""
    rows = []
    for reading, example in zip(readings, examples, strict=True):
        own = reader.cards[example.story.cards[0]] if example.story.cards else Card("")
        seen = reading._replace(picture=own, card=reader.cards.text(own))
        signs = [reader.signs(seen, reader.cards[number]) for number in example.offered]
        rows.append(np.array([list(cell.values()) for cell in signs]))
    # The first of a list is chosen about four times as readily as the last.
    chosen = np.array([example.grades for example in examples]) ** 1.7
    return list(signs[0]), Choices(np.array(rows), chosen / chosen.sum(axis=1, keepdims=True), worth)


def by_card(examples: Sequence[Example], values: Numbers) -> Numbers:
    """From a value for each card on offer to one for each card of the deck."""
    table = np.zeros((len(examples), len(DECK)))
    np.put_along_axis(table, np.array([example.offered for example in examples]) - 1, values, axis=1)
    return table


class Memory:
    """Kernel ridge regression, from the stories' vectors to the cards that were picked for them."""

    def __init__(self, vectors: Any, sets: dict[str, list[Example]], data: dict[str, Choices]) -> None:
        weights, self.names = fit(list(data.values())), ("lessons", *TAUGHT)
        self._near = nearness(vectors, vectors).astype(float)
        self._graded = by_card(sets["lessons"], np.array([example.grades for example in sets["lessons"]]))
        missed = np.concatenate(
            [
                by_card(sets[name], data[name].chosen - shares(data[name].signs @ weights))
                * (4 if name == "lessons" else 1)
                for name in self.names
            ]
        )
        known = [
            [lore().answers(n).get(notion, 0.0) for n in DECK]
            for notion in cards_of(None).language.notions.entries
        ]
        after = [[lore().sequel(before, n) for n in DECK] for before in DECK]
        uses = unit(np.concatenate([known, self._graded, after]).T)
        uses = unit(uses - uses.mean(axis=0))
        self._missed = missed @ (MISSED * np.eye(len(DECK)) + SPREAD * uses @ uses.T)

    def sequels(self, taught: NDArray[np.bool_]) -> Numbers:
        """By story and card, learned from those that are `taught`."""
        table, graded = np.zeros_like(self._missed), self._graded - self._graded.mean(axis=1, keepdims=True)
        for rows, wanted, ridge in (
            (np.flatnonzero(taught[: len(graded)]), LABELLED * graded, 1),
            (np.flatnonzero(taught), self._missed, 3),
        ):
            table[rows] += np.linalg.solve(
                self._near[rows][:, rows] + ridge * np.eye(len(rows)), wanted[rows]
            )
        return table

    def unseen(self) -> Numbers:
        """What is recalled for each story when it, and its round, are left out."""
        folds = np.arange(len(self._near)) // PLAYERS % FOLDS
        recalled = np.zeros_like(self._missed)
        for fold in range(FOLDS):
            recalled[folds == fold] = self._near[folds == fold] @ self.sequels(folds != fold)
        return recalled


def first_tensors(encoder: Encoder, cards: Cards) -> dict[str, Any]:
    """All that can be known before the stories are read by the whole reader."""
    deck = [cards[number] for number in DECK]
    texts = sorted({"", *map(cards.text, deck), *(cards.text(Card(m.name)) for c in deck for m in c.motifs)})
    said = (", ".join(entry["said"].split()[:12]) for entry in cards.language.notions.entries.values())
    notions = np.array(encoder.encode([CUE + text for text in said]))
    return {
        "keys": np.array([np.frombuffer(key_of(text), np.int8) for text in texts]),
        "texts": np.array(encoder.encode(texts), np.float16),
        "notions": (notions - notions.mean(axis=0)).astype(np.float16),
        "centre": notions.mean(axis=0),
        "stories": np.zeros((1, notions.shape[1]), np.int8),
        "sequels": np.zeros((1, len(DECK)), np.float16),
    }


def use(encoder: Encoder, tensors: dict[str, Any]) -> None:
    encoder.learning = Learning({name: tensor.astype(np.float32) for name, tensor in tensors.items()})


def write_tensors(file: Path, tensors: dict[str, Any]) -> None:
    kinds, header, at = {np.dtype(kind): name for name, kind in TYPES.items()}, {}, 0
    ordered = dict(sorted(tensors.items(), key=lambda item: -item[1].itemsize))
    for name, tensor in ordered.items():
        header[name] = {
            "dtype": kinds[tensor.dtype],
            "shape": tensor.shape,
            "data_offsets": [at, at + tensor.nbytes],
        }
        at += tensor.nbytes
    text = json.dumps(header).encode()
    text += b" " * (-len(text) % 8)
    file.write_bytes(len(text).to_bytes(8, "little") + text + b"".join(t.tobytes() for t in ordered.values()))


def report(kind: str, data: dict[str, Choices], weights: Numbers) -> None:
    sure, right = [], []
    for name, (signs, chosen, _) in data.items():
        if name != "lessons":
            guessed = guesses(signs @ weights) > 0
            print(f"{kind}, {name}: {chosen[guessed].mean():.1%} of tokens right")
            if name in TAUGHT:
                sure += list(chances(signs @ weights)[guessed])
                right += list(chosen[guessed])
    for some in np.array_split(np.argsort(sure), 4):
        print(f"  {np.take(sure, some).mean():.0%} sure: {np.take(right, some).mean():.0%} right")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--language", choices=LANGUAGES, default=ENGLISH)
    parser.add_argument("--write", action="store_true", help=f"replace weights.toml and {LEARNED}")
    args = parser.parse_args()
    encoder = MODEL.encoder(args.language)
    if encoder is None:
        raise SystemExit(MODEL.status(args.language).reason)
    sets = {"lessons": lessons(args.language)} | {name: picks(name, args.language) for name in TAUGHT}
    if args.language == ENGLISH:
        sets["bots-tuning"] = picks("bots-tuning", ENGLISH)
    standard = cards_of(None, args.language)
    captions = cards_of(Deck("", tuple(Card(standard[n].caption) for n in DECK)), args.language)
    tensors, text = first_tensors(encoder, standard), HEADING
    use(encoder, tensors)
    with encoder.one_core():
        for model in (encoder, None):
            readings = {name: read(Reader(standard, model), examples) for name, examples in sets.items()}
            if model:
                taught = (reading.meaning for name in ("lessons", *TAUGHT) for reading in readings[name])
                vectors = np.array([meaning.narration for meaning in taught if meaning])
                tensors["centre"] = vectors.mean(axis=0)
                vectors = unit(vectors - tensors["centre"])
                use(encoder, tensors)
            for reader in (Reader(standard, model), Reader(captions, model)):
                reader.look_at(reader.cards[number] for number in DECK)
                data = {}
                for name, examples in sets.items():
                    signs, data[name] = choices(reader, readings[name], examples, WORTH[name])
                if model and reader.cards.standard:
                    tensors |= remember(vectors, sets, data, signs.index(RECALL))
                weights = fit(list(data.values()))
                report(reader.kind, data, weights)
                lines = (f"{sign} = {w:.2f}\n" for sign, w in zip(signs, weights, strict=True) if w >= 0.005)
                text += f"\n[{reader.kind}]\n{''.join(lines)}"
    if args.write:
        (FOLDER / args.language / "weights.toml").write_text(text, encoding="utf-8")
        write_tensors(FOLDER / args.language / LEARNED, tensors)


def remember(
    vectors: Any, sets: dict[str, list[Example]], data: dict[str, Choices], sign: int
) -> dict[str, Any]:
    """The remembered stories' tensors. In `data`, the sign becomes what is recalled of an unseen story."""
    memory = Memory(vectors, sets, data)
    ends = np.cumsum([len(sets[name]) for name in memory.names])
    for name, recalled in zip(memory.names, np.split(memory.unseen(), ends[:-1]), strict=True):
        offered = np.array([example.offered for example in sets[name]]) - 1
        data[name].signs[:, :, sign] = np.take_along_axis(recalled, offered, axis=1)
    return {
        "stories": np.round(127 * vectors / np.abs(vectors).max(axis=1, keepdims=True)).astype(np.int8),
        "sequels": memory.sequels(np.ones(len(vectors), bool)).astype(np.float16),
    }


if __name__ == "__main__":
    main()
