"""Compiled code checks no index, so whatever is out of bounds must stop at the door."""

import copy
import random
from array import array

import pytest

import worldsfair
from tests.bruxelles.positions import position
from tests.bruxelles.test_kernel import any_edition
from tests.core.playing import random_play
from worldsfair.bruxelles import KIND
from worldsfair.bruxelles.bots.timed_search import evaluator_for
from worldsfair.bruxelles.kernel import codes
from worldsfair.bruxelles.kernel.evaluation import Evaluator
from worldsfair.bruxelles.kernel.loading import position_of
from worldsfair.bruxelles.kernel.search import Search
from worldsfair.bruxelles.kernel.uct import Uct
from worldsfair.bruxelles.view import state_from


def hard_move(view):
    return worldsfair.make_bot("bruxelles", "hard", seed=0, simulations=5).choose(
        view, ["pass", "visit hall 1/3"]
    )


@pytest.mark.parametrize(
    ("changes", "saying"),
    [
        ({"hand": ["1/3"] * 9}, "Architect cards"),
        ({"hand": ["9/9"]}, "Architect cards"),
        ({"materials": ["wood+wood"] * 13}, "more materials than in the box"),
        ({"artworks": ["horta"]}, "among the artworks"),
        ({"nobles": []}, "lacks Brugmann"),
        ({"bef": -1}, "bef must be"),
        ({"vp": 2**40}, "vp must be"),
        ({"markers": {"architecture": 5, "nobility": 0, "prestige": 0}}, "architecture must be"),
        ({"passed": True}, "no answer"),
    ],
)
def test_an_impossible_seat_is_refused(changes, saying):
    view = position().view(0)
    view["players"][0] |= changes
    with pytest.raises(ValueError, match=saying):
        hard_move(view)


@pytest.mark.parametrize(
    ("changes", "saying"),
    [
        ({"edition": {"tracks": {"prestige": [1, 2, 3, 4, 999]}}}, "from 0 to 30"),
        ({"edition": {"architects": {"cards": ["1/3"] * 8}}}, "seven cards"),
        ({"round": 5}, "round must be"),
        ({"first": 3}, "first must be"),
        ({"grid": {}}, "not dealt"),
        ({"bonuses": dict.fromkeys("abcd", "pardon")}, "Bonus cards"),
        ({"agenda": []}, "No seat is to move"),
    ],
)
def test_an_impossible_table_is_refused(changes, saying):
    with pytest.raises(ValueError, match=saying):
        hard_move(position().view(0) | changes)


def test_a_search_refuses_a_node_that_it_lacks_and_weights_of_another_size():
    root = position_of(position()._state)
    search = Search(root, evaluator_for(root), 0)
    with pytest.raises(ValueError, match="no child"):
        search.run(1, 5)
    with pytest.raises(ValueError, match="no node"):
        search.values_of(5)
    with pytest.raises(ValueError, match="another version"):
        Evaluator(root.tables, array("f", [0]), [1] * 24)


def search_both_ways(root):
    search, uct = Search(root, evaluator_for(root), 0), Uct(root, 0.5, 0)
    assert search.run(2) and uct.run(3)
    assert sum(search.values_of(0)[: codes.SEATS]) == pytest.approx(1, abs=1e-3)
    assert search.evaluator.features.cursor in (0, codes.FEATURES)


def test_searches_run_under_any_edition():
    for seed in range(6):
        rng = random.Random(seed)
        for game in random_play(KIND.start(2 + seed % 3, None, any_edition(rng)), seed):
            if game.to_act() and rng.random() < 0.1:
                search_both_ways(position_of(game._state))


def test_a_view_patched_from_other_moments_is_refused_or_searched_soundly():
    rng = random.Random(0)
    views = [g.view(0) for seed in (0, 1) for g in random_play(KIND.start(3), seed) if g.to_act()]
    searched = 0
    for _ in range(250):
        view, other = copy.deepcopy(rng.choice(views)), rng.choice(views)
        for key in rng.sample(["agenda", "agenda", "offer", "taken", "shown", "round", "first"], 2):
            view[key] = other[key]
        try:
            root = position_of(state_from(view))
        except ValueError:
            continue
        search_both_ways(root)
        searched += 1
    assert searched > 30
