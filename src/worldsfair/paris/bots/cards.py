"""What bots know of a deck's cards, and how rare each word and theme is in it."""

import math
from collections import Counter
from functools import lru_cache

from worldsfair.core.decks import Card, Deck
from worldsfair.paris.bots.themes import themes_shown
from worldsfair.paris.bots.words import stems
from worldsfair.paris.deck.standard import standard_deck

BLANK = Card("")


def text_of(card: Card) -> str:
    """The caption, with what else the deck says of the card and the caption leaves out."""
    said = stems(card.caption)
    more = [part for part in (card.place, *(motif.name for motif in card.motifs)) if stems(part) - said]
    return f"{card.caption} {', '.join(dict.fromkeys(more))}".strip()


class Cards:
    def __init__(self, deck: Deck) -> None:
        self._cards = deck.cards
        texts = [text_of(card) for card in deck.cards]
        self._stems = Counter(root for text in texts for root in stems(text))
        self._themes = Counter(theme for text in texts for theme in themes_shown(text))

    def __getitem__(self, number: int) -> Card:
        """A game may have more cards than the deck describes."""
        return self._cards[number - 1] if 0 < number <= len(self._cards) else BLANK

    def share(self, theme: str) -> float:
        return self._themes[theme] / max(len(self._cards), 1)

    def stem_rarity(self, root: str) -> float:
        return self._rarity(self._stems[root])

    def theme_rarity(self, theme: str) -> float:
        return self._rarity(self._themes[theme])

    def _rarity(self, count: int) -> float:
        """From 1, on no card, down toward 0, on all of them."""
        size = len(self._cards) + 2
        return math.log(size / (count + 1)) / math.log(size)


@lru_cache(maxsize=8)
def cards_of(deck: Deck | None) -> Cards:
    return Cards(deck or standard_deck())
