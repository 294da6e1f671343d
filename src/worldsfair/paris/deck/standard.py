import json
from dataclasses import replace
from functools import cache
from pathlib import Path

from worldsfair.core.decks import Card, Deck, Motif
from worldsfair.paris import languages

BUILT = Path(__file__).with_name("built")


def standard_deck(language: str = languages.ENGLISH) -> Deck:
    """In English, if it has not been translated into that language."""
    return _translated(language) if language in languages.LANGUAGES[1:] else _built()


@cache
def _built() -> Deck:
    cards = json.loads((BUILT / "deck.json").read_text(encoding="utf-8"))["cards"]
    return Deck(
        name="The shadow theatre",
        cards=tuple(
            Card(card["caption"], card["place"], card["mood"], tuple(Motif(**m) for m in card["motifs"]))
            for card in cards
        ),
    )


@cache
def _translated(language: str) -> Deck:
    """A place or motif that has no translation is left out, lest a bot put English into its story."""
    texts = languages.read(language, "deck")
    names = texts["motifs"]
    cards = (
        Card(
            texts["captions"].get(str(number), card.caption),
            texts["places"].get(card.place, ""),
            motifs=tuple(replace(m, name=names[m.name]) for m in card.motifs if m.name in names),
        )
        for number, card in enumerate(_built().cards, 1)
    )
    return Deck(texts["name"], tuple(cards))
