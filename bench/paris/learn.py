"""Teaches the reader the standard deck, and fits its weights: `python -m bench.paris.learn [--write]`.

It remembers data/'s lessons, wishes and refusals, and fits to the sets in WORTH. Nothing in it is random.
"""

import argparse
import json
import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from bench.paris.fitting import Choices, Numbers, chances, fit, guesses, shares
from bench.paris.lessons import Lesson, lessons
from bench.paris.rounds import PLAYERS, labelled
from worldsfair.core.decks import Card, Deck
from worldsfair.paris.bots.cards import Cards, cards_of
from worldsfair.paris.bots.embedding.bert import TYPES
from worldsfair.paris.bots.embedding.encoder import CUE, Encoder
from worldsfair.paris.bots.embedding.learning import LEARNED, Learning, key_of, nearness, unit
from worldsfair.paris.bots.embedding.model import MODEL
from worldsfair.paris.bots.play.memory import Story
from worldsfair.paris.bots.reading.reader import Reader, Reading
from worldsfair.paris.deck.standard import standard_deck
from worldsfair.paris.languages import ENGLISH, FOLDER, LANGUAGES

# What a story counts for in the weights. The bots' sets are in English only.
WORTH = {"voices-tuning": 1.0, "tuning": 1.0, "held-out": 1.0, "bots-tuning": 0.3}
FOLDS = 5
# A refusal leaves most cards open, so its list is spread to cards that are listed for the same stories.
SPREAD = 0.2
DECK = range(1, len(standard_deck().cards) + 1)
HEADING = """\
# What each sign of a link between a story and a card is worth, in log odds.
# Written by `python -m bench.paris.learn --write`.
"""

Tensors = dict[str, Any]


class Pick(NamedTuple):
    story: Story
    slots: list[int]
    slot: int


class Taught(NamedTuple):
    """A memory's makings."""

    texts: list[str]
    vectors: Any
    grades: Numbers

    def tensors(self, name: str, without: int | None) -> Tensors:
        """`without` is a fold to leave out."""
        kept, centre = [fold(text) != without for text in self.texts], self.vectors.mean(axis=0)
        keys = unit(self.vectors[kept] - centre)
        values = np.linalg.solve(nearness(keys @ keys.T) + np.eye(len(keys)), self.grades[kept])
        return {
            f"{name}.centre": centre,
            f"{name}.keys": np.round(127 * keys / np.abs(keys).max(axis=1, keepdims=True)).astype(np.int8),
            f"{name}.values": values.astype(np.float16),
        }


def fold(text: str) -> int:
    return zlib.crc32(text.encode()) % FOLDS


def read(reader: Reader, stories: Sequence[Story]) -> list[Reading]:
    return reader.read_all(stories, [reader.cards[number] for number in DECK])


def deck_tensors(encoder: Encoder, cards: Cards) -> Tensors:
    deck = [cards[number] for number in DECK]
    texts = sorted({"", *map(cards.text, deck), *(cards.text(Card(m.name)) for c in deck for m in c.motifs)})
    said = (", ".join(entry["said"].split()[:12]) for entry in cards.language.notions.entries.values())
    notions = np.array(encoder.encode([CUE + text for text in said]))
    captions = np.array(encoder.encode([card.caption for card in deck]))
    return {
        "keys": np.array([np.frombuffer(key_of(text), np.int8) for text in texts]),
        "texts": np.array(encoder.encode(texts), np.float16),
        "notions": (notions - notions.mean(axis=0)).astype(np.float16),
        **Taught([card.caption for card in deck], captions, np.eye(len(deck))).tensors("captions", None),
    }


def memories(reader: Reader, encoder: Encoder, language: str) -> dict[str, Taught]:
    stories, refusals = [], []
    told = [*lessons("lessons", language), *lessons("wishes", language)]
    for lesson, reading in zip(told, read(reader, [Story((), (one.text,)) for one in told]), strict=True):
        meaning = reading.meaning
        assert meaning
        if meaning.told.words and (reading.intention or not meaning.refused):
            stories.append((lesson, meaning.gist))
        if meaning.refused:
            refusals.append((lesson, unit(meaning.refused.pieces().sum(axis=0))))
    things = lessons("refusals", language)
    passages = encoder.passages([tuple(f"{thing.text.lower()}.".split()) for thing in things])
    refusals += [(thing, passage.pieces()[0]) for thing, passage in zip(things, passages, strict=True)]
    wanted, refused = taught(stories), taught(refusals)
    alike = unit(wanted.grades.T) @ unit(wanted.grades.T).T - np.eye(len(DECK))
    spread = refused.grades + SPREAD * refused.grades @ alike
    return {"stories": wanted, "refusals": refused._replace(grades=spread)}


def taught(pairs: Sequence[tuple[Lesson, Any]]) -> Taught:
    grades = np.array([lesson.grades - lesson.grades.mean() for lesson, _ in pairs])
    return Taught([lesson.text for lesson, _ in pairs], np.array([vector for _, vector in pairs]), grades)


