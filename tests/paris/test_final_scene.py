import pytest

from tests.core.playing import refused
from tests.paris.positions import each, final_scene, guess, pair, shown, tell_all


def test_y3_p12_p14_only_those_who_are_free_narrate():
    game = final_scene()
    assert each(game, "captured") == [True, True, False, False]
    assert game.chance_outcomes() == [], "the Hunt of row 0 is skipped"
    assert shown(game, "final", "round", "main", "to_tell") == (True, 2, 1, [2, 3])
    refused(game, 1, "tell", "P5")
    assert pair(tell_all(game)).to_act() == [0, 2, 3]


def test_p14_ruling_captured_stories_are_hidden_from_all_until_the_end():
    game = final_scene()
    for seat in (0, 1, 2, None):
        assert [player["cards"] for player in game.view(seat)["players"]] == [None, None, [3], [4]]
        assert [player["told"] for player in game.view(seat)["players"]][:2] == [None, None]
        assert game.talk(seat).since == game.moves_played
    guess(pair(tell_all(game)), [1, 2, 3, 4])
    assert (each(game, "cards")[0], each(game, "told")[0]) == ([1], ["The story of seat 0."])
    assert game.talk(2).since == 0


def test_p15_each_ring_is_laid_once_and_seen_from_the_investigation_on():
    game = tell_all(final_scene())
    assert game.move_shapes(1) == [*(f"clue {slot}" for slot in range(1, 7)), "pair"]
    game.play(1, "clue 2")
    game.play(1, "clue 2 0 100")
    refused(game, 1, "clue 3", "P15", "No Ring")
    assert game.view(0)["clues"] == []
    assert pair(game).view(0)["clues"] == [{"slot": 2, "x": None, "y": None}, {"slot": 2, "x": 0, "y": 100}]


@pytest.mark.parametrize(
    "move", ["clue", "clue 7", "clue 1 50", "clue 1 101 0", "clue 1 -1 0", "clue 1 5.5 5"]
)
def test_y3_p15_a_ring_goes_on_a_new_card(move):
    refused(tell_all(final_scene()), 1, move, "P15")


def test_p16_no_item_is_used():
    game = pair(tell_all(final_scene(item="duck")))
    assert "duck 0" not in game.legal_moves(0)
    refused(game, 0, "duck 0", "P16")


@pytest.mark.parametrize(
    ("marks", "result"),
    [
        ([1, 2, 3, 4], {"winners": [0, 1, 2, 3], "ending": "escaped"}),
        ([1, 2, 3, 5], {"winners": [], "ending": "caught"}),
    ],
)
def test_y3_p16_p17_one_wrong_token_loses_and_nobody_moves(marks, result):
    game = guess(pair(tell_all(final_scene())), marks)
    assert game.result() == result
    assert (each(game, "row"), each(game, "cards")) == ([0, 0, 2, 2], [[1], [2], [3], [4]])
