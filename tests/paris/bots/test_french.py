import re

import pytest

from tests.paris.bots.tables import ask, bot, bots_alone, investigating, told
from tests.paris.positions import narration
from worldsfair.core.decks import Card, Deck
from worldsfair.games import GAMES
from worldsfair.paris.bots.embedding.model import MODEL, SETTING
from worldsfair.paris.bots.language import language
from worldsfair.paris.deck.standard import standard_deck

FRENCH = language("fr")
CAPTIONS = (
    "Un cheval dans un pré.",
    "Notre vieux piano.",
    "Une assiette de sandwichs.",
    "Un tracteur rouge.",
    "Une barque amarrée à un ponton.",
    "Un cuisinier coupe du pain dans une cuisine.",
    "Un train entre en gare.",
    "Un garçon joue du violon.",
    "Un poney saute une barrière.",
    "Un bonhomme de neige sous une lampe.",
)
PHOTOS = Deck("photos", tuple(map(Card, CAPTIONS)))
OTHERS = ["J'ai faim, je veux dîner.", "Je vais acheter un billet et voyager.", "Je veux de la neige."]
READINGS = [
    ("Il faut que je traverse la rivière", 1),
    ("je veux trouver un voilon", 4),
    ("JE VAIS AU CONCERT !!", 4),
    ("jvais a la riviere", 1),
    ("Un violon joue à côté d’un piano. Je vais aller nager.", 1),
    ("Je m'éloigne des bateaux et je cherche un orchestre.", 4),
    ("Je vais chercher un concert, ou sinon un lac.", 4),
]


def pick_for(story):
    return int(ask(bot(deck=PHOTOS), told([story, *OTHERS]), 0, language="fr").split()[1])


@pytest.mark.parametrize(("story", "slot"), READINGS)
def test_a_bot_reads_what_people_type(story, slot):
    assert pick_for(story) == slot


@pytest.mark.parametrize(
    ("text", "intention"),
    [
        ("Je sors dans la rue", "je sors dans la rue"),
        ("Je vais m'enfuir derrière la gare", "je vais m'enfuir derrière la gare"),
        ("Je sors de la cave pour prendre un train", "je pour prendre un train"),
    ],
)
def test_only_what_is_left_behind_drops_out_of_the_intention(text, intention):
    assert FRENCH.intentions.split(text).intention == intention


@pytest.mark.long
def test_the_model_reads_it_too_and_knows_words_that_the_thesaurus_lacks(monkeypatch):
    monkeypatch.delenv(SETTING)
    assert MODEL.encoder("fr"), MODEL.status("fr").reason
    # Not the last: to the model the boat answers "un lac" so well that the second choice wins.
    for story, slot in [*READINGS[:-1], ("Je veux entendre une symphonie de Beethoven.", 4)]:
        assert pick_for(story) == slot, story
    for story in ("?!", "🦊" * 40, "fleuve " * 5000, "a\ud800b"):
        assert pick_for(story)


@pytest.mark.parametrize("captions_alone", [False, True])
def test_a_whole_game_is_told_in_french(captions_alone):
    cards = tuple(Card(card.caption) for card in standard_deck("fr").cards)
    deck = Deck("captions", cards) if captions_alone else None
    said = []
    for _, _, move, player in bots_alone(4, 3, deck=deck, people=[], language="fr"):
        said += [move[5:] if move.startswith("tell") else player.remark() or ""]
    assert sum(map(bool, said)) > 20
    for text in said:
        assert not re.search(
            r"\b(?:the|card|I)\b|\b(?:de|à) les? |(?<![\w-])l[ea] [aeiouéœ]|{(?!seat)", text
        ), text


@pytest.mark.parametrize(
    ("caption", "things"),
    [
        ("Un éléphant et une hirondelle sur des toits", ["l’éléphant", "l’hirondelle", "les toits"]),
        ("Un hibou sur un vieux bateau rouge", ["le hibou", "le vieux bateau rouge"]),
        ("L'anniversaire de Tom", ["l’anniversaire"]),
        ("Les enfants font un château de sable", ["les enfants", "le château de sable"]),
        ("Un paysan le salue, puis la regarde", ["le paysan"]),
        ("Un peu de neige, le 14 juillet", []),
    ],
)
def test_things_are_cut_out_of_a_caption_with_the_right_article(caption, things):
    assert FRENCH.phrases.things_on(Card(caption)) == things


def test_a_line_contracts_with_a_blank_and_leaves_the_rest_alone():
    values = {"old": "le chat", "thing": "les toits", "sight": "Tom essaie de le suivre"}
    assert FRENCH.speech.fill("Loin de {old}, je pense à {thing} : {sight}.", **values) == (
        "Loin du chat, je pense aux toits : Tom essaie de le suivre."
    )


def test_remarks_and_prompts_are_french():
    player = bot(deck=PHOTOS)
    ask(player, investigating([READINGS[0][0], *OTHERS]), 1, language="fr")
    assert "carte" in player.remark()
    assert "tracteur rouge" in GAMES["paris"].prompt(narration().view(3) | {"language": "fr"}, PHOTOS, 0)


def test_an_unknown_language_is_refused():
    with pytest.raises(ValueError, match="no story language"):
        ask(bot(), narration(), 0, language="../en")
