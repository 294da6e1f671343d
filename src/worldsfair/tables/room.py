"""A table in memory: one change at a time, on disk before anyone hears of it."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol

from worldsfair.tables.errors import no_such_table
from worldsfair.tables.store import Conflict, Store
from worldsfair.tables.table import Event, Table

Command = Callable[[Table], list[Event]]


class Watcher(Protocol):
    seat: int | None
    at_page: bool
    """Whether it is a page with a person looking at it, rather than a program."""

    def table_changed(self) -> None:
        """Must not wait: a slow watcher may hold up nobody."""


class Room:
    def __init__(
        self, table: Table, store: Store, on_change: Callable[["Room"], None], absent_seconds: float
    ) -> None:
        self.table = table
        self.watchers: set[Watcher] = set()
        self.last_used = time.monotonic()
        self.behind = False
        """A write failed, and may have reached the disk all the same."""
        self.deleted = False
        self._absent_seconds = absent_seconds
        self._opened = self.last_used
        self._last_seen: dict[int | None, float] = {}
        self._store = store
        self._on_change = on_change
        self._lock = asyncio.Lock()

    @property
    def online(self) -> set[int | None]:
        return {watcher.seat for watcher in self.watchers}

    def saw(self, seat: int | None) -> None:
        self.last_used = self._last_seen[seat] = time.monotonic()

    def patience(self, seat: int) -> float | None:
        """None while the seat is connected; else how long its player still has to come back."""
        if seat in self.online:
            return None
        return self._last_seen.get(seat, self._opened) + self._absent_seconds - time.monotonic()

    def enter(self, watcher: Watcher) -> None:
        self.watchers.add(watcher)
        self._tell_watchers()

    def leave(self, watcher: Watcher) -> None:
        self.watchers.discard(watcher)
        self.saw(watcher.seat)
        self._tell_watchers()

    async def do(self, command: Command) -> list[Event]:
        # Shielded: a caller that hangs up between the commit and the change in memory must not part them.
        return await asyncio.shield(self._do(command))

    async def delete(self, check: Callable[[Table], None]) -> None:
        async with self._lock:
            check(self.table)
            await self._store.delete(self.table.id)
            self.deleted = True
            self._tell_watchers()

    async def _do(self, command: Command) -> list[Event]:
        async with self._lock:
            self.last_used = time.monotonic()
            while True:
                if self.behind:
                    await self._catch_up()
                if self.deleted:
                    raise no_such_table()
                events = command(self.table)
                if not events:
                    return events
                self.behind = True
                try:
                    await self._store.append(self.table.id, self.table.events, events)
                except Conflict:
                    continue
                self._adopt(events)
                return events

    async def _catch_up(self) -> None:
        events = await self._store.events(self.table.id, since=self.table.events)
        if not events and not await self._store.has_table(self.table.id):
            self.deleted = True
            self._tell_watchers()
        self._adopt(events)

    def _adopt(self, events: list[Event]) -> None:
        for event in events:
            self.table.apply(event)
        self.behind = False
        if events:
            self._tell_watchers()
            self._on_change(self)

    def _tell_watchers(self) -> None:
        for watcher in tuple(self.watchers):
            watcher.table_changed()
