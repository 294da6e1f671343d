"""All the tables of one server. Each is read from the store when it is first asked for."""

import asyncio
import re
import secrets
import time
from collections.abc import Mapping, Sequence
from typing import Any

from worldsfair.core.kind import GameKind
from worldsfair.tables import commands
from worldsfair.tables.bots import BotRunner
from worldsfair.tables.errors import Refusal
from worldsfair.tables.room import Room
from worldsfair.tables.shelf import Shelf
from worldsfair.tables.store import Store
from worldsfair.tables.table import Table, replay

IDLE_SECONDS = 600
TABLE_ID = re.compile(r"[0-9a-f]{24}")


class Hall:
    def __init__(self, store: Store, bot_pace: float = 0.0, most_tables: int | None = None) -> None:
        self.store = store
        self.shelf = Shelf(store)
        self.bots = BotRunner(self.shelf, bot_pace)
        self._most_tables = most_tables
        self._rooms: dict[str, Room] = {}

    async def create(
        self, kind: GameKind, seats: Sequence[str], options: Mapping[str, Any], deck: str | None = None
    ) -> Table:
        shelved = await self.shelf.deck(kind, deck) if kind.decks or deck else None
        setup = commands.set_up(kind, seats, options, shelved)
        if self._most_tables is not None and await self.store.count_tables() >= self._most_tables:
            raise Refusal("too_many", f"This server has reached its limit of {self._most_tables} tables.")
        id = secrets.token_hex(12)
        events = commands.opening(Table(id, setup))
        await self.store.create(id, setup, events)
        return self._admit(replay(id, setup, events)).table

    async def room(self, id: str) -> Room:
        room = self._rooms.get(id)
        if room is None:
            stored = await self.store.table(id) if TABLE_ID.fullmatch(id) else None
            if stored is None:
                raise Refusal("not_found", "There is no such table on this server.")
            # Another request may have opened it while this one was reading.
            room = self._rooms.get(id) or self._admit(replay(id, *stored))
        room.last_used = time.monotonic()
        if room.behind:
            await room.do(lambda _: [])
        return room

    async def tidy(self) -> None:
        """Runs until cancelled, letting idle tables leave memory."""
        while True:
            await asyncio.sleep(IDLE_SECONDS / 10)
            self.close_idle(IDLE_SECONDS)

    def close_idle(self, seconds: float) -> None:
        cutoff = time.monotonic() - seconds
        for id, room in tuple(self._rooms.items()):
            if room.last_used <= cutoff and not room.watchers and not self.bots.busy(room):
                del self._rooms[id]

    def _admit(self, table: Table) -> Room:
        room = self._rooms[table.id] = Room(table, self.store, self.bots.wake)
        self.bots.wake(room)
        return room
