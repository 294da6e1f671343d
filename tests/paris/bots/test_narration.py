import re

import pytest

from tests.paris.bots.tables import PHOTOS, ask, bot, bots_alone
from tests.paris.positions import narration
from worldsfair.core.decks import Card, Deck
from worldsfair.games import GAMES
from worldsfair.paris.bots import intentions
from worldsfair.paris.bots.narration import _script
from worldsfair.paris.bots.phrases import things_on
from worldsfair.paris.bots.themes import themes_of, thesaurus


@pytest.mark.parametrize("seed", range(3))
def test_bots_tell_two_sentences_with_an_intention_and_never_the_same_twice(seed):
    told = [move[5:] for _, _, move, _ in bots_alone(6, seed) if move.startswith("tell")]
    assert len(set(told)) == len(told) > 6
    for text in told:
        assert re.fullmatch(r"[A-Z][^{}]+\. [A-Z][^.{}]+\.", text)
        assert themes_of(intentions.split(text).intention), text


def test_a_story_follows_on_from_the_card_before():
    followed = 0
    for game, seat, move, player in bots_alone(3, 1):
        me = game.view(seat)["players"][seat]
        if move.startswith("tell") and len(me["told"]) == 1:
            assert any(thing in move for thing in things_on(player._cards[me["told_about"][0]])), move
            followed += 1
    assert followed == 3


def test_every_plan_is_read_as_what_it_seeks():
    script = _script()
    for theme, plan in script["plans"].items():
        assert {*plan["after"], *plan["unless"]} <= set(thesaurus())
        for line in plan["lines"]:
            for aside in script["asides"]["lines"]:
                parts = intentions.split(f"I see a spider. {line}; {aside.format(wish='a spoon')}.")
                assert theme in themes_of(parts.intention), line
                assert "spoon" in parts.aside, aside
    for theme, wishes in script["asides"]["wishes"].items():
        assert all(theme in themes_of(wish) for wish in wishes), theme


@pytest.mark.parametrize(
    ("caption", "sight"),
    [
        ("A dog runs off. It has my shoe.", ": a dog runs off. I"),
        ("Mr. Smith at St. Ives, 1998", ": Mr. Smith at St. Ives, 1998. I"),
        ("Zoë!", ": Zoë. I"),
    ],
)
def test_a_caption_is_fitted_into_the_sentence(caption, sight):
    move = ask(bot(deck=Deck("one", (Card(caption),))), narration(), 0)
    assert sight.removesuffix("I") in move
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
