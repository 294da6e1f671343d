import itertools

import pytest

from tests.paris.bots.tables import STORIES, ask, bot, investigating, settle, told
from worldsfair.paris.bots import bot as storyteller
from worldsfair.paris.bots.embedding import bert
from worldsfair.paris.bots.language import language
from worldsfair.paris.bots.play import assignment
from worldsfair.paris.bots.reading import opinion
from worldsfair.paris.bots.reading.words import mend

intentions, stem = language("en").intentions, language("en").words.stem
OTHERS = STORIES[1:3]


def pick_for(story, **more):
    return int(ask(bot(**more), told([*OTHERS, story, "I want to build a snowman."]), 0).split()[3])


@pytest.mark.parametrize(
    ("story", "slot"),
    [
        pytest.param("I need to cross the river", 1, id="names nothing on the card"),
        pytest.param("i want to find a voilin", 4, id="a typo"),
        pytest.param("I'M GOING TO A CONCERT!!", 4, id="capitals"),
        pytest.param(
            "A violin is playing beside a piano. I will go for a swim.", 1, id="intention over description"
        ),
        pytest.param("I run away from the boats and look for an orchestra.", 4, id="what is fled from"),
        pytest.param("I will look for a concert; failing that, a lake.", 4, id="a second choice"),
    ],
)
def test_a_bot_reads_what_people_type(either_reader, story, slot):
    assert pick_for(story) == slot


def test_the_model_knows_words_that_the_thesaurus_lacks(by_model):
    assert pick_for("I want to hear a symphony by Beethoven.") == 4


@pytest.mark.parametrize(
    "story", ["?!", "🦊" * 40, "я иду к реке", "{seat:0} {0}", "river " * 5000, "a\ud800b"]
)
def test_any_text_at_all_gets_a_legal_pairing(either_reader, story):
    game = told([story] * 4)
    assert ask(bot(), game, 0) in game.legal_moves(0)


def test_a_story_told_aloud_is_judged_by_its_card_and_the_bot_says_so(either_reader):
    said = dict(settle(investigating(["", *STORIES[1:]])))
    assert "aloud" in said["mark 0 5"]


def test_slots_are_shared_out_over_all_seats_not_taken_greedily():
    fits = [[10.0, 9.0, 0.0], [9.5, 0.0, 0.0]]
    every = assignment.pairings(fits)
    assert assignment.best(assignment.chances(fits, every), every) == (2, 1)


def test_out_of_time_a_bot_falls_back_on_words(by_model, monkeypatch):
    clock, readers, form = itertools.count(), [], opinion.form
    for module in (storyteller, bert):
        monkeypatch.setattr(module, "monotonic", lambda: next(clock))
    monkeypatch.setattr(opinion, "form", lambda *args: readers.append(args[2]) or form(*args))
    assert pick_for("I need to cross the river, and no bot has read this yet", seconds=4) == 1
    assert [reader._encoder is None for reader in readers] == [False, True]


@pytest.mark.parametrize(
    ("text", "intention"),
    [
        ("A wolf! I climb the tower.", "i climb the tower"),
        ("It is raining, so I'll go inside. Maybe a shop.", "i'll go inside. maybe a shop"),
        ("I see a cat and I follow it", "i follow it"),
        ("I want to get out of the cellar and find a train", "i want to get and find a train"),
        ("I flee to the river", "i flee to the river"),
        ("", ""),
    ],
)
def test_the_intention_is_found(text, intention):
    assert intentions.split(text).intention == intention


def test_stems_join_the_forms_of_one_word_only():
    for forms in (
        "dance dances dancing",
        "hide hiding",
        "swim swimming",
        "lady ladies",
        "box boxes",
        "man men",
    ):
        assert len({stem(word) for word in forms.split()}) == 1, forms
    assert len({stem(word) for word in ("star", "stare", "ring", "wing", "win", "wine")}) == 6


def test_typos_are_mended_and_other_words_left():
    vocabulary = ["bridge", "boat", "light", "tunnel"]
    typed = ["brigde", "baot", "tunel", "boot", "flight"]
    assert [mend(word, vocabulary) for word in typed] == ["bridge", "boat", "tunnel", "boot", "flight"]
