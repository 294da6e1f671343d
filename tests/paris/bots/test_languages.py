"""Every language's folder is whole."""

import pytest

from worldsfair.paris.deck.standard import standard_deck
from worldsfair.paris.languages import LANGUAGES, read


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_the_standard_deck_is_translated_whole(language):
    texts, cards = read(language, "deck"), standard_deck().cards
    assert list(texts["captions"]) == [str(number) for number in range(1, len(cards) + 1)]
    assert all(caption.endswith(".") for caption in texts["captions"].values())
    assert {card.place for card in cards} - texts["places"].keys() == set()
    assert {motif.name for card in cards for motif in card.motifs} - texts["motifs"].keys() == set()
