"""How well a card continues a story: several signs of a link, weighed by weights.toml."""

from __future__ import annotations

import math
import tomllib
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from worldsfair.core.decks import Card
from worldsfair.paris.bots import intentions
from worldsfair.paris.bots.cards import Cards, text_of
from worldsfair.paris.bots.memory import Story
from worldsfair.paris.bots.themes import themes_by_stem, themes_of, themes_shown, thesaurus
from worldsfair.paris.bots.words import FILLERS, WORD, keywords, mend, plain, stem, stems

if TYPE_CHECKING:
    from worldsfair.paris.bots.encoder import Encoder

WEIGHTS = Path(__file__).with_name("weights.toml")
# However much is typed, an answer must come quickly.
LONGEST_NARRATION = 600
MOST_KEYWORDS = 16
# Earlier narrations count as a description does, at this share.
EARLIER = 0.5
# With no intention to go by, the card in front of the player is all there is.
CARD_ALONE = 3.0

Signs = dict[str, float]


class Reading(NamedTuple):
    """A story, taken apart."""

    intention: str
    aside: str
    description: str
    card: str
    earlier: str


class Reader:
    """Reads by words and themes, and by meaning too if it has a model."""

    def __init__(self, cards: Cards, encoder: Encoder | None) -> None:
        self.cards = cards
        self._encoder = encoder
        self.weights = _weights()["model" if encoder else "words"]

    def read(self, story: Story, new_cards: Sequence[Card]) -> Reading:
        vocabulary = {word for card in new_cards for word in keywords(text_of(card))}
        latest = self._mended(story.latest[-LONGEST_NARRATION:], vocabulary)
        told = [text for text in story.told[:-1] if text][-2:]
        earlier = [*(self.cards[card].caption for card in story.cards[-2:-1]), *told]
        card = text_of(self.cards[story.cards[-1]]) if story.cards else ""
        return Reading(*intentions.split(latest), card, " ".join(earlier)[-LONGEST_NARRATION:])

    def signs(self, reading: Reading, card: Card) -> Signs:
        text = text_of(card)
        signs: Signs = {}
        for part, said, share in (
            ("intention", reading.intention, 1.0),
            ("aside", reading.aside, 1.0),
            ("description", reading.description, 1.0),
            ("description", reading.earlier, EARLIER),
            ("card", reading.card, 1.0 if reading.intention else CARD_ALONE),
        ):
            for kind, strength in self._links(said, text).items():
                signs[f"{part}_{kind}"] = signs.get(f"{part}_{kind}", 0.0) + share * strength
        if self._encoder:
            signs["intention_synonyms"] = _synonyms(self._encoder, reading.intention, text)
        return signs

    def fit(self, reading: Reading, card: Card) -> float:
        """In log odds."""
        return sum(self.weights.get(sign, 0.0) * value for sign, value in self.signs(reading, card).items())

    def _links(self, said: str, text: str) -> Signs:
        mine, theirs = themes_of(said), themes_shown(text)
        themes = sum(mine[t] * theirs.get(t, 0.0) * self.cards.theme_rarity(t) for t in mine)
        words = sum(self.cards.stem_rarity(root) for root in sorted(stems(said) & stems(text)))
        links = {"words": math.sqrt(words), "themes": math.sqrt(themes)}
        if self._encoder:
            links["meaning"] = self._encoder.likeness(said, text)
        return links

    def _mended(self, text: str, on_cards: set[str]) -> str:
        known = {stem(word) for word in on_cards}

        def mended(word: str) -> str:
            if word in FILLERS or "'" in word or stem(word) in known or stem(word) in themes_by_stem():
                return word
            if self._encoder and self._encoder.knows(word):
                return word
            meant = mend(word, on_cards)
            return meant if meant != word else _from_thesaurus(word)

        return WORD.sub(lambda match: mended(match[0]), plain(text))


@cache
def _weights() -> Mapping[str, Mapping[str, float]]:
    return tomllib.loads(WEIGHTS.read_text(encoding="utf-8"))


@lru_cache(maxsize=4096)
def _from_thesaurus(word: str) -> str:
    return mend(word, (known for words in thesaurus().values() for known in words))


@lru_cache(maxsize=1024)
def _synonyms(encoder: Encoder, said: str, text: str) -> float:
    """How close the card comes to the words of the intention, each taken by itself."""
    shown = keywords(text)[: 2 * MOST_KEYWORDS]
    nearest = [
        max((encoder.likeness(word, other) for other in shown), default=0.0)
        for word in keywords(said)[:MOST_KEYWORDS]
    ]
    # Any two words are somewhat alike to the model; only more than that is a link.
    return math.sqrt(sum(max(likeness - 0.4, 0.0) for likeness in nearest))
