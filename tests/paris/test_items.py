import pytest

from tests.core.playing import refused
from tests.paris.positions import agree, each, guess, investigation, mark, narration, pair, shown, tell_all

USES = ["map 0", "binoculars", "trap 5", "duck 0", "cube 1", "simon"]


def holding(item, players=4, rows=(3,), **more):
    return investigation(players, rows=rows, item=item.split()[0], **more)


def finding(game):
    assert game.view(1)["finding"] == game.view(None)["finding"]
    return game.view(None)["finding"]


def test_p3_p11_the_item_is_turned_over_before_the_beast_moves():
    game = guess(investigation(rows=[2]), [1, 2, 3, 4])
    assert game.chance_outcomes() == [(f"item {item}", 1) for item in ("map", "binoculars", "trap", "vortex")]
    assert shown(game, "beast", "rings") == (-4, 2)
    refused(game, "chance", "item duck", "P11")
    game.play("chance", "item trap")
    assert shown(game, "beast", "item") == (-3, "trap")


def test_p2_only_the_first_to_reach_a_row_takes_what_lies_there():
    game = guess(investigation(rows=[3, 2, 1]), [5, 2, 3, 4])
    assert shown(game, "phase", "item", "rings") == ("narration", None, 2)


def test_p11_ruling_the_seat_that_reached_the_vortex_answers():
    game = guess(investigation(rows=[0, 0, 2, 2], slots=[4, 3, 2, 1]), [4, 3, 2, 1])
    game.play("chance", "item vortex")
    assert shown(game, "item", "to_act") == ("vortex", [3])
    assert game.legal_moves(3) == ["become duck", "become cube", "become simon"]
    refused(game, 2, "become duck", "P11")
    refused(game, 3, "become map", "P11")
    game.play(3, "become cube")
    assert shown(game, "item", "beast") == ("cube", -3)


@pytest.mark.parametrize("use", USES)
def test_p9_p10_an_item_is_used_once_and_cancels_agreement(use):
    game = mark(holding(use), [1, 2, 3, 4])
    refused(game, 0, use, "P8")
    game.play(1, "agree")
    game.play(1, use)
    assert shown(game, "item", "agreed") == (None, [])
    if game.to_act() == [0]:
        game.play(0, game.legal_moves(0)[0])
    refused(game, 2, use, "P10", "not in the chest")


@pytest.mark.parametrize("use", USES)
def test_p10_ruling_an_item_is_used_in_the_investigation_only(use):
    game = narration(rows=[3], item=use.split()[0])
    refused(game, 0, use, "P10", "Investigation only")
    refused(tell_all(game), 0, use, "P10", "Investigation only")


@pytest.mark.parametrize("use", ["cube 1", "simon"])
def test_p10_ruling_the_cube_and_simon_need_every_token(use):
    game = mark(holding(use), [1, 2, 3])
    assert use not in game.legal_moves(1)
    refused(game, 1, use, "P10", "Every token")


def test_p10_the_map_takes_a_ring_but_no_card():
    game = holding("map")
    game.play(2, "map 0")
    assert (each(game, "row")[0], each(game, "cards")[0]) == (4, [1])
    assert shown(game, "rings", "phase") == (3, "investigation")


def test_p10_ruling_the_map_may_win_at_once():
    game = holding("map", rows=[5])
    game.play(1, "map 0")
    assert game.result() == {"winners": [0, 1, 2, 3], "ending": "rings"}


@pytest.mark.parametrize(("players", "answers"), [(4, ["show 5", "show 6"]), (5, ["show 6"])])
def test_p10_the_binoculars_show_one_of_the_beasts_cards(players, answers):
    game = holding("binoculars", players)
    game.play(1, "binoculars")
    assert (game.to_act(), game.legal_moves(0)) == ([0], answers)
    refused(game, 1, "mark 0 1", "P10", "Nobody else")
    refused(game, 0, "show 1", "P10")
    game.play(0, "show 6")
    assert (finding(game)["slot"], game.to_act()) == (6, list(range(1, players)))


@pytest.mark.parametrize(("slot", "beast", "phase"), [(6, -3, "narration"), (1, -2, "redraw")])
def test_p10_a_trap_on_the_beasts_card_stops_it_and_its_event(slot, beast, phase):
    game = holding("trap", beast=-3)
    game.play(1, f"trap {slot}")
    assert shown(guess(game, [2, 1, 4, 3]), "beast", "phase") == (beast, phase)


def test_p10_a_trap_holds_for_one_round():
    game = holding("trap")
    game.play(1, "trap 6")
    guess(pair(tell_all(guess(game, [2, 1, 4, 3]))), [2, 1, 4, 3])
    assert shown(game, "beast") == (-3,)


def test_p10_the_duck_reveals_a_seats_slot():
    game = holding("duck", slots=[3, 1, 6, 2])
    refused(game, 1, "duck 4", "P10", "no seat")
    game.play(1, "duck 2")
    assert (finding(game)["seat"], finding(game)["slot"]) == (2, 6)


@pytest.mark.parametrize(("answer", "marks"), [("swap 2", [1, 2, 3, 5]), ("leave", [2, 1, 3, 5])])
def test_p10_the_cube_lets_the_main_investigator_swap_two_tokens(answer, marks):
    game = mark(holding("cube"), [2, 1, 3, 5])
    refused(game, 1, "cube 4", "P10", "has a token")
    game.play(1, "cube 1")
    assert game.legal_moves(0) == ["swap 2", "swap 3", "swap 5", "leave"]
    for move in ("swap 1", "swap 4"):
        refused(game, 0, move, "P10")
    refused(game, 2, "agree", "P10", "Nobody else")
    game.play(0, answer)
    assert shown(game, "marks", "to_act") == (marks, [1, 2, 3])


def test_p10_simon_counts_the_right_tokens():
    game = mark(holding("simon"), [1, 3, 2, 4])
    game.play(1, "simon")
    assert finding(game)["right"] == 2
    assert shown(agree(game), "round", "finding") == (2, None)
