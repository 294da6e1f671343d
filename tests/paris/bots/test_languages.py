"""Every language's folder is whole."""

import tomllib
from importlib.resources import files

import pytest

from worldsfair.paris.bots.embedding.encoder import PRACTICE
from worldsfair.paris.bots.embedding.integrity import is_damaged
from worldsfair.paris.bots.embedding.learning import LEARNED
from worldsfair.paris.bots.telling.speech import BLANK
from worldsfair.paris.deck.standard import standard_deck
from worldsfair.paris.languages import FOLDER, LANGUAGES, read


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_the_standard_deck_is_translated_whole(language):
    texts, cards = read(language, "deck"), standard_deck().cards
    assert list(texts["captions"]) == [str(number) for number in range(1, len(cards) + 1)]
    assert all(caption.endswith(".") for caption in texts["captions"].values())
    assert {card.place for card in cards} - texts["places"].keys() == set()
    assert {motif.name for card in cards for motif in card.motifs} - texts["motifs"].keys() == set()


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_language_has_its_practice(code):
    assert not is_damaged(FOLDER / code / PRACTICE)
    assert not is_damaged(FOLDER / code / LEARNED)


def test_links_name_only_themes_of_the_thesaurus():
    links = tomllib.loads(
        files("worldsfair.paris.bots").joinpath("reading/links.toml").read_text(encoding="utf-8")
    )
    named = {theme for table in links.values() for pair in table.items() for theme in " ".join(pair).split()}
    assert named <= read("en", "themes").keys()


def blanks_by_key(table, path=()):
    if not isinstance(table, dict):
        return {path: set(BLANK.findall(str(table)))}
    return {at: found for key in table for at, found in blanks_by_key(table[key], (*path, key)).items()}


@pytest.mark.parametrize("code", LANGUAGES[1:])
@pytest.mark.parametrize("name", ["speech", "themes", "notions", "model"])
def test_a_language_has_each_entry_and_blank_that_english_has(code, name):
    english, other = (blanks_by_key(read(one, name) | {"contractions": ""}) for one in ("en", code))
    assert other == english
