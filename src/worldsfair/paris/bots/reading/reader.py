"""How well a card continues a story: several signs of a link, weighed by the language's weights.toml."""

from __future__ import annotations

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from worldsfair.core.decks import Card
from worldsfair.paris.bots.cards import BLANK, Cards
from worldsfair.paris.bots.play.memory import Story
from worldsfair.paris.bots.reading import links
from worldsfair.paris.bots.reading.meaning import ASIDE, Meaning, meanings
from worldsfair.paris.bots.reading.notions import overlap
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
# Whoever refuses something is often turning away from their own card.
REFUSING = 0.5
# With no more words than these told, the card in front of the player counts for more.
FEW_WORDS, CARD_ALONE = 7, 1.5
# A refusal that is the whole plan counts this much more than one that is made in passing.
REFUSAL_ALONE = 2.0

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

    @property
    def terse(self) -> bool:
        return self.narration.count(" ") < FEW_WORDS


class Reader:
    """Reads by words, and by meaning too if it has a model. Of the standard deck it knows more."""

    def __init__(self, cards: Cards, encoder: Encoder | None) -> None:
        self.cards, self._encoder = cards, encoder
        language = cards.language
        self._words, self._themes, self._notions = language.words, language.themes, language.notions
        self.kind = f"{'standard' if cards.standard else 'captions'}_by_{'model' if encoder else 'words'}"
        self.weights = language.weights.get(self.kind, {})
        self._scenes: dict[str, Floats] = {}
        self._blends: dict[Card, Floats] = {}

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
        rest = (DECIDED if reading.aside else 1.0) * (REFUSING if reading.shunned else 1.0)
        own = rest * (CARD_ALONE if reading.terse else 1.0)
        refusal = 1.0 if reading.intention else REFUSAL_ALONE
        signs: Signs = defaultdict(float)
        for part, said, share in (
            ("intention", reading.intention, 1.0),
            ("intention", reading.aside, ASIDE),
            # A story that was not heard most likely described its card.
            ("description", reading.description if reading.narration else reading.card, rest),
            ("description", reading.earlier, rest * EARLIER),
            ("shunned", reading.shunned, -refusal),
        ):
            for link, value in links.with_words(self.cards, said, card).items() if said else ():
                signs[f"{part}_{link}"] += share * value
        for link, value in links.with_card(self.cards, reading.picture, card).items():
            signs[f"card_{link}"] = own * value
        shown = self.cards.notions(card)
        if reading.narration:
            # A card that answers everything says little about any one story.
            signs["any_notions"] = -sum(shown.values()) / len(self._notions.entries)
        if not (meaning := reading.meaning):
            return signs
        scene, number = self.scene(card), self.cards.number(card)
        blend = None if number else self._blend(card)

        def recalled(by_card: Floats) -> float:
            return float(by_card[number - 1] if blend is None else by_card @ blend)

        if reading.card:
            signs["card_meaning"] = own * float(self.scene(reading.picture) @ scene)
        if meaning.told.words:
            signs["narration_meaning"] = rest * float(meaning.narration @ scene)
            signs["narration_echo"] = meaning.echo(scene)
            signs["narration_notions"] = rest * overlap(shown, meaning.notions)
            signs["narration_recall"] = recalled(meaning.recall)
            signs["intention_meaning"] = float(meaning.intention @ scene)
            signs["any_meaning"] = -float(meaning.encoder.learning.stories.centre @ scene)
        if meaning.refused:
            signs["shunned_meaning"] = -refusal * float(meaning.refused.whole() @ scene)
            signs["shunned_recall"] = refusal * recalled(meaning.instead)
        return signs

    def fit(self, reading: Reading, card: Card) -> float:
        """In log odds."""
        return self.weigh(self.signs(reading, card))

    def weigh(self, signs: Signs) -> float:
        return sum(self.weights.get(sign, 0.0) * value for sign, value in signs.items())

    def scene(self, card: Card) -> Floats:
        if self.cards.text(card) not in self._scenes:
            self.look_at([card])
        return self._scenes[self.cards.text(card)]

    def _blend(self, card: Card) -> Floats:
        if card not in self._blends:
            assert self._encoder
            self._blends[card] = self._encoder.learning.blend(self.scene(card))
        return self._blends[card]

    def _earlier(self, story: Story) -> str:
        told = [text for text in story.told[:-1] if text][-2:]
        return " ".join([*(self.cards[card].caption for card in story.cards[-2:-1]), *told])[
            -LONGEST_NARRATION:
        ]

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
