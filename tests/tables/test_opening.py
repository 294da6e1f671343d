"""What it takes to open a stored table, counted rather than timed."""

import asyncio
from contextlib import closing

import pytest

from tests.long_tables import UNDOES, long_table
from worldsfair.core.game import Game
from worldsfair.tables import registry, rooms
from worldsfair.tables.config import Extras, TableSettings
from worldsfair.tables.store import Store
from worldsfair.tables.table import replay


@pytest.mark.parametrize("pattern", UNDOES)
def test_no_move_is_played_twice(pattern, monkeypatch):
    setup, events = long_table(100, pattern)
    played, play = [], Game.play
    monkeypatch.setattr(Game, "play", lambda game, *move: played.append(list(move)) or play(game, *move))
    table = replay("id", setup, events)
    assert played == table.game.moves() and len(table.chat.lines) == 100


def test_callers_that_wait_together_share_one_replay_even_if_the_first_leaves(tmp_path, monkeypatch):
    id, replays = "0" * 24, []
    monkeypatch.setattr(rooms, "replay", lambda *stored: replays.append(id) or replay(*stored))

    async def open_together(store):
        await store.create(id, *long_table(200, "no undo"))
        tables = registry.Registry(store, TableSettings(), Extras())
        first, *others = (asyncio.create_task(tables.room(id)) for _ in range(20))
        await asyncio.sleep(0)
        first.cancel()
        opened = await asyncio.gather(*others)
        await tables.stop()
        return opened

    with closing(Store(str(tmp_path / "tables.db"))) as store:
        assert len(set(asyncio.run(open_together(store)))) == len(replays) == 1
