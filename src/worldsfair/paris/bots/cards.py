"""What bots know of a deck's cards in one language, and how rare each word and theme is in it."""

import math
from collections import Counter
from functools import lru_cache

from worldsfair.core.decks import Card, Deck
from worldsfair.paris.bots.language import Language, language
from worldsfair.paris.bots.reading.themes import Themes
from worldsfair.paris.deck.standard import standard_deck
from worldsfair.paris.languages import ENGLISH

BLANK = Card("")


class Cards:
    def __init__(self, deck: Deck, language: Language) -> None:
        self.language = language
        self._cards = deck.cards
        self.standard = deck == standard_deck(language.code)
        self._numbers = {card.caption: number for number, card in enumerate(deck.cards, 1) if self.standard}
        self.text = lru_cache(maxsize=1024)(self._text)
        self.notions = lru_cache(maxsize=1024)(self._notions)
        self._stems = Counter(root for card in deck.cards for root in language.words.stems(self.text(card)))
        self._shown = [self.themes(card) for card in deck.cards]
        self._themes = Counter(theme for themes in self._shown for theme in themes)

    def __getitem__(self, number: int) -> Card:
        """A game may have more cards than the deck describes."""
        return self._cards[number - 1] if 0 < number <= len(self._cards) else BLANK

    def number(self, card: Card) -> int:
        """In the standard deck, and otherwise 0."""
        return self._numbers.get(card.caption, 0)

    def _text(self, card: Card) -> str:
        """The caption, with what else the deck says of the card and the caption leaves out."""
        stems = self.language.words.stems
        said = stems(card.caption)
        more = [part for part in (card.place, *(motif.name for motif in card.motifs)) if stems(part) - said]
        return f"{card.caption} {', '.join(dict.fromkeys(more))}".strip()

    def _notions(self, card: Card) -> Themes:
        """What a caption starts with strikes the eye more than its details."""
        shown = self.language.notions.shown
        whole, subject = shown(self.text(card)), shown(card.caption.partition(". ")[0])
        return {notion: (strength + subject.get(notion, 0.0)) / 2 for notion, strength in whole.items()}

    def themes(self, card: Card) -> Themes:
        return self.language.themes.shown(self.text(card))

    def share(self, theme: str) -> float:
        return self._themes[theme] / max(len(self._cards), 1)

    def share_among(self, theme: str, other: str) -> float:
        """Of the cards that show the other theme."""
        both = sum(theme in themes and other in themes for themes in self._shown)
        return both / max(self._themes[other], 1)

    def stem_rarity(self, root: str) -> float:
        return self._rarity(self._stems[root])

    def theme_rarity(self, theme: str) -> float:
        return self._rarity(self._themes[theme])

    def _rarity(self, count: int) -> float:
        """From 1, on no card, down toward 0, on all of them."""
        size = len(self._cards) + 2
        return math.log(size / (count + 1)) / math.log(size)


@lru_cache(maxsize=16)
def cards_of(deck: Deck | None, code: str = ENGLISH) -> Cards:
    return Cards(deck or standard_deck(code), language(code))
