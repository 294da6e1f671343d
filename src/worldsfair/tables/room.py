"""A table in memory, with those who watch it. `commit` changes it."""

import logging
import time
from typing import Protocol

from worldsfair.tables.config import TableSettings
from worldsfair.tables.errors import Refusal
from worldsfair.tables.job_queue import JobQueue
from worldsfair.tables.payloads import Payloads
from worldsfair.tables.presence import Presence
from worldsfair.tables.store import Store
from worldsfair.tables.table import Table

log = logging.getLogger(__name__)


class Watcher(Protocol):
    seat: int | None
    at_page: bool
    """Whether it is a page with a person looking at it, rather than a program."""
    revocable: str | None
    """The hash of the key or spare token that it came with, if it did."""

    def end(self, error: Exception) -> None: ...

    def table_changed(self) -> None:
        """Must not wait: a slow watcher may hold up nobody."""


class RoomOwner(Protocol):
    store: Store
    settings: TableSettings

    def on_change(self, room: "Room") -> None: ...

    def on_visit(self, room: "Room") -> None:
        """A seat came, went or called."""

    def on_failed_write(self, room: "Room") -> None:
        """It may have reached the disk all the same."""


class Room:
    def __init__(self, table: Table, owner: RoomOwner) -> None:
        self.table, self.owner = table, owner
        self.queue = JobQueue()
        self.payloads = Payloads(table)
        self.presence = Presence(owner.settings.absent_seconds)
        self.watchers: dict[Watcher, None] = {}
        """Oldest first."""
        self.last_used = time.monotonic()
        self.behind = False
        """The store may hold events that the table lacks."""
        self.refreshing = False
        self.gone: Refusal | None = None
        """Why nothing more can be done here: the table was deleted, or is damaged."""
        self.wrote_last = False
        """Whether the latest event came through this server."""

    def check_open(self) -> None:
        if self.gone:
            raise Refusal(self.gone.code, self.gone.message)

    def close(self, why: Refusal) -> None:
        if why.code == "damaged":
            log.error("Table %s: %s", self.table.id, why.message)
        self.gone = why
        self.tell_watchers()

    def saw(self, seat: int | None) -> None:
        self.last_used = time.monotonic()
        if seat is not None:
            self.presence.saw(seat)
            self.owner.on_visit(self)

    def enter(self, watcher: Watcher) -> None:
        self.watchers[watcher] = None
        if self.count_watchers():
            self.tell_watchers()
        else:
            watcher.table_changed()

    def leave(self, watcher: Watcher) -> None:
        self.watchers.pop(watcher, None)
        self.last_used = time.monotonic()
        if self.count_watchers():
            self.tell_watchers()

    def tell_watchers(self) -> None:
        for watcher in tuple(self.watchers):
            watcher.table_changed()
        self.payloads.forget_last_diff()

    def count_watchers(self) -> bool:
        """Says whether that changed who is online."""
        before = self.presence.here.keys()
        changed = self.presence.connected([w.seat for w in self.watchers if w.seat is not None])
        if before != self.presence.here.keys():
            self.owner.on_visit(self)
        return changed
