"""How well a card continues a story: several signs of a link, weighed by the language's weights.toml."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from worldsfair.core.decks import Card
from worldsfair.paris.bots.cards import BLANK, Cards
from worldsfair.paris.bots.play.memory import Story
from worldsfair.paris.bots.reading.lore import lore
from worldsfair.paris.bots.reading.meaning import ASIDE, Meaning, meanings
from worldsfair.paris.bots.reading.notions import overlap, unit
from worldsfair.paris.bots.reading.themes import Themes, leads
from worldsfair.paris.bots.reading.words import lower, mend, plain

if TYPE_CHECKING:
    from worldsfair.paris.bots.embedding.bert import Floats
    from worldsfair.paris.bots.embedding.encoder import Encoder

WHOLE_WORD = re.compile(r"[^\W\d_]+\b(?!')")
# However much is typed, an answer must come quickly.
LONGEST_NARRATION = 600
# Whoever names a second choice has said all that they want, and the rest of their story counts less.
DECIDED = 0.3
# Earlier narrations count as a description does, at this share.
EARLIER = 0.5
# With nothing told, the card in front of the player is all there is.
CARD_ALONE = 1.5
# A refusal that is the whole plan counts this much more than one that is made in passing.
REFUSAL_ALONE = 3.0

Signs = dict[str, float]
"""Each is named for the part of the story that it comes from, and then for the kind of link."""


class Reading(NamedTuple):
    """A story, taken apart."""

    intention: str
    aside: str
    description: str
    shunned: str
    narration: str
    card: str
    earlier: str
    picture: Card
    """The player's own card, of which `card` is the text."""
    meaning: Meaning | None = None


