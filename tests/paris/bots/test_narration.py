import re

import pytest

from tests.paris.bots.tables import PHOTOS, ask, bot, bots_alone
from tests.paris.positions import final_scene, guess, investigation, narration
from worldsfair.core.decks import Card, Deck
from worldsfair.games import GAMES
from worldsfair.paris.bots.language import language
from worldsfair.paris.bots.play.memory import Story
from worldsfair.paris.bots.telling.cast import CAST, script
from worldsfair.paris.bots.telling.plans import without_patter
from worldsfair.paris.deck.standard import standard_deck

ENGLISH = language("en")
CAPTIONS = Deck("captions", tuple(Card(card.caption) for card in standard_deck().cards))
things_on = ENGLISH.phrases.things_on


def told_in_a_game(players, seed, **options):
    """By seat."""
    told = [[] for _ in range(players)]
    for _, seat, move, _ in bots_alone(players, seed, **options):
        told[seat] += [move[5:]] if move.startswith("tell") else []
    return told


@pytest.mark.parametrize("deck", [None, CAPTIONS])
def test_bots_tell_briefly_with_one_plain_intention_and_never_read_out_the_caption(deck):
    told = [text for story in told_in_a_game(3, 0, deck=deck) for text in story]
    assert len(set(told)) == len(told) > 6
    for text in told:
        assert re.fullmatch(r"[A-Z][^{}]{30,300}", text)
        assert ENGLISH.themes.said(ENGLISH.intentions.split(text).intention), text
        assert not any(card.caption.split(". ")[0].lower() in text.lower() for card in CAPTIONS.cards)
    assert sum(bool(ENGLISH.intentions.split(text).aside) for text in told) <= 0.3 * len(told)


def test_a_thread_runs_through_each_story_step_by_step():
    for name, story in zip(CAST, told_in_a_game(3, 1), strict=False):
        [thread] = [thread for thread in script(name, "en")["threads"] if thread[0] in story[0]]
        steps = [at for text in story for at, step in enumerate(thread) if step in text]
        assert len(steps) > 2
        assert steps[:-1] == list(range(len(steps) - 1))


def test_the_final_scene_ends_the_thread():
    game, threads = final_scene(), script("Léonie", "en")["threads"]
    view = game.view(2)
    view["players"][2]["told"] = [threads[1][0]]
    assert threads[1][-1] in bot().choose(view, game.legal_moves(2))


def test_a_bot_that_takes_over_a_seat_starts_a_thread_from_its_beginning():
    game = guess(investigation(), [1, 2, 3, 4])
    move = ask(bot(), game, 1)
    assert any(thread[0] in move for thread in script("Gaspard", "en")["threads"])


@pytest.mark.parametrize("code", ["en", "fr"])
def test_a_characters_story_is_read_by_its_latest_plan_and_a_persons_whole(code):
    own = script("Berthe", code)
    plan = f"{own['plans']['fair'][0]} {own['second_plans']['water'][0]}"
    told = ("Zig.", f"{own['cards']['1']} {own['threads'][0][1]} {plan}")
    assert without_patter(Story((2, 1), told), code) == Story((2, 1), (plan,))
    persons = Story((2, 1), ("Zig.", "A whale! I will follow it."))
    assert without_patter(persons, code) == persons


def test_only_the_standard_deck_gets_the_lines_written_for_its_cards():
    line = script("Odile", "en")["cards"]["1"]
    assert line in ask(bot(deck=None), narration(), 0)
    move = ask(bot(deck=PHOTOS), narration(), 0)
    assert line not in move
    assert "the horse" in move


@pytest.mark.parametrize("caption", ["", "Zoë!", "{x}"])
def test_a_card_with_nothing_to_name_still_gets_a_story(caption):
    move = ask(bot(deck=Deck("one", (Card(caption),))), narration(), 0)
    assert any(line in move for line in script("Odile", "en")["sights"]["blind"])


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
