import random

import pytest

from tests.bruxelles.positions import all_pass, choices, discards, each, play, position
from tests.core.playing import refused

BUY = "place a1 1/3 1"


def buy(card, *seats, **more):
    return play(position(*seats, grid={"a1": card}, **more), BUY)


def test_b11_the_side_shown_is_paid():
    game = play(position(), "place b2 2/4 4")
    assert game.view(1)["grid"]["b2"] == {"seat": 0, "value": 4}
    assert (each(game, "bef")[0], each(game, "hand")[0]) == (0, ["1/3"] * 4)


def test_b11_b13_the_price_is_paid_before_the_card_brings_money():
    game = position({"bef": 0, "artworks": ["art-red"]})
    refused(game, 0, BUY, "B11", "you have 0")


@pytest.mark.parametrize(("card", "kept"), [("art-red", "artworks"), ("brick+wood", "materials")])
def test_b12_artworks_and_materials_are_kept(card, kept):
    game = buy(card)
    assert (each(game, kept)[0], game.to_act()) == ([card], [1])


def test_b10_b13_a_sale_is_compulsory_and_asked_even_with_one_answer():
    game = buy("money", {"artworks": ["art-red", "art-red"]})
    assert choices(game) == ["sell art-red"]
    refused(game, 0, "skip", "B13")
    refused(game, 0, "sell art-blue", "B13")
    play(game, "sell art-red")
    assert (each(game, "bef")[0], each(game, "artworks")[0]) == (6, ["art-red"])
    assert discards(game, "artworks") == ["art-red"]


def test_b13_with_no_artwork_nothing_happens():
    game = buy("money")
    assert (each(game, "bef")[0], game.to_act()) == (3, [1])


@pytest.mark.parametrize(
    ("number", "paid", "vp"),
    [
        pytest.param(3, "brick+brick brick+wood", 2, id="X1, and the ruling that a card gives two"),
        (3, "brick+wood steel+steel steel+steel", 2),
        (1, "brick+wood", 1),
        (2, "brick+wood", 2),
        (2, "brick+brick brick+brick", 1),
        (3, "brick+wood steel+steel", 3),
        (5, "brick+brick steel+steel wood+wood", 3),
    ],
)
def test_b14_a_house_scores_its_different_materials(number, paid, vp):
    game = buy("house-solvay", {"houses": ["house-tassel"] * (number - 1), "materials": paid.split()})
    play(game, f"build {paid}")
    assert (each(game, "vp")[0], len(each(game, "houses")[0])) == (vp, number)
    assert (each(game, "materials")[0], discards(game, "materials")) == ([], paid.split())


def test_b14_every_payment_is_listed_once_and_one_must_be_made():
    materials = ["brick+wood", "brick+wood", "steel+steel", "wood+wood"]
    game = buy("house-solvay", {"houses": ["house-tassel"] * 2, "materials": materials})
    assert choices(game) == [
        "build brick+wood brick+wood",
        "build brick+wood brick+wood steel+steel",
        "build brick+wood brick+wood wood+wood",
        "build brick+wood steel+steel",
        "build brick+wood steel+steel wood+wood",
        "build brick+wood wood+wood",
        "build steel+steel wood+wood",
    ]
    refused(game, 0, "skip", "B14")
    refused(game, 0, "build brick+wood", "B14", "2 to 3 cards")
    refused(game, 0, "build wood+wood steel+steel", "B14", "alphabetical")
    refused(game, 0, "build wood+wood wood+wood", "B14", "do not have")


def test_b14_a_house_that_cannot_be_paid_is_discarded():
    game = buy("house-solvay", {"houses": ["house-tassel"] * 2, "materials": ["brick+wood"]})
    assert (discards(game, "houses"), game.to_act()) == (["house-solvay"], [1])
    assert each(game, "materials")[0] == ["brick+wood"]


@pytest.mark.parametrize(
    ("noble", "track", "value"),
    [("albert", "nobility", 2), ("buls", "prestige", 2), ("horta", "architecture", 4)],
)
def test_b15_b17_the_power_comes_before_hiring(noble, track, value):
    game = buy(noble)
    assert (each(game, track)[0], choices(game)) == (value, ["dismiss", "hire"])
    refused(game, 0, "pass", "B15")
    hired, dismissed = play(game.copy(), "hire"), play(game, "dismiss")
    assert (each(hired, "nobles")[0], each(hired, "tapped")[0]) == (sorted(["brugmann", noble]), [noble])
    assert (each(dismissed, "nobles")[0], discards(dismissed, "nobles")) == (["brugmann"], [noble])


@pytest.mark.parametrize("tapped", [[], ["vandervelde"]])
def test_x2_b15_ruling_a_second_copy_works_and_leaves_yours_as_it_was(tapped):
    game = buy("vandervelde", {"nobles": ["brugmann", "vandervelde"], "tapped": tapped})
    assert choices(game) == ["free 2/4", "free 2/5"]
    refused(game, 0, "free 1/3", "B17")
    play(game, "free 2/5")
    assert (game.to_act(), discards(game, "nobles")) == ([1], ["vandervelde"])
    assert (each(game, "nobles")[0], each(game, "tapped")[0]) == (["brugmann", "vandervelde"], tapped)
    assert "place b1 2/5 2" in choices(play(game, "pass", "pass"))


def test_b3_ruling_a_marker_stays_on_the_last_space():
    assert each(buy("horta", {"architecture": 4}), "architecture")[0] == 10
    assert each(buy("horta", {"architecture": 5}), "architecture")[0] == 10


def test_b17_hankar_draws_two_and_keeps_one():
    game = buy("hankar", piles={"materials": ["brick+brick", "steel+wood", "wood+wood"]})
    play(game, "draw wood+wood", "draw brick+brick")
    refused(game, 0, "keep steel+wood", "B17")
    play(game, "keep wood+wood")
    assert (each(game, "materials")[0], discards(game, "materials")) == (["wood+wood"], ["brick+brick"])


def test_b5_b17_hankar_with_one_card_left_or_none():
    game = play(buy("hankar", piles={"materials": ["wood+wood"]}), "draw wood+wood")
    assert choices(game) == ["keep wood+wood"]
    assert choices(buy("hankar", piles={"materials": []})) == ["dismiss", "hire"]


def test_x3_b16_ruling_everyone_who_can_must_exhibit():
    rich = {"artworks": ["art-yellow", "art-red", "art-blue"]}
    game = buy("expo", {"artworks": ["art-red"]}, rich, players=4)
    refused(game, 0, "skip", "B16")
    play(game, "exhibit art-red")
    refused(game, 1, "exhibit art-red", "B16")
    play(game, "exhibit art-yellow", "exhibit art-blue")
    assert each(game, "vp") == [2, 4, 0, 0]
    assert [len(cards) for cards in each(game, "artworks")] == [1, 3, 0, 0]
    assert game.to_act() == [1]
    all_pass(game).resolve_chance(random.Random(0))
    assert game.to_act() == [0]


def test_b16_the_buyer_needs_no_artwork_and_those_who_passed_show_none():
    game = buy("expo", {}, {"artworks": ["art-red"], "passed": True}, {"artworks": ["art-blue"]})
    play(game, "exhibit art-blue")
    assert (each(game, "vp"), each(game, "expo")) == ([0, 0, 2], [True, False, False])
    assert "pass" in game.legal_moves(2)
