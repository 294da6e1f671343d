import itertools
import json
import random
from functools import partial

import pytest

import worldsfair
from tests.bruxelles.positions import play, position
from tests.core.playing import random_play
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
        "builds a House, worth 2 VP at the present Architecture",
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


def test_every_move_and_every_reason_has_words_and_no_words_are_spare():
    keys, rng = set(), random.Random(0)
    for seed in range(45):
        for game in random_play(worldsfair.new_game("bruxelles", 2 + seed % 3), seed):
            moves = [move for seat in game.to_act() for move in game.legal_moves(seat)]
            for move in rng.sample(moves, min(len(moves), 4)):
                reasons = reasons_for(game._state, move)
                assert 1 <= len(reasons) <= 3
                assert "{" not in wording.move_in_words(move) + "".join(map(wording.reason_in_words, reasons))
                keys |= {reason["key"] for reason in reasons}
    assert keys == set(wording.REASONS)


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
        assert mistake["round"] == there.view(1)["round"]


def test_a_review_of_a_game_not_begun_and_of_another_game():
    assert coach().review(worldsfair.new_game("bruxelles", 2).record()) == {"curve": [], "mistakes": [[], []]}
    with pytest.raises(worldsfair.BadRecord, match="game must be bruxelles"):
        coach().review(worldsfair.new_game("paris", 3).record())
