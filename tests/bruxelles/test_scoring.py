import pytest

from tests.bruxelles.positions import all_pass, each, play, position
from tests.core.playing import refused

NOBLES = ["albert", "brugmann", "buls", "horta"]


def last_round(mine, *others, **more):
    """Seat 0 has passed already, so that it ends with the money that it is given."""
    return all_pass(position(mine | {"passed": True}, *others, round=4, **more))


@pytest.mark.parametrize(("bef", "vp", "left", "nobles"), [(7, 0, 1, 4), (5, -3, 1, 3), (0, -9, 0, 1)])
def test_b26_rulings_nobles_are_paid_without_a_choice_and_vp_may_go_below_zero(bef, vp, left, nobles):
    game = last_round({"bef": bef, "nobles": NOBLES})
    assert game.result()["scores"][0] == vp
    assert (each(game, "bef")[0], len(each(game, "nobles")[0])) == (left, nobles)


@pytest.mark.parametrize(
    ("mine", "vp"),
    [
        ({"houses": ["house-tassel"] * 3, "architecture": 4}, 24),
        ({"materials": ["brick+wood", "wood+wood"]}, 2),
        ({"expo": True}, 2),
        ({"artworks": ["art-red"], "bef": 20}, 0),
    ],
)
def test_b26_what_scores_at_the_end(mine, vp):
    assert last_round(mine).result()["scores"] == [vp, 0, 0]


@pytest.mark.parametrize(
    ("space", "mine", "vp"),
    [
        ("a1", {"houses": ["house-solvay", "house-tassel", "house-tassel"]}, 4),
        ("b1", {"nobles": NOBLES, "bef": 6}, 8),
        ("b1", {"nobles": NOBLES, "bef": 2}, 4),
        ("c1", {"artworks": ["art-red", "art-red", "art-blue"]}, 4),
        ("d1", {"bef": 5}, 6),
        ("d1", {"bef": 14}, 15),
        ("d1", {"bef": 9, "nobles": NOBLES}, 3),
    ],
)
def test_b4_b26_bottom_halves_count_what_is_left_after_the_nobles_are_paid(space, mine, vp):
    game = last_round(mine | {"prison": []}, grid={space: (0, 1)})
    assert [sheet.get("bonuses") for sheet in each(game, "sheet")] == [vp, None, None]


@pytest.mark.parametrize(
    ("seats", "winners"),
    [
        ([{"vp": 1}, {"prison": []}], [0]),
        ([{"prestige": 5}, {"prison": ["2/5"]}], [1]),
        ([{"nobility": 2}, {}, {"architecture": 2}], [2]),
        ([{"nobility": 3}, {}, {"architecture": 2}], [0, 2]),
    ],
)
def test_b27_vp_then_prison_then_track_values_then_a_shared_win(seats, winners):
    assert last_round(*seats).result()["winners"] == winners


def test_the_game_ends_with_round_four():
    assert all_pass(position(round=3)).result() is None
    game = play(position(round=4), "pass", "pass", "pass")
    assert (game.to_act(), game.chance_outcomes(), game.legal_moves(0)) == ([], [], [])
    refused(game, 0, "pass", None, "over")
