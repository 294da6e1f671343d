import pytest

from tests.paris.bots.tables import ask, bot, investigating, settle
from tests.paris.positions import guess, mark, shown
from tests.paris.positions import investigation as plain_investigation


@pytest.mark.parametrize("item", ["binoculars", "trap", "duck", "cube", "simon"])
def test_bots_alone_use_the_item_and_finish_the_round(item):
    game = investigating(item=item, rows=[3], slots=[6, 3, 2, 1])
    assert any(move.startswith(item) and remark for move, remark in settle(game))
    assert shown(game, "item", "round") == (None, 2)


@pytest.mark.parametrize(
    ("rows", "beast", "moves"), [([3, 5, 1, 1], -4, ["map 1"]), ([3, 2, 1, 2], 0, ["map 2"]), ([3], -4, [])]
)
def test_the_map_wins_the_game_or_saves_a_straggler_or_is_kept(rows, beast, moves):
    said = settle(investigating(item="map", rows=rows, beast=beast))
    assert [move for move, _ in said if move.startswith("map")] == moves


def test_the_trap_goes_on_a_card_that_fits_nobody():
    game = investigating(item="trap", rows=[3])
    settle(game)
    assert shown(game, "beast") == (-4,)


def told_by(use, slots):
    """The bots have placed `1 2 3 4`, then a person uses the Item."""
    game = investigating(item=use.split()[0], rows=[3], slots=slots)
    settle(game, people=[2])
    game.play(2, use)
    settle(game, people=[2])
    return game.view(2)


def test_bots_follow_the_duck():
    assert told_by("duck 0", [2, 1, 3, 4])["marks"][0] == 2


def test_the_binoculars_are_shown_a_wrong_token_and_bots_move_it():
    view = told_by("binoculars", [1, 2, 6, 4])
    assert view["finding"]["slot"] == 3
    assert 3 not in view["marks"]


@pytest.mark.parametrize(("slots", "kept"), [([1, 2, 3, 4], 4), ([1, 2, 6, 5], 2)])
def test_bots_keep_as_many_tokens_as_simon_says_are_right(slots, kept):
    assert sum(slot == seat + 1 for seat, slot in enumerate(told_by("simon", slots)["marks"])) == kept


@pytest.mark.parametrize(("slot", "answer"), [(2, "swap 1"), (3, "leave"), (6, "leave")])
def test_the_cube_is_answered_with_the_swap_that_helps(slot, answer):
    game = mark(investigating(item="cube", rows=[3]), [2, 1, 3, 6])
    game.play(1, f"cube {slot}")
    assert ask(bot(), game, 0) == answer


def test_a_bot_turns_the_vortex_into_an_item():
    game = guess(plain_investigation(rows=[2]), [1, 2, 3, 4])
    game.play("chance", "item vortex")
    assert ask(bot(), game, 0).startswith("become ")
