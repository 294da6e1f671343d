"""Keeps this server's rooms in step with the other servers that share its database."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import partial

from sqlalchemy import Connection

from worldsfair.tables import commit
from worldsfair.tables.cluster import sightings
from worldsfair.tables.cluster.notices import Notices
from worldsfair.tables.cluster.sightings import Sighting
from worldsfair.tables.errors import Refusal
from worldsfair.tables.room import Room
from worldsfair.tables.store import Store
from worldsfair.tables.store.notifier import Topic

SWEEP_SECONDS = 3
# A server that has missed this many seconds of sweeps is taken for dead, and its sockets with it.
EXPIRY_SECONDS = 10
GATHER_SECONDS = 0.05


class Peers:
    def __init__(self, store: Store, rooms: Mapping[str, Room]) -> None:
        self._store, self._rooms, self._server = store, rooms, store.notifier.server
        self._notices = Notices(store.engine, self._server)
        self._to_report: set[Room] = set()
        self._to_look_at: set[Room] = set()
        self._sweep_at = self._forget_at = 0.0
        self._alarm = asyncio.Event()

    def visited(self, room: Room) -> None:
        self._to_report.add(room)
        self._alarm.set()

    async def look_at(self, rooms: Iterable[Room]) -> None:
        """Learns who is at these tables on other servers."""
        by_id = {room.table.id: room for room in rooms}
        if not by_id:
            return
        found = await self._store.run(partial(sightings.read, server=self._server, tables=[*by_id]))
        now = time.monotonic()
        at: defaultdict[str, list[Sighting]] = defaultdict(list)
        for sighting in sorted(found, key=lambda sighting: -sighting.age):
            at[sighting.table].append(sighting)
        for id, room in by_id.items():
            online = frozenset(s.seat for s in at[id] if s.online and s.age < EXPIRY_SECONDS)
            if room.presence.heard(online, {s.seat: now - s.age for s in at[id]}):
                room.tell_watchers()

    async def run(self) -> None:
        """Until cancelled."""
        call = asyncio.get_running_loop().call_soon_threadsafe
        self._notices.listen(lambda topic, ids: call(self._hear, topic, ids), lambda: call(self._connected))
        try:
            while True:
                with suppress(TimeoutError):
                    async with asyncio.timeout(self._sweep_at - time.monotonic()):
                        await self._alarm.wait()
                await asyncio.sleep(GATHER_SECONDS)
                self._alarm.clear()
                # The store has logged it, and the next sweep makes up for it.
                with suppress(Refusal):
                    await self._exchange()
        finally:
            self._notices.stop()

    async def say_goodbye(self) -> None:
        with suppress(Refusal, TimeoutError):
            await asyncio.wait_for(self._report(self._to_report, aloud=True), 1)

    def _hear(self, topic: Topic, tables: list[str]) -> None:
        for room in filter(None, map(self._rooms.get, tables)):
            if topic == "events":
                commit.refresh_soon(room)
            else:
                self._to_look_at.add(room)
                self._alarm.set()

    def _connected(self) -> None:
        for room in self._rooms.values():
            room.presence.start_over()
        self._sweep_at = 0
        self._alarm.set()

    async def _exchange(self) -> None:
        to_report, self._to_report = self._to_report, set()
        to_look_at, self._to_look_at = self._to_look_at, set()
        if due := time.monotonic() >= self._sweep_at:
            self._sweep_at = time.monotonic() + SWEEP_SECONDS
        await self._report(to_report, aloud=True)
        await self.look_at(to_look_at)
        if due:
            await self._sweep()

    async def _sweep(self) -> None:
        """Makes up for any notice that was missed, and shows that this server is alive."""
        rooms = {id: room for id, room in self._rooms.items() if not room.gone}
        lengths = await self._store.lengths(list(rooms))
        for id, room in rooms.items():
            if id not in lengths or lengths[id] > room.table.events:
                commit.refresh_soon(room)
        watched = [room for room in rooms.values() if room.watchers]
        await self._report(watched, aloud=False)
        await self.look_at(watched)
        if time.monotonic() >= self._forget_at:
            self._forget_at = time.monotonic() + sightings.FORGET_AFTER_SECONDS
            await self._store.run(lambda connection: connection.execute(sightings.FORGET))

    async def _report(self, rooms: Iterable[Room], aloud: bool) -> None:
        now = time.monotonic()
        seen = [
            Sighting(room.table.id, seat, seat in room.presence.here, now - at)
            for room in rooms
            for seat, at in (room.presence.last_seen | dict.fromkeys(room.presence.here, now)).items()
        ]

        def report(connection: Connection) -> None:
            sightings.report(connection, self._server, seen)
            if aloud:
                self._store.notifier.send(connection, list({sighting.table for sighting in seen}), "presence")

        if seen:
            await self._store.run(report)
