import itertools
import json
from functools import partial
from operator import itemgetter

import pytest

import worldsfair
from tests.bruxelles.positions import play, position
from worldsfair.bruxelles import KIND
from worldsfair.bruxelles.coach import BruxellesCoach, wording
from worldsfair.bruxelles.coach.reasons import reasons_for
from worldsfair.research.matches import Match, RandomBot, play_game

HARD = partial(worldsfair.make_bot, "bruxelles", "hard", simulations=300)


def coach():
    """Its clock ticks once each time it is read, so a busy machine changes nothing."""
    return BruxellesCoach(itertools.count().__next__)


def words(game, move):
    return [wording.reason_in_words(reason) for reason in reasons_for(game._state, move)]


def card_named(game, move):
    """As the log names it, once the move is made."""
    [entry, *_] = play(game.copy(), move).log()[len(game.log()) :]
    return entry["card"] if entry["key"] in ("place", "build", "hire", "dismiss") else None


def test_a_hint_names_the_noble_or_the_house_that_it_is_about():
    game = position({"materials": ["brick+wood"]}, grid={"b1": "house-solvay", "c1": "buls"})
    said = {
        wording.move_in_words(hint["move"], hint["card"])
        for space in ("b1", "c1")
        for hint in coach().hint(play(game.copy(), f"place {space} 1/3 1").view(0), 10)
    }
    assert said == {"pay for the Solvay House with brick+wood", "hire Charles Buls", "dismiss Charles Buls"}


def test_a_hint_is_three_different_legal_moves_best_first():
    game = position(players=4, grid={"b2": "buls", "c1": "art-red"})
    hints = json.loads(json.dumps(coach().hint(game.view(0), 30)))
    assert len({hint["move"] for hint in hints} & set(game.legal_moves(0))) == 3
    assert len({tuple(hint["move"].split()[:2]) for hint in hints}) == 3
    assert 1 > hints[0]["chance"] >= hints[1]["chance"] >= hints[2]["chance"] > 0
    assert all(hint["reasons"] for hint in hints)


def test_a_hint_finds_the_move_that_wins():
    me = {"materials": ["brick+wood"], "architecture": 5, "bef": 1}
    game = position(me, {"vp": 14, "passed": True}, players=2, round=4, grid={"b2": "house-solvay"})
    best = coach().hint(game.view(0), 60)[0]
    assert best["chance"] > 0.95


def test_there_is_no_hint_when_nobody_is_to_move():
    assert coach().hint(worldsfair.new_game("bruxelles", 2).view(0), 5) == []


@pytest.mark.parametrize("seconds", [0, -1, float("nan"), float("inf"), "1"])
def test_a_bad_time(seconds):
    with pytest.raises(ValueError, match="seconds must be"):
        KIND.coach.hint(position().view(0), seconds)


def test_reasons_come_from_the_position():
    game = position({"materials": ["brick+wood"]}, grid={"b1": "house-solvay", "b2": (1, 2), "c1": "buls"})
    assert words(game, "place b1 1/3 3")[:2] == [
        "builds a House, worth 2 VP at the end, as things stand",
        "takes the lead in column b (Nobility)",
    ]
    assert "draws level in column b (Nobility)" in words(game, "place b1 2/4 2")
    assert not any("column" in reason for reason in words(game, "place b1 1/3 1"))
    assert words(game, "place c1 1/3 1")[0] == "moves Prestige up to 2"
    assert words(game, "pass") == ["passes first, for 3 BEF"]
    assert words(play(game, "pass"), "pass") == ["gains 1 BEF", "already leads column b (Nobility)"]


def test_b24_a_reason_counts_the_coats_of_arms():
    game = position({"prestige": 3}, grid={"a1": (0, 2), "a2": (1, 2), "b1": (2, 2)})
    assert "completes a coat of arms for 3 VP" in words(game, "place b2 1/3 1")


def test_a_figure_counts_what_the_move_itself_wins():
    # Column c's Bonus is Prestige, and column a's Architecture.
    game = position({"prestige": 2}, grid={"b1": (0, 2), "b2": (1, 2), "c1": (2, 1)})
    assert "completes a coat of arms for 3 VP" in words(game, "place c2 1/3 3")
    game = position({"materials": ["brick+wood"]}, grid={"a1": "house-solvay"})
    assert words(game, "place a1 1/3 1")[0] == "builds a House, worth 4 VP at the end, as things stand"


@pytest.mark.parametrize(
    ("me", "card", "space", "vp"),
    [
        ({"materials": ["brick+wood"]}, "house-solvay", "a1", 2),  # The House that it builds.
        ({"bef": 2}, "art-red", "d1", 3),  # The 1 BEF for passing last.
        ({"bef": 3, "artworks": ["art-red"]}, "money", "d1", 9),  # The sale, too.
    ],
)
def test_a_bonus_counts_the_move_and_the_pass(me, card, space, vp):
    game = position(me, round=4, grid={space: card})
    said = f"column {space[0]} would pay {vp} VP at the end, as things stand"
    assert said in words(game, f"place {space} 1/3 1")


def test_a_tied_block_is_not_called_led():
    game = position(grid={"a1": (1, 4)})
    assert [reason for reason in words(game, "place a2 1/3 1") if "coat" in reason] == [
        "leads an unfinished coat of arms",
        "is level on an unfinished coat of arms",
    ]


@pytest.mark.parametrize(
    ("rival", "said"),
    [(5, "ends the game on 0 VP"), (1, "column b would pay 4 VP")],
)
def test_a_noble_counts_for_a_bonus_only_in_a_column_that_is_led(rival, said):
    game = position({"bef": 9}, round=4, grid={"b1": "horta", "b2": (1, rival), "b3": (2, 1)})
    [reason] = words(play(game, "place b1 1/3 3"), "hire")
    assert reason.startswith(said)


def test_a_review_blames_the_careless_player_and_spares_the_careful_one():
    game = play_game(Match("bruxelles", ("hard", "random")), 0, {"hard": HARD, "random": RandomBot})
    record = game.record()
    review = json.loads(json.dumps(coach().review(record, 1500)))
    *turns, end = review["curve"]
    assert end == {"move": len(record["moves"]), "round": 4, "chances": [1, 0]}
    assert [point["move"] for point in turns] == sorted({point["move"] for point in turns})
    assert all(sum(point["chances"]) == pytest.approx(1, abs=0.01) for point in turns)
    assert 0.3 < turns[0]["chances"][0] < 0.7 < turns[-1]["chances"][0]
    careful, careless = review["mistakes"]
    assert not careful
    assert 1 <= len(careless) <= 3
    assert careless == sorted(careless, key=lambda mistake: -mistake["cost"])
    for mistake in careless:
        assert record["moves"][mistake["move"]] == [1, mistake["played"]]
        there = worldsfair.load(record | {"moves": record["moves"][: mistake["move"]]})
        assert mistake["better"]["move"] in set(there.legal_moves(1)) - {mistake["played"]}
        for move, card in (
            (mistake["played"], mistake["card"]),
            itemgetter("move", "card")(mistake["better"]),
        ):
            assert card == card_named(there, move)
        assert mistake["round"] == there.view(1)["round"]


def test_a_review_of_a_game_not_begun_and_of_another_game():
    assert coach().review(worldsfair.new_game("bruxelles", 2).record()) == {"curve": [], "mistakes": [[], []]}
    with pytest.raises(worldsfair.BadRecord, match="game must be bruxelles"):
        coach().review(worldsfair.new_game("paris", 3).record())