def learning(tensors: Tensors) -> Learning:
    return Learning({name: tensor.astype(np.float32) for name, tensor in tensors.items()})


def picks(name: str, language: str) -> list[Pick]:
    return [
        Pick(Story((card,), (told,)), round_.slots, slot)
        for round_, slots in labelled(name, language)
        for card, told, slot in zip(round_.cards, round_.told, slots, strict=True)
    ]


def signs_of(
    reader: Reader, reading: Reading, pick: Pick, unseen: Sequence[Learning]
) -> list[dict[str, float]]:
    """Some of the stories are lessons too, so each is read with a memory that lacks it."""
    own = reader.cards[pick.story.cards[0]]
    if reading.meaning:
        reading.meaning.encoder.learning = unseen[fold(pick.story.latest)]
    seen = reading._replace(picture=own, card=reader.cards.text(own))
    return [reader.signs(seen, reader.cards[number]) for number in pick.slots]


def weigh(kind: str, sets: dict[str, list[Pick]], signs: dict[str, list[list[dict[str, float]]]]) -> str:
    """Reports how the weights do, and gives their table."""
    names = sorted({name for rows in signs.values() for row in rows for cell in row for name in cell})
    data = {
        name: Choices(
            np.array([[[cell.get(sign, 0.0) for sign in names] for cell in row] for row in signs[name]]),
            np.eye(PLAYERS + 2)[[pick.slot - 1 for pick in some]],
            WORTH[name],
        )
        for name, some in sets.items()
    }
    weights, sure, right = fit(list(data.values())), [], []
    for name, (table, chosen, _) in data.items():
        guessed = guesses(table @ weights) > 0
        loss = -np.log(shares(table @ weights)[chosen > 0]).mean()
        print(f"{kind}, {name}: {chosen[guessed].mean():.1%} of tokens right, a loss of {loss:.3f}")
        sure += list(chances(table @ weights)[guessed])
        right += list(chosen[guessed])
    for some in np.array_split(np.argsort(sure), 4):
        print(f"  {np.take(sure, some).mean():.0%} sure: {np.take(right, some).mean():.0%} right", flush=True)
    lines = (
        f"{sign} = {weight:.2f}\n" for sign, weight in zip(names, weights, strict=True) if weight >= 0.005
    )
    return f"\n[{kind}]\n{''.join(lines)}"


def write_tensors(file: Path, tensors: Tensors) -> None:
    kinds, header, at = {np.dtype(kind): name for name, kind in TYPES.items()}, {}, 0
    ordered = dict(sorted(tensors.items(), key=lambda item: -item[1].itemsize))
    for name, tensor in ordered.items():
        span = [at, at := at + tensor.nbytes]
        header[name] = {"dtype": kinds[tensor.dtype], "shape": tensor.shape, "data_offsets": span}
    text = json.dumps(header).encode()
    text += b" " * (-len(text) % 8)
    file.write_bytes(len(text).to_bytes(8, "little") + text + b"".join(t.tobytes() for t in ordered.values()))


def learn(encoder: Encoder, language: str) -> tuple[Tensors, str]:
    standard = cards_of(None, language)
    captions = cards_of(Deck("", tuple(Card(standard[number].caption) for number in DECK)), language)
    known = deck_tensors(encoder, standard)
    # Reading the lessons takes only the cards' vectors, so any memory will do until there are real ones.
    stand_ins = {
        key.replace("captions", name): known[key] for key in known for name in ("stories", "refusals")
    }
    encoder.learning = learning(known | stand_ins)
    remembered = memories(Reader(standard, encoder), encoder, language)

    def tensors(without: int | None) -> Tensors:
        return known | {
            k: t for name, one in remembered.items() for k, t in one.tensors(name, without).items()
        }

    unseen, tables = [learning(tensors(number)) for number in range(FOLDS)], HEADING
    sets = {name: picks(name, language) for name in WORTH if language == ENGLISH or "bots" not in name}
    for model in (encoder, None):
        readings = {
            name: read(Reader(standard, model), [p.story for p in some]) for name, some in sets.items()
        }
        for reader in (Reader(standard, model), Reader(captions, model)):
            reader.look_at(reader.cards[number] for number in DECK)
            signs = {
                name: [signs_of(reader, *pair, unseen) for pair in zip(readings[name], some, strict=True)]
                for name, some in sets.items()
            }
            tables += weigh(reader.kind, sets, signs)
    return tensors(None), tables


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--language", choices=LANGUAGES, default=ENGLISH)
    parser.add_argument("--write", action="store_true", help=f"replace weights.toml and {LEARNED}")
    args = parser.parse_args()
    encoder = MODEL.encoder(args.language)
    if encoder is None:
        raise SystemExit(MODEL.status(args.language).reason)
    with encoder.one_core():
        tensors, tables = learn(encoder, args.language)
    if args.write:
        (FOLDER / args.language / "weights.toml").write_text(tables, encoding="utf-8")
        write_tensors(FOLDER / args.language / LEARNED, tensors)


if __name__ == "__main__":
    main()
