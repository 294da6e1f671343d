"""What a piece of a story has in common with a card, by their words alone."""

import math
from collections.abc import Mapping
from functools import lru_cache

from worldsfair.core.decks import Card
from worldsfair.paris.bots.cards import Cards
from worldsfair.paris.bots.reading.lore import lore
from worldsfair.paris.bots.reading.notions import overlap, unit
from worldsfair.paris.bots.reading.themes import Themes, leads


@lru_cache(maxsize=4096)
def with_words(cards: Cards, said: str, card: Card) -> Mapping[str, float]:
    text, notions = cards.text(card), cards.language.notions.said(said)
    themes = cards.language.themes.said(said)
    # What a caption starts with, and where the picture is set, strike the eye more than its details.
    subject = f"{card.caption.partition('. ')[0]} {card.place}"
    return {
        "words": _by_words(cards, said, text),
        "themes": _by_themes(cards, themes, text),
        "subject": _by_themes(cards, themes, subject),
        "place": _by_themes(cards, themes, card.place or subject),
        "leads": _by_themes(cards, leads(themes), text),
        "notions": overlap(notions, cards.notions(card)),
        "answers": overlap(notions, lore().answers(cards.number(card))),
    }


@lru_cache(maxsize=4096)
def with_card(cards: Cards, own: Card, card: Card) -> Mapping[str, float]:
    said, text = cards.text(own), cards.text(card)
    return {
        "words": _by_words(cards, said, text),
        "themes": _by_themes(cards, cards.language.themes.said(said), text),
        "notions": overlap(unit(cards.notions(own)), unit(cards.notions(card))),
        "sequel": lore().sequel(cards.number(own), cards.number(card)),
        "kinship": lore().kinship(cards.number(own), cards.number(card)),
    }


def shared(cards: Cards, said: str, text: str) -> float:
    """What two texts plainly have in common, such as a bot can point to."""
    return _by_words(cards, said, text) + _by_themes(cards, cards.language.themes.said(said), text)


def _by_words(cards: Cards, said: str, text: str) -> float:
    stems = cards.language.words.stems
    return math.sqrt(sum(map(cards.stem_rarity, sorted(stems(said) & stems(text)))))


def _by_themes(cards: Cards, sought: Themes, text: str) -> float:
    shown = cards.language.themes.shown(text)
    return math.sqrt(sum(sought[t] * shown[t] * cards.theme_rarity(t) for t in sought if t in shown))
