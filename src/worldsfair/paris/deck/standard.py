import json
from functools import cache
from pathlib import Path

from worldsfair.core.decks import Card, Deck, Motif

BUILT = Path(__file__).with_name("built")


@cache
def standard_deck() -> Deck:
    cards = json.loads((BUILT / "deck.json").read_text(encoding="utf-8"))["cards"]
    return Deck(
        name="The shadow theatre",
        cards=tuple(
            Card(card["caption"], card["place"], card["mood"], tuple(Motif(**m) for m in card["motifs"]))
            for card in cards
        ),
    )
