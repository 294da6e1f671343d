"""Explanations, advice and reactions say what is so, and keep what must be kept."""

import random
import re
from typing import get_args

import pytest

from tests.paris.bots.tables import ask, bot, investigating
from tests.paris.positions import draw, final_scene, guess, investigation, pair, tell_all
from worldsfair.paris.bots.reading.reasons import Cause, Reason
from worldsfair.paris.bots.telling import remarks
from worldsfair.paris.bots.telling.cast import CAST, script
from worldsfair.paris.languages import LANGUAGES

BOAT = Reason("plan", ("river", "cross"), "the boat")


def said_by_odile(part, text):
    return any(text.endswith(line) for line in script("Odile", "en")["remarks"][part])


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize("name", CAST)
def test_an_explanation_has_the_reasons_words_and_thing_and_names_one_seat_and_card(name, code):
    view, rng = investigating().view(0) | {"names": [name], "language": code}, random.Random(0)
    lines = set()
    for cause in get_args(Cause):
        words = ("zig", "zag") if cause in ("plan", "story", "refusal") else ()
        for thing in {"", "zog" if cause in ("plan", "story", "card") else ""}:
            line = remarks.explain(view, 2, 5, Reason(cause, words, thing), rng)
            assert re.findall("z[iao]g", line) == [*words, *filter(None, [thing])]
            assert sorted(re.findall(r"{[^}]*}|\d", line)) == ["5", "{seat:2}"]
            lines.add(line)
    assert len(lines) == 9
    assert "{" not in remarks.explain(view, 0, 5, BOAT, rng)


@pytest.mark.parametrize(("chance", "word"), [(1, "sure"), (0.7, "likely"), (0.5, "even"), (0, "unsure")])
def test_advice_gives_its_reason_and_says_how_sure_it_is(chance, word):
    line = remarks.advise(investigating().view(0), 1, 2, BOAT, chance, random.Random(0))
    assert "“river” and “cross”" in line
    assert said_by_odile(word, line)


@pytest.mark.parametrize(("slot", "part"), [(2, "leave"), (3, "move")])
def test_advice_for_where_the_token_lies_is_to_leave_it(slot, part):
    view = investigating().view(0) | {"marks": [1, 2, 3, 4]}
    line = remarks.advise(view, 1, slot, None, 0.5, random.Random(0))
    starts = [start.format(slot=slot, who="{seat:1}") for start in script("Odile", "en")["remarks"][part]]
    assert line.startswith(tuple(starts))


def test_a_bot_says_whose_story_it_did_not_hear():
    view, rng = investigating().view(0), random.Random(0)
    assert "{seat:2}" in remarks.heard_nothing(view, 2, rng)
    assert said_by_odile("heard_none", remarks.heard_nothing(view, None, rng))


@pytest.mark.parametrize(
    ("outcome", "game"),
    [
        ("all_right", lambda: guess(investigation(), [1, 2, 3, 4])),
        ("all_wrong", lambda: guess(investigation(), [2, 1, 4, 3])),
        ("climbed", lambda: guess(investigation(), [1, 2, 4, 3])),
        ("stuck", lambda: guess(investigation(), [2, 1, 3, 4])),
        ("captured", final_scene),
        ("spared", lambda: guess(investigation(rows=[2, 0, 2, 2], beast=-1), [2, 1, 4, 3])),
        ("won", lambda: guess(investigation(rows=[0, 5]), [3, 2, 1, 5])),
        ("escaped", lambda: guess(pair(tell_all(final_scene())), [1, 2, 3, 4])),
        ("lost", lambda: guess(pair(tell_all(final_scene())), [1, 2, 3, 5])),
    ],
)
def test_a_reaction_is_true_to_what_happened(outcome, game):
    assert said_by_odile(outcome, remarks.react(game().view(0), random.Random(0)))


def test_there_is_nothing_to_react_to_before_a_reveal():
    assert remarks.react(investigation().view(0), random.Random(0)) == ""


class Remembering:
    """An opinion whose every reason comes from a face-down story."""

    def __init__(self, word):
        self.word = word

    def reason(self, seat, slot):
        return Reason("plan", (self.word,), self.word)


def said_in_the_final_scene(story, card, code):
    """Seats 0 and 1 are captured. The bots have seen the story and the card that seat 0 had."""
    game = investigating([story, story, "I want lunch.", "I will skate."], rows=[0, 0, 2, 2], beast=-1)
    game._state.players[0].cards = (card,)
    bots = [bot(deck=None) for _ in range(4)]
    for seat, player in enumerate(bots):
        player.observe(game.view(seat))
    guess(game, [2, 1, 4, 3])
    game._state.pile = list(range(20, 30))
    said = [player.react(game.view(seat) | {"language": code}) for seat, player in enumerate(bots)]
    for seat in (2, 3):
        said.append(ask(bots[seat], game, seat, language=code))
        game.play(seat, said[-1])
    pair(draw(game))
    for speaker in (0, 2, 3):
        view, rng, memory = game.view(speaker) | {"language": code}, random.Random(0), Remembering(story)
        said += [
            remarks.why(view, memory, 0, 3, rng),
            remarks.advise(view, 0, 3, memory.reason(0, 3), 0.5, rng),
            remarks.heard_nothing(view, 0, rng),
        ]
    return said


@pytest.mark.parametrize("code", LANGUAGES)
def test_p14_nothing_said_in_the_final_scene_depends_on_a_captured_seats_card_or_story(code):
    said = said_in_the_final_scene("I need to cross the river.", 60, code)
    assert all(said)
    assert said == said_in_the_final_scene("I want to hear music.", 70, code)
    assert said == said_in_the_final_scene("", 1, code)
