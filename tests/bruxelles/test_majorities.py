import pytest

from tests.bruxelles.positions import all_pass, choices, each, play, position
from tests.core.playing import refused


def test_x6_b23_a_tie_pays_both():
    game = all_pass(position(grid={"a1": (0, 2), "a2": (0, 2), "a3": (1, 4)}))
    assert each(game, "architecture") == [4, 4, 2]


def test_b4_b23_the_highest_total_takes_the_top_half_and_an_empty_column_pays_nobody():
    game = all_pass(position(grid={"b1": (0, 1), "b2": (0, 1), "b3": (1, 3), "c1": (2, 1)}))
    assert (each(game, "nobility"), each(game, "prestige")) == ([1, 2, 1], [1, 1, 2])
    assert each(game, "architecture") == [2, 2, 2]


@pytest.mark.parametrize(("value", "architecture"), [(1, 2), (2, 4), (3, 4)])
def test_b23_the_neutral_card_must_be_matched(value, architecture):
    game = all_pass(position(players=2, grid={"a1": (0, value)}))
    assert each(game, "architecture") == [architecture, 2]


def test_b23_pardons_are_answered_clockwise_from_the_first_player():
    game = all_pass(position(first=2, grid={"d1": (0, 2), "d2": (2, 2)}))
    refused(game, 2, "free 1/3", "B23")
    game.play(2, "free 2/5")
    game.play(0, "free 2/4")
    assert each(game, "prison") == [["2/5"], ["2/4", "2/5"], ["2/4"]]


def test_b23_ruling_the_top_half_pays_in_round_four():
    game = all_pass(position({"houses": ["house-tassel"]}, round=4, grid={"a1": (0, 1)}))
    assert each(game, "sheet")[0]["houses"] == 4


@pytest.mark.parametrize(
    ("owners", "vp"), [([0, 0, 0], [0, 0, 0]), ([0, 0, 1, 2], [2, 0, 0]), ([0, 1, 1, 0], [2, 3, 0])]
)
def test_x7_b24_coats_of_arms(owners, vp):
    grid = {space: (seat, 1 + seat) for space, seat in zip(["a1", "a2", "b1", "b2"], owners, strict=False)}
    assert each(all_pass(position({"prestige": 2}, {"prestige": 3}, grid=grid)), "vp") == vp


def test_b24_blocks_overlap_and_prestige_counts_as_it_stands_after_the_columns():
    grid = {column + row: (3, 1) for column in "bc" for row in "234"}
    assert each(all_pass(position(players=4, grid=grid)), "vp") == [0, 0, 0, 4]


def test_b24_a_neutral_card_fills_a_block():
    game = all_pass(position(players=2, grid={"a2": (0, 1), "b2": (0, 1), "b3": (1, 4)}))
    assert each(game, "vp") == [1, 0]


@pytest.mark.parametrize("round", [1, 4])
def test_x8_b25_the_most_cards_in_brussels_sends_one_to_prison(round):
    game = play(position(round=round), "visit exchange 1/3", "visit exchange 1/3 1/3", "visit hall 1/3")
    all_pass(play(game, "done", "visit hall 1/3 2/4", "done"))
    assert (game.to_act(), choices(game)) == ([0], ["jail 1/3", "jail 2/4"])
    refused(game, 0, "jail 2/5", "B25")
    play(game, "jail 2/4")
    assert [len(prison) for prison in each(game, "prison")] == [3, 2, 2]
    assert game.to_act() == []


def test_b25_a_tie_jails_both_clockwise_from_the_first_player():
    game = all_pass(play(position(first=2), "visit exchange 1/3", "visit hall 2/4", "done"))
    game.play(2, "jail 1/3")
    game.play(0, "jail 2/4")
    assert [len(prison) for prison in each(game, "prison")] == [3, 2, 3]
