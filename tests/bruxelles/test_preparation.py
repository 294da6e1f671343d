import random
from collections import Counter

import pytest

import worldsfair
from tests.bruxelles.positions import all_pass, discards, each, play, position
from tests.core.playing import refused

COLOURS = ("blue", "green", "red", "yellow")


def first_outcome(game):
    move = game.chance_outcomes()[0][0]
    game.play("chance", move)
    return move


def test_b1_b5_each_pile_is_drawn_by_its_copies():
    game = worldsfair.new_game("bruxelles", 3)
    piles = []
    for _ in range(4):
        piles.append({move.removeprefix("draw "): weight for move, weight in game.chance_outcomes()})
        for _ in range(3):
            first_outcome(game)
    materials = ["brick+brick", "brick+steel", "brick+wood", "steel+steel", "steel+wood", "wood+wood"]
    assert piles == [
        {f"art-{colour}": 3 for colour in COLOURS},
        dict.fromkeys(materials, 2),
        {f"house-{name}": 4 for name in ("autrique", "eetvelde", "solvay", "tassel")},
        dict.fromkeys(["albert", "buls", "hankar", "horta", "vandervelde"], 3),
    ]


@pytest.mark.parametrize(
    ("players", "first", "bef", "prison", "hand"),
    [
        (2, 1, [5, 4], ["2/5"], ["1/3"] * 4 + ["2/4"] * 2),
        (3, 0, [4, 5, 6], ["2/4", "2/5"], ["1/3"] * 4 + ["2/4"]),
        (4, 2, [6, 7, 4, 5], ["2/4", "2/5"], ["1/3"] * 4 + ["2/4"]),
    ],
)
def test_b2_b6_setup(players, first, bef, prison, hand):
    game = worldsfair.new_game("bruxelles", players, {"first": first})
    assert game.to_act() == []
    game.resolve_chance(random.Random(1))
    assert game.to_act() == [first]
    assert each(game, "bef") == bef
    start = {"vp": 0, "architecture": 2, "nobility": 1, "prestige": 1, "nobles": ["brugmann"], "tapped": []}
    for key, value in (start | {"prison": prison, "hand": hand, "passed": False, "expo": False}).items():
        assert each(game, key) == [value] * players


@pytest.mark.parametrize(("players", "k", "free"), [(2, 3, 10), (3, 3, 12), (4, 4, 16)])
def test_b7_b9_the_area_is_dealt_from_a_pool_in_reading_order(players, k, free):
    game = worldsfair.new_game("bruxelles", players)
    drawn = [first_outcome(game).removeprefix("draw ") for _ in range(4 * k)]
    pool = Counter([*drawn, *["money"] * k, "expo"])
    assert dict(game.chance_outcomes()) == {f"deal {card}": copies for card, copies in pool.items()}
    dealt = [first_outcome(game).removeprefix("deal ") for _ in range(free)]
    neutral = dict.fromkeys(["a3", "d3"] if players == 2 else [], {"seat": None, "value": 2})  # noqa: RUF024
    spaces = [c + str(row) for row in range(1, k + 1) for c in "abcd" if c + str(row) not in neutral]
    view = game.view(None)
    assert view["grid"] == dict(zip(spaces, dealt, strict=True)) | neutral
    left = [card for card in (pool - Counter(dealt)).elements() if card not in ("money", "expo")]
    assert sorted(card for pile in view["discards"].values() for card in pile) == sorted(left)
    play(game, "bonus pardon", "bonus nobility", "bonus prestige")
    assert game.chance_outcomes() == [("bonus architecture", 1)]
    play(game, "bonus architecture")
    assert game.view(0)["bonuses"] == {"a": "pardon", "b": "nobility", "c": "prestige", "d": "architecture"}


def test_b7_the_neutral_cards_return_every_round():
    game = all_pass(position(players=2))
    game.resolve_chance(random.Random(0))
    assert [game.view(0)["grid"][space] for space in ("a3", "d3")] == [{"seat": None, "value": 2}] * 2


def test_b5_ruling_discards_are_turned_over_only_when_a_card_is_needed():
    piles = {"materials": ["brick+brick", "wood+wood"]}
    game = position(grid={"a1": "hankar"}, piles=piles, discards={"materials": ["steel+steel"]})
    play(game, "place a1 1/3 1", "draw brick+brick", "draw wood+wood", "keep wood+wood", "hire")
    assert discards(game, "materials") == ["brick+brick", "steel+steel"]
    play(game, "visit park 1/3", "choose supply")
    assert game.chance_outcomes() == [("draw brick+brick", 1), ("draw steel+steel", 1)]
    assert discards(game, "materials") == []


def test_b1_b9_ruling_money_replaces_cards_that_cannot_be_drawn_and_never_runs_out():
    game = all_pass(position(piles={"artworks": ["art-red"], "materials": [], "houses": [], "nobles": []}))
    play(game, "draw art-red")
    assert dict(game.chance_outcomes()) == {"deal art-red": 1, "deal expo": 1, "deal money": 14}


def test_b8_the_table_is_cleared():
    game = position(first=2, grid={"a1": "horta", "b1": "house-tassel"})
    play(game, "place a1 2/4 2", "hire", "visit exchange 1/3", "pass", "pass", "visit park 1/3", "skip")
    play(game, "pass", "jail 1/3")
    view = game.view(None)
    assert (view["round"], view["first"]) == (2, 0)
    assert each(game, "prison")[0] == ["1/3", "2/4", "2/5"]
    assert each(game, "hand") == [["1/3"] * 3 + ["2/4"], ["1/3"] * 4 + ["2/4"], ["1/3"] * 4 + ["2/4"]]
    assert discards(game, "houses") == ["house-tassel"]
    assert each(game, "tapped") == [[], [], []]
    assert each(game, "passed") == [False] * 3
    assert [place["takes"] for place in view["brussels"].values()] == [1, 1, 1]


def test_b8_the_expo_card_names_the_first_player_and_goes_back():
    game = all_pass(play(position(grid={"a1": "expo"}), "pass", "pass", "place a1 1/3 1"))
    game.resolve_chance(random.Random(0))
    assert game.to_act() == [2]
    assert each(game, "expo") == [False] * 3


def test_b5_b9_chance_keeps_to_what_is_there():
    game = worldsfair.new_game("bruxelles", 2)
    refused(game, "chance", "draw horta", "B5")
    refused(game, 0, "pass", "B5", "Wait")
    play(game, *["draw art-red"] * 3)
    for _ in range(9):
        first_outcome(game)
    refused(game, "chance", "deal art-blue", "B9")
    refused(position(), "chance", "draw art-red", "B10")