class Reader:
    """Reads by words, and by meaning too if it has a model. Of the standard deck it knows more."""

    def __init__(self, cards: Cards, encoder: Encoder | None) -> None:
        self.cards, self._encoder = cards, encoder
        language = cards.language
        self._words, self._themes, self._notions = language.words, language.themes, language.notions
        self.kind = f"{'standard' if cards.standard else 'captions'}_by_{'model' if encoder else 'words'}"
        self.weights = language.weights.get(self.kind, {})
        self._scenes: dict[str, Floats] = {}

    def read(self, story: Story, new_cards: Sequence[Card]) -> Reading:
        return self.read_all([story], new_cards)[0]

    def read_all(
        self, stories: Sequence[Story], new_cards: Sequence[Card], deadline: float = math.inf
    ) -> list[Reading]:
        """Raises TimeoutError if the model is still at work when the deadline has passed."""
        vocabulary = {word for card in new_cards for word in self._words.keywords(self.cards.text(card))}
        pictures = [self.cards[story.cards[-1]] if story.cards else BLANK for story in stories]
        told = [self._mended(story.latest[-LONGEST_NARRATION:], vocabulary) for story in stories]
        parts = [self.cards.language.intentions.split(text) for text in told]
        readings = [
            Reading(*split, text, self.cards.text(picture), self._earlier(story), picture)
            for story, picture, text, split in zip(stories, pictures, told, parts, strict=True)
        ]
        if not self._encoder:
            return readings
        self.look_at([*new_cards, *pictures], deadline)
        found = meanings(self._encoder, self._notions.entries, parts, deadline)
        return [reading._replace(meaning=meaning) for reading, meaning in zip(readings, found, strict=True)]

    def look_at(self, cards: Iterable[Card], deadline: float = math.inf) -> None:
        """Gets cards ready together, which is faster than one by one as they are asked about."""
        if self._encoder:
            self._scenes |= self._encoder.scenes(map(self.cards.text, cards), deadline)

    def signs(self, reading: Reading, card: Card) -> Signs:
        text, shown = self.cards.text(card), self.cards.notions(card)
        rest = DECIDED if reading.aside else 1.0
        own = rest if reading.narration else CARD_ALONE
        parts = {
            "intention": [(reading.intention, 1.0), (reading.aside, ASIDE)],
            "description": [(reading.description, rest), (reading.earlier, rest * EARLIER)],
            "shunned": [(reading.shunned, -1.0 if reading.intention else -REFUSAL_ALONE)],
        }
        # What a caption starts with, and where the picture is set, strike the eye more than its details.
        subject = f"{card.caption.partition('. ')[0]} {card.place}"
        number = self.cards.number(card) if self.cards.standard else 0
        answers = lore().answers(number) if number else {}
        signs: Signs = {}
        for part, pieces in parts.items():
            for said, share in pieces:
                notions = self._notions.said(said)
                links = {
                    "words": self._by_words(said, text),
                    "themes": self._by_themes(said, text),
                    "subject": self._by_themes(said, subject),
                    "place": self._by_themes(said, card.place or subject),
                    "leads": self._overlap(leads(self._themes.said(said)), text),
                    "notions": overlap(notions, shown),
                    "answers": overlap(notions, answers),
                }
                for link, value in links.items():
                    signs[f"{part}_{link}"] = signs.get(f"{part}_{link}", 0.0) + share * value
        signs["card_words"] = own * self._by_words(reading.card, text)
        signs["card_themes"] = own * self._by_themes(reading.card, text)
        signs["card_notions"] = own * overlap(unit(self.cards.notions(reading.picture)), unit(shown))
        # A card that answers everything says little about any one story.
        signs["any_notions"] = -sum(shown.values()) / len(self._notions.entries)
        if self.cards.standard:
            before = self.cards.number(reading.picture)
            signs["card_sequel"] = own * lore().sequel(before, number)
            signs["card_kinship"] = own * lore().kinship(before, number)
        if meaning := reading.meaning:
            scene, told = self._scene(card), rest * bool(meaning.told.words)
            signs["narration_meaning"] = told * float(meaning.narration @ scene)
            signs["intention_meaning"] = float(meaning.intention @ scene)
            signs["narration_notions"] = told * overlap(shown, meaning.notions)
            signs["narration_answers"] = told * overlap(answers, meaning.notions)
            signs["narration_recall"] = told * meaning.recall.get(number, 0.0) if number else 0.0
            shunned = 0.0 if meaning.shunned is None else float(meaning.shunned @ scene)
            signs["shunned_meaning"] = parts["shunned"][0][1] * shunned
            signs["card_meaning"] = own * float(self._scene(reading.picture) @ scene) if reading.card else 0.0
            signs["any_meaning"] = -told * float(meaning.encoder.learning.centre @ scene)
        return signs

    def fit(self, reading: Reading, card: Card) -> float:
        """In log odds."""
        return self.weigh(self.signs(reading, card))

    def weigh(self, signs: Signs) -> float:
        return sum(self.weights.get(sign, 0.0) * value for sign, value in signs.items())

    def shared(self, said: str, text: str) -> float:
        """What two texts plainly have in common, such as a bot can point to."""
        return self._by_words(said, text) + self._by_themes(said, text)

    def _scene(self, card: Card) -> Floats:
        if self.cards.text(card) not in self._scenes:
            self.look_at([card])
        return self._scenes[self.cards.text(card)]

    def _earlier(self, story: Story) -> str:
        told = [text for text in story.told[:-1] if text][-2:]
        return " ".join([*(self.cards[card].caption for card in story.cards[-2:-1]), *told])[
            -LONGEST_NARRATION:
        ]

    def _by_words(self, said: str, text: str) -> float:
        shared = sorted(self._words.stems(said) & self._words.stems(text))
        return math.sqrt(sum(map(self.cards.stem_rarity, shared)))

    def _by_themes(self, said: str, text: str) -> float:
        return self._overlap(self._themes.said(said), text)

    def _overlap(self, sought: Themes, text: str) -> float:
        shown = self._themes.shown(text)
        return math.sqrt(sum(sought[t] * shown[t] * self.cards.theme_rarity(t) for t in sought if t in shown))

    def _mended(self, text: str, on_cards: set[str]) -> str:
        known = {self._words.stem(word) for word in on_cards}

        def mended(typed: str) -> str:
            word = plain(typed)
            root = self._words.stem(word)
            if not word or word in self._words.fillers or root in known:
                return typed
            if (
                root in self._themes
                or root in self._notions
                or (self._encoder and self._encoder.knows(typed))
            ):
                return typed
            guesses = (mend(word, on_cards), self._themes.mend(word), self._notions.mend(word))
            return next((guess for guess in guesses if guess != word), typed)

        return WHOLE_WORD.sub(lambda match: mended(match[0]), lower(text))
