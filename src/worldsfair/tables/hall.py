"""All the tables of one server. Each is read from the store when it is first asked for."""

import asyncio
import re
import secrets
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from worldsfair.core.checks import brief
from worldsfair.tables.bots import BotRunner
from worldsfair.tables.coaching import Coaching
from worldsfair.tables.commands import opening
from worldsfair.tables.errors import Refusal, no_such_table
from worldsfair.tables.room import Room
from worldsfair.tables.shelf import Shelf
from worldsfair.tables.store import Conflict, Store
from worldsfair.tables.table import Event, Setup, Table, hashed, replay

IDLE_SECONDS = 600
TABLE_ID = re.compile(r"[0-9a-f]{24}")


@dataclass(frozen=True)
class House:
    """What the operator has decided."""

    bot_pace: float = 0.0
    absent_seconds: float = 20.0
    most_tables: int | None = None
    own_bots: Mapping[str, str] = field(default_factory=dict)
    """From the name that a seat uses to where the bot is found."""
    editions: Mapping[tuple[str, str], Mapping[str, Any]] = field(default_factory=dict)
    """By game and name."""


class Hall:
    def __init__(self, store: Store, house: House) -> None:
        self.store, self.house = store, house
        self.shelf = Shelf(store)
        self.bots = BotRunner(self.shelf, house.bot_pace, house.own_bots)
        self.coaching = Coaching()
        self._rooms: dict[str, Room] = {}

    async def create(self, wish: opening.Wish) -> Table:
        deck = await self.shelf.deck(wish.kind, wish.deck) if wish.kind.decks or wish.deck else None
        edition = self.house.editions.get((wish.kind.name, wish.edition or ""))
        if wish.edition and edition is None:
            raise Refusal("not_found", f"There is no edition {brief(wish.edition)} on this server.")
        setup = opening.set_up(wish, deck, edition, self.house.own_bots)
        return await self._open(secrets.token_hex(12), setup, [])

    async def follow(self, table: Table) -> str:
        """Opens the rematch. Its id follows from the old table's secrets, so asking twice makes one."""
        id = hashed(f"{table.id} {table.setup['invite']}")[:24]
        with suppress(Conflict):
            await self._open(id, *opening.set_up_again(table))
        return id

    async def room(self, id: str) -> Room:
        room = self._rooms.get(id)
        if room is None:
            stored = await self.store.table(id) if TABLE_ID.fullmatch(id) else None
            if stored is None:
                raise no_such_table()
            # Another request may have opened it while this one was reading.
            room = self._rooms.get(id) or self._admit(replay(id, *stored))
        room.last_used = time.monotonic()
        if room.behind or room.deleted:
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

    async def stop(self) -> None:
        await self.bots.stop()
        await self.coaching.stop()

    async def _open(self, id: str, setup: Setup, events: list[Event]) -> Table:
        most = self.house.most_tables
        if most is not None and await self.store.count_tables() >= most:
            raise Refusal("too_many", f"This server has reached its limit of {most} tables.")
        events = events + opening.start_if_full(replay(id, setup, events))
        await self.store.create(id, setup, events)
        return (self._rooms.get(id) or self._admit(replay(id, setup, events))).table

    def _admit(self, table: Table) -> Room:
        room = self._rooms[table.id] = Room(table, self.store, self.bots.wake, self.house.absent_seconds)
        self.bots.wake(room)
        return room
