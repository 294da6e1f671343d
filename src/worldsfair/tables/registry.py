"""All the tables of one server. Each is read from the store when it is first asked for."""

import asyncio
import itertools
import logging
import re
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from weakref import WeakValueDictionary

from worldsfair.core.checks import brief
from worldsfair.core.messages import Message
from worldsfair.tables import commit, metrics
from worldsfair.tables.alarms import Alarms
from worldsfair.tables.background import Background
from worldsfair.tables.bots.advising import Advising
from worldsfair.tables.bots.asking import Asker
from worldsfair.tables.bots.coaching import Coaching
from worldsfair.tables.bots.language_model import ChatClient
from worldsfair.tables.bots.runner import BotRunner
from worldsfair.tables.cluster.peers import Peers
from worldsfair.tables.commands import opening, waiting
from worldsfair.tables.config import Extras, TableSettings
from worldsfair.tables.decks.catalogue import Catalogue, no_such_deck
from worldsfair.tables.errors import Refusal, bad_token, no_such_table
from worldsfair.tables.events import Event, Setup
from worldsfair.tables.players.accounts import Accounts
from worldsfair.tables.players.groups import Groups
from worldsfair.tables.players.push import Pusher
from worldsfair.tables.quotas import Quota
from worldsfair.tables.room import Room
from worldsfair.tables.store import Conflict, Store
from worldsfair.tables.store.store import IDS_A_QUERY
from worldsfair.tables.table import Table, replay
from worldsfair.tables.tokens import hashed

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


class Registry:
    def __init__(self, store: Store, settings: TableSettings, extras: Extras) -> None:
        self.store, self.settings, self.extras = store, settings, extras
        self.decks = Catalogue(store, settings.limit(settings.max_pictures))
        self.language_model = ChatClient(settings) if settings.llm_url else None
        self._asker = Asker(self.decks, settings, self.language_model)
        self.bots = BotRunner(self._asker, settings, extras.bots, store.shared)
        self.advising = Advising(self._asker)
        self.coaching = Coaching()
        self.accounts, self.groups = Accounts(store, settings.limit(settings.max_players)), Groups(store)
        self.pusher = Pusher(store, settings, self.room)
        self.alarms = Alarms(store, self.room, self._after_outage)
        self._kept: dict[str, Room] = {}
        # A request may still hold a room that has been let go, and one table must never have two.
        self._rooms: WeakValueDictionary[str, Room] = WeakValueDictionary()
        self._loading: dict[str, asyncio.Task[Room]] = {}
        self._doubted: dict[Room, float] = {}
        self._quota = Quota(settings.limit(settings.max_tables), partial(store.count, "tables"))
        self._peers = Peers(store, self._rooms) if store.shared else None
        self._tasks: list[asyncio.Task[None]] = []
        IN_MEMORY.set_function(self._rooms.__len__)

    def start(self) -> None:
        self._tasks += map(asyncio.create_task, (self._tidy(), self.alarms.run(), self.pusher.run()))
        if self._peers:
            self._tasks.append(asyncio.create_task(self._peers.run()))
        else:
            self._tasks.append(asyncio.create_task(self._follow_deletions()))

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        self.decks.close()
        await self.bots.stop()
        await self._asker.stop()
        if self.language_model:
            await self.language_model.close()
        await self.coaching.stop()
        if self._peers:
            await self._peers.say_goodbye()

    async def create(self, request: opening.TableRequest) -> Table:
        kind = request.kind
        deck = await self.decks.for_new_table(kind, request.deck) if kind.decks or request.deck else None
        edition = self.extras.editions.get((kind.name, request.edition or ""))
        if request.edition and edition is None:
            raise Refusal(
                "not_found",
                Message(
                    "no_such_edition",
                    "There is no edition {name} on this server.",
                    name=brief(request.edition),
                ),
            )
        setup = opening.set_up(request, deck, edition, self.extras.bots)
        try:
            return await self._open(secrets.token_hex(12), setup, [])
        except Conflict:
            raise no_such_deck(request.deck or "") from None

    async def has_rematch(self, table: Table) -> bool:
        """False again once it has been deleted."""
        return bool(table.rematches and await self.store.lengths(table.rematches[-1:]))

    async def open_rematch(self, table: Table, number: int) -> str:
        """Asking twice makes one."""
        id = _rematch_id(table.id, number)
        with suppress(Conflict):
            await self._open(id, *opening.set_up_again(table))
        return id

    async def delete(self, room: Room, check: Callable[[Table], None]) -> None:
        await commit.delete(room, check)
        self._quota.add(-1)

    async def room(self, id: str) -> Room:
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

    async def drop_revoked(self) -> None:
        """Closes the sockets whose key has been replaced or forgotten."""
        keyed = [(w, w.revocable) for room in self._kept.values() for w in room.watchers if w.revocable]
        for some in (keyed[start : start + IDS_A_QUERY] for start in range(0, len(keyed), IDS_A_QUERY)):
            alive = await self.store.players.meanings([hash for _, hash in some])
            for watcher, hash in some:
                if hash not in alive:
                    watcher.end(bad_token())

    def on_change(self, room: Room) -> None:
        if room.table.prepared and waiting.ready(room.table) is not None:
            commit.submit(room, waiting.play_prepared, lambda _: None)
        self.bots.wake(room)

    def on_visit(self, room: Room) -> None:
        if self._peers:
            self._peers.visited(room)

    def on_failed_write(self, room: Room) -> None:
        self._doubted[room] = time.monotonic() + DOUBT_SECONDS

    def _after_outage(self) -> None:
        for room in list(self._rooms.values()):
            if room.table.clock:
                room.table.clock.serving_since = self.alarms.serving_since
                room.tell_watchers()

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
            return self._admit(await REPLAYS.run(replay, id, *stored) if is_long else replay(id, *stored))
        except Refusal as refusal:
            if refusal.code == "damaged":
                log.error("Table %s: %s", id, refusal.message)
            raise

    async def _missing(self, id: str) -> Refusal:
        """Those who were away when a finished table was deleted must still find its rematch."""
        ids = [_rematch_id(id, number) for number in range(REMATCHES_SOUGHT)]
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

    async def _open(self, id: str, setup: Setup, events: list[Event]) -> Table:
        if await self._quota.is_full():
            raise Refusal(
                "too_many",
                Message(
                    "too_many_tables",
                    "This server has reached its limit of {most} tables.",
                    most=self.settings.max_tables,
                ),
            )
        table = replay(id, setup, [])
        table.stamp(events)
        table.apply(events)
        if not table.seating.of_kind("open"):
            events = [*events, opening.start_event(table)]
            table.stamp(events[-1:])
            table.apply(events[-1:])
        await self.store.create(id, setup, events, table.is_listed)
        self._quota.add(1)
        room = self._admit(table, own=True)
        if table.is_listed:
            with suppress(Refusal):
                await commit.summarise(room)
        return room.table

    def _admit(self, table: Table, own: bool = False) -> Room:
        # Another request may have opened it while this one was reading.
        room = self._rooms.get(table.id)
        if room is None or room.gone:
            room = self._rooms[table.id] = self._kept[table.id] = Room(table, self)
            room.wrote_last = own
            if table.clock:
                table.clock.serving_since = self.alarms.serving_since
            self.on_change(room)
        return room


def _rematch_id(table: str, number: int) -> str:
    """Whoever can watch a table is shown its rematch, so the id need hold no other secret."""
    return hashed(f"rematch {number} of {table}")[:24]
