"""All the tables of one server. Each is read from the store when it is first asked for."""

import asyncio
import logging
import re
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from weakref import WeakValueDictionary

from worldsfair.core.checks import brief
from worldsfair.tables import metrics
from worldsfair.tables.bots.coaching import Coaching
from worldsfair.tables.bots.runner import BotRunner
from worldsfair.tables.cluster.peers import Peers
from worldsfair.tables.commands import opening
from worldsfair.tables.config import House
from worldsfair.tables.decks.catalogue import Shelf
from worldsfair.tables.errors import Refusal, no_such_table
from worldsfair.tables.quotas import Quota
from worldsfair.tables.room import Room
from worldsfair.tables.store import Conflict, Store
from worldsfair.tables.table import Event, Setup, Table, hashed, replay

TABLE_ID = re.compile(r"[0-9a-f]{24}")
TIDY_SECONDS = 1
FINISHED_SECONDS = 1
# How long after it failed a write might still land.
DOUBT_SECONDS = 60
LONG_REPLAY = 500

IN_MEMORY = metrics.gauge("tables_in_memory", "Tables that this server holds in memory.")

log = logging.getLogger(__name__)


class Hall:
    def __init__(self, store: Store, house: House) -> None:
        self.store, self.house = store, house
        self.shelf = Shelf(store, house.most_pictures)
        self.bots = BotRunner(self.shelf, house, shared=store.notices is not None)
        self.coaching = Coaching()
        self._kept: dict[str, Room] = {}
        # A request may still hold a room that has been let go, and one table must never have two.
        self._rooms: WeakValueDictionary[str, Room] = WeakValueDictionary()
        self._doubted: dict[Room, float] = {}
        self._quota = Quota(house.most_tables, partial(store.count, "tables"))
        self._peers = store.notices and Peers(store, store.notices, self._rooms)
        self._chores: list[asyncio.Task[None]] = []
        IN_MEMORY.set_function(self._rooms.__len__)

    def start(self) -> None:
        self._chores.append(asyncio.create_task(self._tidy()))
        if self._peers:
            self._chores.append(asyncio.create_task(self._peers.run()))

    async def stop(self) -> None:
        for chore in self._chores:
            chore.cancel()
        await self.bots.stop()
        await self.coaching.stop()
        if self._peers:
            await self._peers.say_goodbye()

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

    async def delete(self, room: Room, check: Callable[[Table], None]) -> None:
        await room.delete(check)
        self._quota.add(-1)

    async def room(self, id: str) -> Room:
        """As it is now, whichever server changed it last."""
        room = self._rooms.get(id)
        if room is None or room.gone:
            room = await self._load(id)
        self._kept[id] = room
        room.last_used = time.monotonic()
        if self._peers or room.behind:
            await room.refresh()
        if self._peers:
            await self._peers.look_at([room])
        room.check_open()
        return room

    def changed(self, room: Room) -> None:
        self.bots.wake(room)

    def visited(self, room: Room) -> None:
        if self._peers:
            self._peers.visited(room)

    def doubt(self, room: Room) -> None:
        self._doubted[room] = time.monotonic() + DOUBT_SECONDS

    async def _tidy(self) -> None:
        while True:
            await asyncio.sleep(TIDY_SECONDS)
            now = time.monotonic()
            self._doubted = {room: until for room, until in self._doubted.items() if until > now}
            for room in self._doubted:
                room.refresh_soon()
            self._let_go(now)

    def _let_go(self, now: float) -> None:
        idle = [r for r in self._kept.values() if not (r.watchers or r.busy or self.bots.busy(r))]
        idle.sort(key=lambda room: room.last_used, reverse=True)
        for rank, room in enumerate(idle):
            seconds = FINISHED_SECONDS if room.gone or room.table.over else self.house.idle_seconds
            if rank >= self.house.most_idle or now - room.last_used > seconds:
                del self._kept[room.table.id]

    async def _load(self, id: str) -> Room:
        try:
            stored = await self.store.table(id) if TABLE_ID.fullmatch(id) else None
            if stored is None:
                raise no_such_table()
            is_long = len(stored[1]) > LONG_REPLAY
            return self._admit(
                await asyncio.to_thread(replay, id, *stored) if is_long else replay(id, *stored)
            )
        except Refusal as refusal:
            if refusal.code == "damaged":
                log.error("Table %s: %s", id, refusal.message)
            raise

    async def _open(self, id: str, setup: Setup, events: list[Event]) -> Table:
        most = self._quota.most
        if await self._quota.is_full():
            raise Refusal("too_many", f"This server has reached its limit of {most} tables.")
        events = events + opening.start_if_full(replay(id, setup, events))
        await self.store.create(id, setup, events)
        self._quota.add(1)
        return self._admit(replay(id, setup, events), own=True).table

    def _admit(self, table: Table, own: bool = False) -> Room:
        # Another request may have opened it while this one was reading.
        room = self._rooms.get(table.id)
        if room is None or room.gone:
            room = self._rooms[table.id] = self._kept[table.id] = Room(table, self)
            room.wrote_last = own
            self.bots.wake(room)
        return room
