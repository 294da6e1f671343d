"""Whatever a move, a record or an edition holds, it is taken or refused with a reason."""

import random
import tomllib
from contextlib import suppress
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

import worldsfair
from tests.faults.malformed import misspelled, seeded, spoiled
from tests.staging import game_until
from worldsfair.games import GAMES

pytestmark = pytest.mark.parametrize("name", GAMES)


@cache
def whole_record(name):
    return game_until(name, 3, lambda view: not view["to_act"]).record()


def default_edition(name):
    values = tomllib.loads(GAMES[name].editions.file.read_text("utf-8"))
    return {key: value for key, value in values.items() if key != "game"}


@seeded(300)
@given(data=st.data())
def test_a_move_that_is_refused_changes_nothing(name, data):
    record = whole_record(name)
    at = data.draw(st.integers(0, len(record["moves"]) - 1))
    game = worldsfair.load(record | {"moves": record["moves"][:at]})
    mover, move = record["moves"][at]
    before = game.view(0), game.record()
    try:
        game.play(mover, data.draw(misspelled([move, *(other for _, other in record["moves"][at::9])])))
    except worldsfair.IllegalMove:
        assert (game.view(0), game.record()) == before


@seeded(200)
@given(data=st.data())
def test_a_spoiled_record_loads_or_is_a_bad_record(name, data):
    with suppress(worldsfair.BadRecord):
        worldsfair.load(data.draw(spoiled(whole_record(name)))).view(None)


@seeded(200)
@given(data=st.data())
def test_an_edition_that_is_taken_can_be_played(name, data):
    try:
        game = GAMES[name].start(3, None, data.draw(spoiled(default_edition(name))))
    except ValueError:
        return
    rng = random.Random(0)
    for _ in range(30):
        game.resolve_chance(rng)
        if game.result():
            break
        seat = game.to_act()[0]
        game.view(seat)
        game.play(seat, rng.choice(game.legal_moves(seat)))


@seeded(100)
@given(data=st.data())
def test_a_damaged_edition_file_is_read_or_named(name, tmp_path, data):
    sound, file = GAMES[name].editions.file.read_bytes(), tmp_path / "edition.toml"
    at = data.draw(st.integers(0, len(sound)))
    file.write_bytes(
        sound[:at] + data.draw(st.binary(max_size=4)) + sound[at + data.draw(st.integers(0, 9)) :]
    )
    try:
        worldsfair.new_game(name, 3, edition=file)
    except ValueError as error:
        assert str(file) in str(error)
