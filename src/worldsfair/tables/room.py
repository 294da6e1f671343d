"""A table in memory: one change at a time, on disk before anyone hears of it."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Protocol

from worldsfair.tables import quotas
from worldsfair.tables.config import House
from worldsfair.tables.errors import Refusal, no_such_table
from worldsfair.tables.payloads import States
from worldsfair.tables.presence import Presence
from worldsfair.tables.store import Conflict, Store
from worldsfair.tables.table import Event, Table, catch_up

Command = Callable[[Table], list[Event]]
Outcome = list[Event] | Exception
Reply = Callable[[Outcome], None]
Job = Callable[[], Awaitable[list[Event]]]

log = logging.getLogger(__name__)


class Watcher(Protocol):
    seat: int | None
    at_page: bool
    """Whether it is a page with a person looking at it, rather than a program."""

    def table_changed(self) -> None:
        """Must not wait: a slow watcher may hold up nobody."""


class Keeper(Protocol):
    """Whoever keeps the rooms."""

    store: Store
    house: House

    def changed(self, room: "Room") -> None: ...

    def visited(self, room: "Room") -> None:
        """A seat came, went or called."""

    def doubt(self, room: "Room") -> None:
        """A write failed, and may have reached the disk all the same."""


class Room:
    def __init__(self, table: Table, keeper: Keeper) -> None:
        self.table = table
        self.states = States(table)
        self.presence = Presence(keeper.house.absent_seconds)
        self.watchers: dict[Watcher, None] = {}
        """Oldest first."""
        self.last_used = time.monotonic()
        self.behind = False
        """The store may hold events that the table lacks."""
        self.gone: Refusal | None = None
        """Why nothing more can be done here: the table was deleted, or is damaged."""
        self.wrote_last = False
        """Whether the latest event came through this server."""
        self._keeper, self._store = keeper, keeper.store
        self._jobs: list[tuple[Job, Reply]] = []
        self._working: asyncio.Task[None] | None = None

    @property
    def busy(self) -> bool:
        return self._working is not None

    def check_open(self) -> None:
        if self.gone:
            raise Refusal(self.gone.code, self.gone.message)

    def saw(self, seat: int | None) -> None:
        self.last_used = time.monotonic()
        if seat is not None:
            self.presence.saw(seat)
            self._keeper.visited(self)

    def enter(self, watcher: Watcher) -> None:
        self.watchers[watcher] = None
        if self._count_heads():
            self.tell_watchers()
        else:
            watcher.table_changed()

    def leave(self, watcher: Watcher) -> None:
        self.watchers.pop(watcher, None)
        self.last_used = time.monotonic()
        if self._count_heads():
            self.tell_watchers()

    def submit(self, command: Command, reply: Reply) -> None:
        """Commands run in the order of their arrival, whether or not their sender is still there."""
        self._queue(partial(self._obey, command), reply)

    async def do(self, command: Command) -> list[Event]:
        return await self._wait_for(partial(self._obey, command))

    async def delete(self, check: Callable[[Table], None]) -> None:
        await self._wait_for(partial(self._delete, check))

    async def refresh(self) -> None:
        await self._wait_for(self._catch_up)

    def refresh_soon(self) -> None:
        """If it fails, the next sweep tries again."""
        if not any(job == self._catch_up for job, _ in self._jobs):
            self._queue(self._catch_up, lambda _: None)

    def tell_watchers(self) -> None:
        for watcher in tuple(self.watchers):
            watcher.table_changed()

    async def _wait_for(self, job: Job) -> list[Event]:
        done: asyncio.Future[Outcome] = asyncio.get_running_loop().create_future()
        self._queue(job, lambda outcome: None if done.cancelled() else done.set_result(outcome))
        if isinstance(outcome := await done, Exception):
            raise outcome
        return outcome

    def _queue(self, job: Job, reply: Reply) -> None:
        self._jobs.append((job, reply))
        if self._working is None:
            self._working = asyncio.get_running_loop().create_task(self._work())

    async def _work(self) -> None:
        try:
            while self._jobs:
                job, reply = self._jobs.pop(0)
                outcome: Outcome
                try:
                    outcome = await job()
                except Exception as error:
                    outcome = error
                reply(outcome)
                if isinstance(outcome, Refusal) and outcome.code == "unavailable":
                    # Or each would take its turn at waiting for a database that does not answer.
                    waiting, self._jobs = self._jobs, []
                    for _, reply in waiting:
                        reply(outcome)
        finally:
            self._working = None

    async def _obey(self, command: Command) -> list[Event]:
        self.last_used = time.monotonic()
        # A write checks itself, by its event's number. Any other answer may rest on old news.
        fresh = self._store.notices is None
        while True:
            if self.behind:
                await self._catch_up()
                fresh = True
            self.check_open()
            try:
                if events := command(self.table):
                    quotas.check_length(self.table, events, self._keeper.house.most_moves)
            except Refusal:
                if fresh:
                    raise
                events = []
            if not events and fresh:
                return events
            if events and await self._written(self._store.append(self.table.id, self.table.events, events)):
                self._adopt(events, own=True)
                return events
            self.behind = True

    async def _delete(self, check: Callable[[Table], None]) -> list[Event]:
        while True:
            await self._catch_up()
            self.check_open()
            check(self.table)
            if await self._written(self._store.delete(self.table.id)):
                self._close(no_such_table())
                return []

    async def _written(self, write: Awaitable[None]) -> bool:
        try:
            await write
        except Conflict:
            return False
        except Exception:
            self.behind = True
            self._keeper.doubt(self)
            raise
        return True

    async def _catch_up(self) -> list[Event]:
        if self.gone:
            return []
        try:
            events = await self._store.events(self.table.id, since=self.table.events)
        except Refusal as refusal:
            if refusal.code == "damaged":
                self._close(refusal)
            raise
        self.behind = False
        if events is None:
            self._close(no_such_table())
        elif events:
            self._adopt(events, own=False)
        return []

    def _adopt(self, events: list[Event], own: bool) -> None:
        changes = self.table.changes
        try:
            catch_up(self.table, events)
        except Refusal as damage:
            self._close(damage)
            raise
        self.wrote_last = own
        self.tell_watchers()
        # Seats close up at the start, so a socket's seat may have a new number.
        if changes != self.table.changes and self._count_heads():
            self.tell_watchers()
        self._keeper.changed(self)

    def _close(self, why: Refusal) -> None:
        if why.code == "damaged":
            log.error("Table %s: %s", self.table.id, why.message)
        self.gone = why
        self.tell_watchers()

    def _count_heads(self) -> bool:
        before = self.presence.here.keys()
        changed = self.presence.connected([w.seat for w in self.watchers if w.seat is not None])
        if before != self.presence.here.keys():
            self._keeper.visited(self)
        return changed
