"""The tables that this server holds in memory. Each is read from the store when it is first asked for."""

import asyncio
import itertools
import logging
import re
import time
from contextlib import suppress
from weakref import WeakValueDictionary

from worldsfair.core.messages import Message
from worldsfair.tables import commit, metrics
from worldsfair.tables.background import Background
from worldsfair.tables.bots.runner import BotRunner
from worldsfair.tables.cluster.peers import Peers
from worldsfair.tables.commands import waiting
from worldsfair.tables.config import TableSettings
from worldsfair.tables.errors import Refusal, bad_token, no_such_table
from worldsfair.tables.room import Room
from worldsfair.tables.store import Store
from worldsfair.tables.store.store import IDS_A_QUERY
from worldsfair.tables.table import Table, replay
from worldsfair.tables.tokens import rematch_id

TABLE_ID = re.compile(r"[0-9a-f]{24}")
TIDY_SECONDS = 1
TURNS_TO_A_CHECK_OF_KEYS = 5
FINISHED_SECONDS = 1
# How long after it failed a write might still land.
DOUBT_SECONDS = 60
LONG_REPLAY = 500
REMATCHES_SOUGHT = 10
REPLAYS = Background("replay")

IN_MEMORY = metrics.gauge("tables_in_memory", "Tables that this server holds in memory.")

log = logging.getLogger(__name__)


class Rooms:
    def __init__(self, store: Store, settings: TableSettings, bots: BotRunner) -> None:
        self.store, self.settings, self.bots = store, settings, bots
        self.serving_since = time.time()
        self._kept: dict[str, Room] = {}
        # A request may still hold a room that has been let go, and one table must never have two.
        self._rooms: WeakValueDictionary[str, Room] = WeakValueDictionary()
        self._loading: dict[str, asyncio.Task[Room]] = {}
        self._doubted: dict[Room, float] = {}
        self._peers = Peers(store, self._rooms) if store.shared else None
        IN_MEMORY.set_function(self._rooms.__len__)

    async def run(self) -> None:
        """Until cancelled."""
        await asyncio.gather(self._tidy(), self._peers.run() if self._peers else self._follow_deletions())

    async def say_goodbye(self) -> None:
        if self._peers:
            await self._peers.say_goodbye()

    async def get(self, id: str) -> Room:
        """As it is now, whichever server changed it last."""
        room = self._rooms.get(id)
        if room is None or room.gone:
            room = await self._load_once(id)
        self._kept[id] = room
        room.last_used = time.monotonic()
        if self._peers or room.behind:
            await commit.refresh(room)
        if self._peers:
            await self._peers.look_at([room])
        room.check_open()
        return room

    def admit(self, table: Table, own: bool = False) -> Room:
        # Another request may have opened it while this one was reading.
        room = self._rooms.get(table.id)
        if room is None or room.gone:
            room = self._rooms[table.id] = self._kept[table.id] = Room(table, self)
            room.wrote_last = own
            if table.clock:
                table.clock.serving_since = self.serving_since
            self.on_change(room)
        return room

    async def drop_revoked(self) -> None:
        """Closes the sockets whose key has been replaced or forgotten."""
        keyed = [(w, w.revocable) for room in self._kept.values() for w in room.watchers if w.revocable]
        for some in (keyed[start : start + IDS_A_QUERY] for start in range(0, len(keyed), IDS_A_QUERY)):
            alive = await self.store.players.meanings([hash for _, hash in some])
            for watcher, hash in some:
                if hash not in alive:
                    watcher.end(bad_token())

    def after_outage(self) -> None:
        self.serving_since = time.time()
        for room in list(self._rooms.values()):
            if room.table.clock:
                room.table.clock.serving_since = self.serving_since
                room.tell_watchers()

    def on_change(self, room: Room) -> None:
        if room.table.prepared and waiting.ready(room.table) is not None:
            commit.submit(room, waiting.play_prepared, lambda _: None)
        self.bots.wake(room)

    def on_visit(self, room: Room) -> None:
        if self._peers:
            self._peers.visited(room)

    def on_failed_write(self, room: Room) -> None:
        self._doubted[room] = time.monotonic() + DOUBT_SECONDS

    async def _tidy(self) -> None:
        for turn in itertools.count(1):
            await asyncio.sleep(TIDY_SECONDS)
            now = time.monotonic()
            self._doubted = {room: until for room, until in self._doubted.items() if until > now}
            for room in self._doubted:
                commit.refresh_soon(room)
            self._evict(now)
            # Another server, or the operator, may have done it.
            if turn % TURNS_TO_A_CHECK_OF_KEYS == 0:
                with suppress(Refusal):
                    await self.drop_revoked()

    async def _follow_deletions(self) -> None:
        """The operator's. On PostgreSQL they come as any other server's do."""
        async for _ in self.store.deletions():
            rooms = dict(self._rooms)
            try:
                left = await self.store.lengths(list(rooms))
            except Refusal:
                left = {}
            for id in rooms.keys() - left.keys():
                commit.refresh_soon(rooms[id])
            rooms.clear()

    def _evict(self, now: float) -> None:
        idle = [r for r in self._kept.values() if not (r.watchers or r.queue.busy or self.bots.busy(r))]
        idle.sort(key=lambda room: room.last_used, reverse=True)
        for rank, room in enumerate(idle):
            seconds = FINISHED_SECONDS if room.gone or room.table.over else self.settings.idle_seconds
            if rank >= self.settings.max_idle_tables or now - room.last_used > seconds:
                del self._kept[room.table.id]

    async def _load_once(self, id: str) -> Room:
        """However many callers are waiting for it."""

        def done(task: asyncio.Task[Room]) -> None:
            del self._loading[id]
            # Or asyncio would log a refusal whose callers have all gone.
            task.cancelled() or task.exception()

        if id not in self._loading:
            self._loading[id] = asyncio.create_task(self._load(id))
            self._loading[id].add_done_callback(done)
        return await asyncio.shield(self._loading[id])

    async def _load(self, id: str) -> Room:
        if not TABLE_ID.fullmatch(id):
            raise no_such_table()
        try:
            stored = await self.store.table(id)
            if stored is None:
                raise await self._missing(id)
            is_long = len(stored[1]) > LONG_REPLAY
            return self.admit(await REPLAYS.run(replay, id, *stored) if is_long else replay(id, *stored))
        except Refusal as refusal:
            if refusal.code == "damaged":
                log.error("Table %s: %s", id, refusal.message)
            raise

    async def _missing(self, id: str) -> Refusal:
        """Those who were away when a finished table was deleted must still find its rematch."""
        ids = [rematch_id(id, number) for number in range(REMATCHES_SOUGHT)]
        for rematch in sorted(await self.store.lengths(ids), key=ids.index, reverse=True):
            return Refusal(
                "not_found",
                Message(
                    "deleted_after_rematch",
                    "This table has been deleted, but it has a rematch.",
                    rematch=rematch,
                ),
            )
        return no_such_table()
