"""Whatever a move, a record or an edition holds, it is taken or refused with a reason."""

import random
import tomllib
from collections import Counter
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

import worldsfair
from tests.faults.malformed import misspelled, seeded, spoiled
from tests.staging import game_until
from worldsfair.core.errors import UserError
from worldsfair.games import GAMES

pytestmark = pytest.mark.parametrize("name", GAMES)


@cache
def whole_record(name):
    return game_until(name, 3, lambda view: not view["to_act"]).record()


def default_edition(name):
    values = tomllib.loads(GAMES[name].editions.file.read_text("utf-8"))
    return {key: value for key, value in values.items() if key != "game"}


def try_out(examples, taken):
    """`taken` says whether its input was. Refusing everything fails, and so does taking everything."""
    verdicts = Counter()

    @seeded(examples)
    @given(data=st.data())
    def run(data):
        verdicts[taken(data.draw)] += 1

    run()
    assert verdicts[True] and verdicts[False], verdicts


def test_a_move_is_taken_if_it_is_legal_and_otherwise_changes_nothing(name):
    record = whole_record(name)

    def taken(draw):
        at = draw(st.integers(0, len(record["moves"]) - 1))
        game = worldsfair.load(record | {"moves": record["moves"][:at]})
        mover, move = record["moves"][at]
        legal = list(dict(game.chance_outcomes())) if mover == "chance" else game.legal_moves(mover)
        tried = draw(misspelled([move, *(other for _, other in record["moves"][at::9])]))
        before = game.view(0), game.record()
        try:
            game.play(mover, tried)
        except worldsfair.IllegalMove as error:
            assert tried not in legal
            assert error.message.key != "other"
            assert (game.view(0), game.record()) == before
            return False
        # A story, and the detail under a Ring, are the player's own.
        assert tried in legal or tried.startswith(("tell ", "clue "))
        assert game.moves(at) == [[mover, tried]]
        return True

    try_out(300, taken)


def test_a_spoiled_record_loads_whole_or_is_a_bad_record(name):
    def taken(draw):
        record = draw(spoiled(whole_record(name)))
        try:
            game = worldsfair.load(record)
        except worldsfair.BadRecord as error:
            assert error.message.key != "other"
            return False
        assert game.moves() == record["moves"]
        assert game.view(None)["game"] == name
        return True

    try_out(200, taken)


def test_an_edition_that_is_taken_can_be_played(name):
    def taken(draw):
        try:
            game = GAMES[name].start(3, None, draw(spoiled(default_edition(name))))
        except UserError as error:
            assert error.message.key != "other"
            return False
        rng = random.Random(0)
        for _ in range(30):
            game.resolve_chance(rng)
            if game.result():
                break
            seat = game.to_act()[0]
            assert seat in game.view(seat)["to_act"]
            game.play(seat, rng.choice(game.legal_moves(seat)))
        return True

    try_out(200, taken)


def test_a_damaged_edition_file_is_read_or_named(name, tmp_path):
    sound, file = GAMES[name].editions.file.read_bytes(), tmp_path / "edition.toml"

    def taken(draw):
        at = draw(st.integers(0, len(sound)))
        file.write_bytes(sound[:at] + draw(st.binary(max_size=4)) + sound[at + draw(st.integers(0, 9)) :])
        try:
            worldsfair.new_game(name, 3, edition=file)
        except UserError as error:
            assert str(file) in str(error)
            return False
        return True

    try_out(100, taken)
