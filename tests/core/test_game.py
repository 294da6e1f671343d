"""What holds for every game, checked on seeded random play."""

import json
import random

import pytest

import worldsfair
from tests.core.playing import finished, random_move, random_play, refused, snapshot

TABLES = [("bruxelles", 2), ("bruxelles", 3), ("bruxelles", 4), *(("paris", n) for n in (3, 4, 5, 6))]
every_table = pytest.mark.parametrize(("name", "players"), TABLES)


def some_positions(name, players, seed, step):
    for game in random_play(worldsfair.new_game(name, players), seed):
        if game.moves_played % step == 0:
            yield game


@every_table
@pytest.mark.parametrize("seed", range(3))
def test_either_chance_or_a_seat_can_move_until_the_end(name, players, seed):
    for game in random_play(worldsfair.new_game(name, players), seed):
        seats, outcomes = game.to_act(), game.chance_outcomes()
        assert [bool(seats), bool(outcomes), bool(game.result())].count(True) == 1
        assert seats == sorted(seats) == game.view(None)["to_act"]
        assert all(weight > 0 for _, weight in outcomes)
        for seat in range(players):
            legal = game.legal_moves(seat)
            assert bool(legal) == (seat in seats)
            assert len(legal) == len(set(legal))


@every_table
def test_a_move_is_accepted_if_it_is_listed_and_otherwise_changes_nothing(name, players):
    rng = random.Random(0)
    spelled = [move for _, move in finished(worldsfair.new_game(name, players), 9).moves()]
    spelled = [move for move in spelled if not move.startswith("tell ")] + [
        "",
        " ",
        "pass ",
        "agree 1",
        "\x00",
    ]
    for game in some_positions(name, players, 1, 5):
        before = snapshot(game)
        for seat in ["chance", *range(players)]:
            legal = list(dict(game.chance_outcomes())) if seat == "chance" else game.legal_moves(seat)
            for move in rng.sample(legal, min(len(legal), 4)):
                game.copy().play(seat, move)
            for move in set(rng.sample(spelled, 12)) - set(legal):
                with pytest.raises(worldsfair.IllegalMove, match=r"rule [BP]\d+|game is over"):
                    game.play(seat, move)
        assert snapshot(game) == before


@every_table
def test_a_copy_is_independent(name, players):
    rng = random.Random(0)
    for game in some_positions(name, players, 2, 17):
        before, twin = snapshot(game), game.copy()
        assert snapshot(twin) == before
        for _ in range(40):
            if twin.result() is None:
                twin.play(*random_move(twin, rng))
        assert snapshot(game) == before


@every_table
def test_a_record_loads_to_the_same_game(name, players):
    for game in some_positions(name, players, 3, 23):
        assert snapshot(worldsfair.load(json.loads(json.dumps(game.record())))) == snapshot(game)


def wreck(value):
    if isinstance(value, dict | list):
        for part in list(value.values() if isinstance(value, dict) else value):
            wreck(part)
        value.clear()


@every_table
def test_what_a_game_hands_out_is_plain_json_and_not_its_own_state(name, players):
    for game in some_positions(name, players, 4, 19):
        before = json.dumps(snapshot(game), default=bytes.decode)
        for value in (game.record(), game.log(), game.result(), *map(game.view, range(players))):
            assert json.loads(json.dumps(value)) == value
            wreck(value)
        wreck([game.to_act(), game.chance_outcomes(), *map(game.legal_moves, range(players))])
        assert json.dumps(snapshot(game), default=bytes.decode) == before


def test_chance_is_drawn_by_its_weights():
    game = worldsfair.new_game("bruxelles", 3)
    game.play("chance", "draw art-red")
    game.play("chance", "draw art-red")
    rng, reds = random.Random(0), 0
    for _ in range(300):
        twin = game.copy()
        twin.resolve_chance(rng)
        reds += twin.moves()[2][1] == "draw art-red"
    assert 15 < reds < 45  # one card in ten, though one colour in four


@pytest.mark.parametrize("name", ["bruxelles", "paris"])
@pytest.mark.parametrize("seat", [-1, 3, True, "0", 1.0])
def test_a_seat_that_does_not_exist(name, seat):
    game = worldsfair.new_game(name, 3)
    refused(game, seat, "pass", None, "no seat")
    for call in (game.view, game.legal_moves):
        with pytest.raises(ValueError, match="no seat"):
            call(seat)


@pytest.mark.parametrize("move", [None, 3, b"pass", ["pass"]])
def test_a_move_that_is_not_text(move):
    refused(worldsfair.new_game("paris", 3), "chance", move, None, "text")
