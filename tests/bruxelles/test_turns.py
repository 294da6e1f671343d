import pytest

from tests.bruxelles.positions import choices, discards, each, play, position
from tests.core.playing import refused

EMPTY = {"artworks": [], "materials": [], "houses": [], "nobles": []}


def test_b10_b22_passing_pays_and_the_last_seat_plays_on():
    game = play(position(), "pass", "pass", "place a1 1/3 1")
    assert (each(game, "bef"), game.to_act()) == ([7, 6, 5], [2])
    refused(game, 0, "pass", "B10", "You have passed")


def test_b22_passing_is_a_move_even_when_it_is_the_only_one():
    assert choices(position({"hand": []})) == ["pass"]


def test_b11_b18_a_turn_lists_each_move_once():
    game = position({"bef": 2}, players=2)
    spaces = ["a1", "b1", "c1", "d1", "a2", "b2", "c2", "d2", "b3", "c3"]
    places = [f"place {space} {face}" for space in spaces for face in ("1/3 1", "2/4 2")]
    visits = [f"visit {place} {card}" for place in ("exchange", "hall", "park") for card in ("1/3", "2/4")]
    assert choices(game) == sorted([*places, *visits, "pass"])


@pytest.mark.parametrize(
    ("seat", "move", "rule", "saying"),
    [
        (1, "pass", "B10", "not your turn"),
        (0, "hire", "B10", "On your turn"),
        (0, "", "B10", "On your turn"),
        (0, "place a1", "B11", "as in"),
        (0, "place a4 1/3 1", "B7", "no space"),
        (0, "place b1 1/3 1", "B11", "already holds"),
        (0, "place a1 2/5 2", "B11", "in your hand"),
        (0, "place a1 1/3 2", "B11", "no side"),
        (0, "place a1 2/4 4", "B11", "costs 4 BEF"),
        (0, "visit zoo 1/3", "B18", "places in Brussels"),
        (0, "visit park 1/3 1/3", "B18", "takes 1 card"),
        (0, "visit hall 2/5", "B18", "in your hand"),
    ],
)
def test_an_illegal_turn_names_its_rule(seat, move, rule, saying):
    refused(position({"bef": 3}, grid={"b1": (1, 2)}), seat, move, rule, saying)


def test_b18_b19_ruling_you_may_return_for_one_card_more():
    game = play(position({"bef": 0}), "visit exchange 1/3", "pass", "pass")
    refused(game, 0, "visit exchange 1/3", "B18", "2 cards")
    refused(game, 0, "visit exchange 2/4 1/3", "B18", "ascending")
    play(game, "visit exchange 1/3 2/4")
    assert (each(game, "bef")[0], each(game, "hand")[0]) == (10, ["1/3", "1/3"])
    assert not [move for move in choices(game) if "exchange" in move]
    assert "visit park 1/3" in choices(game)


@pytest.mark.parametrize("place", ["hall", "park"])
def test_b10_b18_ruling_a_visit_that_can_do_nothing_is_allowed_and_asks_nothing(place):
    game = play(position({"tapped": ["brugmann"]}, piles=EMPTY), f"visit {place} 1/3")
    assert (game.to_act(), len(each(game, "hand")[0])) == ([1], 4)


@pytest.mark.parametrize(("place", "answer"), [("hall", "done"), ("park", "skip")])
def test_b18_ruling_what_a_place_offers_may_be_declined(place, answer):
    game = play(position(), f"visit {place} 1/3", answer)
    assert (game.to_act(), each(game, "bef")[0], each(game, "tapped")[0]) == ([1], 4, [])


def test_x4_b20_nobility_limits_the_nobles_used():
    game = play(position({"nobility": 2, "nobles": ["brugmann", "buls", "horta"]}), "visit hall 1/3")
    play(game, "use brugmann")
    assert choices(game) == ["done", "use buls", "use horta"]
    refused(game, 0, "use brugmann", "B20")
    play(game, "use horta")
    assert (game.to_act(), each(game, "tapped")[0]) == ([1], ["brugmann", "horta"])
    assert (each(game, "bef")[0], len(each(game, "hand")[0])) == (8, 4)


def test_b20_nobility_counts_as_it_stood_on_arrival():
    game = play(position({"nobles": ["albert", "brugmann"]}), "visit hall 1/3", "use albert")
    assert (each(game, "nobility")[0], game.to_act()) == (2, [1])


def test_b20_a_power_that_can_do_nothing_may_be_used():
    game = play(position({"nobles": ["vandervelde"], "prison": []}), "visit hall 1/3", "use vandervelde")
    assert (each(game, "tapped")[0], game.to_act()) == (["vandervelde"], [1])


def test_x5_b21_a_sale_in_the_park_needs_no_money():
    game = play(position({}, {"bef": 0, "artworks": ["art-red"]}), "visit park 1/3", "skip")
    play(game, "visit park 1/3 2/4", "choose sale", "sell art-red")
    assert (each(game, "bef")[1], each(game, "hand")[1]) == (3, ["1/3"] * 3)


def test_b21_only_actions_that_can_be_completed_are_offered():
    game = play(position(piles={"nobles": []}), "visit park 1/3")
    assert choices(game) == ["choose creation", "choose supply", "skip"]
    refused(game, 0, "choose sale", "B21", "no Artwork")
    refused(game, 0, "choose construction", "B21", "too few Material")
    refused(game, 0, "choose influence", "B21", "no Nobles")
    refused(game, 0, "choose exhibition", "B21")


@pytest.mark.parametrize(
    ("action", "pile", "kept", "other", "then"),
    [
        ("creation", "artworks", "art-red", "art-blue", []),
        ("supply", "materials", "wood+wood", "brick+wood", []),
        ("influence", "nobles", "horta", "buls", ["hire"]),
        ("construction", "houses", "house-tassel", "house-solvay", ["build steel+wood"]),
    ],
)
def test_b21_two_are_drawn_and_the_other_is_discarded_at_once(action, pile, kept, other, then):
    game = position({"materials": ["steel+wood"]}, piles={pile: [other, kept]})
    play(game, "visit park 1/3", f"choose {action}", f"draw {kept}", f"draw {other}")
    refused(game, 0, "skip", "B21")
    play(game, f"keep {kept}")
    assert discards(game, pile) == [other]
    play(game, *then)
    assert kept in each(game, pile)[0]
    assert game.to_act() == [1]
