import re

import pytest

from tests.paris.bots.tables import PHOTOS, ask, bot, bots_alone
from tests.paris.positions import narration
from worldsfair.core.decks import Card, Deck
from worldsfair.games import GAMES
from worldsfair.paris.bots.language import language
from worldsfair.paris.deck.standard import standard_deck

ENGLISH = language("en")
things_on = ENGLISH.phrases.things_on


@pytest.mark.parametrize("seed", range(3))
def test_bots_tell_two_sentences_with_an_intention_and_never_the_same_twice(seed):
    told = [move[5:] for _, _, move, _ in bots_alone(6, seed) if move.startswith("tell")]
    assert len(set(told)) == len(told) > 6
    for text in told:
        assert re.fullmatch(r"[A-Z][^{}]+\. [A-Z][^.{}]+\.", text)
        assert ENGLISH.themes.said(ENGLISH.intentions.split(text).intention), text


def test_a_story_follows_on_from_the_card_before():
    followed = 0
    for game, seat, move, _ in bots_alone(3, 1):
        me = game.view(seat)["players"][seat]
        if move.startswith("tell") and len(me["told"]) == 1:
            assert any(
                thing in move for thing in things_on(standard_deck().cards[me["told_about"][0] - 1])
            ), move
            followed += 1
    assert followed == 3


@pytest.mark.parametrize(
    ("caption", "sight"),
    [
        ("A dog runs off. It has my shoe.", ": a dog runs off."),
        ("Mr. Smith at St. Ives, 1998", ": Mr. Smith at St. Ives, 1998."),
        ("Zoë!", ": Zoë."),
    ],
)
def test_a_caption_is_fitted_into_the_sentence(caption, sight):
    move = ask(bot(deck=Deck("one", (Card(caption),))), narration(), 0)
    assert sight in move
    assert "shoe" not in move


@pytest.mark.parametrize(
    ("caption", "things"),
    [
        ("A penguin waves to a black cat on the roof.", ["the penguin", "the black cat", "the roof"]),
        ("The kids building a sandcastle", ["the kids"]),
        ("A dog sleeping under a bunch of roses", ["the dog"]),
        ("Two sailors row a boat", ["the sailors", "the boat"]),
        ("Grandma", []),
    ],
)
def test_things_are_cut_out_of_a_caption(caption, things):
    assert things_on(Card(caption)) == things


@pytest.mark.parametrize("deck", [None, PHOTOS, Deck("blank", (Card(""),))])
def test_a_stuck_player_gets_another_prompt_each_time(deck):
    prompts = [GAMES["paris"].prompt(narration().view(0), deck, asked) for asked in range(12)]
    assert len(set(prompts)) == 12
    assert all(prompt.endswith("?") and "{" not in prompt for prompt in prompts)


def test_a_prompt_is_about_the_players_own_card():
    assert "the red tractor" in GAMES["paris"].prompt(narration().view(3), PHOTOS, 0)
