import json
from pathlib import Path

import pytest

import worldsfair
from tests.games.make import WANTED, choices, ending


@pytest.mark.parametrize("stem", WANTED)
def test_a_recorded_game_offers_the_same_choices_and_ends_the_same_way(stem):
    record = json.loads(Path(__file__).with_name(f"{stem}.json").read_text(encoding="utf-8"))
    game = worldsfair.load(record | {"moves": []})
    for (seat, move), count in zip(record["moves"], record["choices"], strict=True):
        assert choices(game, seat) == count, f"before move {game.moves_played}"
        game.play(seat, move)
    assert game.result() == record["result"]
    assert ending(game) == WANTED[stem][-1]
