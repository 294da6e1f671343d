"""How well a card continues a story: several signs of a link, weighed by the language's weights.toml."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from worldsfair.core.decks import Card
from worldsfair.paris.bots.cards import Cards
from worldsfair.paris.bots.play.memory import Story
from worldsfair.paris.bots.reading.themes import Themes, leads
from worldsfair.paris.bots.reading.words import lower, mend, plain

if TYPE_CHECKING:
    from worldsfair.paris.bots.embedding.encoder import Encoder

WHOLE_WORD = re.compile(r"[^\W\d_]+\b(?!')")
# However much is typed, an answer must come quickly.
LONGEST_NARRATION = 600
# A second choice counts as the intention does, at this share.
ASIDE = 0.55
# Whoever names a second choice has said all that they want, and the rest of their story counts less.
DECIDED = 0.3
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
    narration: str
    card: str
    earlier: str
    rivals: tuple[str, ...]
    """The texts of the new cards."""


class Reader:
    """Reads by words and themes, and by meaning too if it has a model."""

    def __init__(self, cards: Cards, encoder: Encoder | None) -> None:
        self.cards, self._encoder = cards, encoder
        self._words, self._themes = cards.language.words, cards.language.themes
        self.weights = cards.language.weights["model" if encoder else "words"]

    def read(self, story: Story, new_cards: Sequence[Card]) -> Reading:
        rivals = tuple(self.cards.text(card) for card in new_cards)
        vocabulary = {word for text in rivals for word in self._words.keywords(text)}
        latest = self._mended(story.latest[-LONGEST_NARRATION:], vocabulary)
        told = [text for text in story.told[:-1] if text][-2:]
        earlier = " ".join([*(self.cards[card].caption for card in story.cards[-2:-1]), *told])
        card = self.cards.text(self.cards[story.cards[-1]]) if story.cards else ""
        parts = self.cards.language.intentions.split(latest)
        return Reading(*parts, latest, card, earlier[-LONGEST_NARRATION:], rivals)

    def signs(self, reading: Reading, card: Card) -> Signs:
        text = self.cards.text(card)
        wishes = [(reading.intention, 1.0), (reading.aside, ASIDE)]
        rest = DECIDED if reading.aside else 1.0
        parts = {
            "intention": wishes,
            "description": [(reading.description, rest), (reading.earlier, rest * EARLIER)],
            "card": [(reading.card, rest if reading.intention else CARD_ALONE)],
        }
        links: dict[tuple[str, str], Callable[[str, str], float]]
        links = {(part, "words"): self._by_words for part in parts}
        links |= {(part, "themes"): self._by_themes for part in parts}
        links["intention", "leads"] = self._by_leads
        if self._encoder:
            links["intention", "meaning"] = self._encoder.sequel
            links["intention", "echoes"] = partial(self._encoder.echoes, rivals=reading.rivals)
            links["card", "meaning"] = self._encoder.likeness
        signs = {
            f"{part}_{kind}": sum(share * link(said, text) for said, share in parts[part])
            for (part, kind), link in links.items()
        }
        # What a caption starts with, and where the picture is set, strike the eye more than its details.
        subject = f"{card.caption.partition('. ')[0]} {card.place}"
        for sign, shown in (("intention_subject", subject), ("intention_place", card.place or subject)):
            signs[sign] = sum(share * self._by_themes(said, shown) for said, share in wishes)
        if self._encoder:
            signs["narration_meaning"] = rest * self._encoder.sequel(reading.narration, text)
            signs["narration_echoes"] = rest * self._encoder.echoes(reading.narration, text, reading.rivals)
        return signs

    def fit(self, reading: Reading, card: Card) -> float:
        """In log odds."""
        return sum(self.weights.get(sign, 0.0) * value for sign, value in self.signs(reading, card).items())

    def shared(self, said: str, text: str) -> float:
        """What two texts plainly have in common, such as a bot can point to."""
        return self._by_words(said, text) + self._by_themes(said, text)

    def _by_words(self, said: str, text: str) -> float:
        shared = sorted(self._words.stems(said) & self._words.stems(text))
        return math.sqrt(sum(map(self.cards.stem_rarity, shared)))

    def _by_themes(self, said: str, text: str) -> float:
        return self._overlap(self._themes.said(said), text)

    def _by_leads(self, said: str, text: str) -> float:
        return self._overlap(leads(self._themes.said(said)), text)

    def _overlap(self, sought: Themes, text: str) -> float:
        shown = self._themes.shown(text)
        return math.sqrt(sum(sought[t] * shown.get(t, 0.0) * self.cards.theme_rarity(t) for t in sought))

    def _mended(self, text: str, on_cards: set[str]) -> str:
        known = {self._words.stem(word) for word in on_cards}

        def mended(typed: str) -> str:
            word = plain(typed)
            root = self._words.stem(word)
            if not word or word in self._words.fillers or root in known or root in self._themes:
                return typed
            if self._encoder and self._encoder.knows(typed):
                return typed
            return next((m for m in (mend(word, on_cards), self._themes.mend(word)) if m != word), typed)

        return WHOLE_WORD.sub(lambda match: mended(match[0]), lower(text))
