"""One thread writes. Whatever arrives while a commit is under way shares the next one."""

import asyncio
import time
from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain
from typing import NamedTuple

from sqlalchemy import Connection, Engine, Executable
from sqlalchemy.exc import IntegrityError

from worldsfair.tables import metrics
from worldsfair.tables.store.database import alone
from worldsfair.tables.store.failures import attempt
from worldsfair.tables.store.threads import Threads

ROWS_A_STATEMENT = 300

COMMITS = metrics.timer("commit_seconds", "How long each shared commit took.")
EVENTS = metrics.counter("events", "Moves, chat and changes of seat that reached the disk.")

EventRow = tuple[str, int, str]
Announce = Callable[[Connection, list[str]], None]


class Conflict(Exception):
    """A row with that key is there already, or the table is gone."""


class Write(NamedTuple):
    """All of it or none."""

    table: str | None
    """The table that other servers must hear of."""
    events: Sequence[EventRow] = ()
    first: Sequence[Executable] = ()


class Writer:
    def __init__(self, engine: Engine, announce: Announce | None) -> None:
        self._engine, self._announce = engine, announce
        self._thread = Threads("writer", 1)
        self._waiting: dict[asyncio.Future[None], Write] = {}
        self._flushing: asyncio.Task[None] | None = None

    def write(self, write: Write) -> asyncio.Future[None]:
        """Done once it is on disk. After any failure but a Conflict, it may be there all the same."""
        loop = asyncio.get_running_loop()
        done = loop.create_future()
        self._waiting[done] = write
        if self._flushing is None:
            self._flushing = loop.create_task(self._flush())
        return done

    def stop(self, seconds: float) -> None:
        self._thread.stop(seconds)

    async def _flush(self) -> None:
        try:
            while self._waiting:
                batch, self._waiting = self._waiting, {}
                outcomes: Sequence[Exception | None]
                try:
                    outcomes = await attempt(self._thread, partial(self._commit, list(batch.values())))
                except Exception as error:
                    outcomes = [error] * len(batch)
                for done, failure in zip(batch, outcomes, strict=True):
                    if done.cancelled():
                        continue
                    if failure:
                        done.set_exception(failure)
                    else:
                        done.set_result(None)
        finally:
            self._flushing = None

    def _commit(self, writes: list[Write]) -> list[Conflict | None]:
        began = time.perf_counter()
        rows = [row for write in writes for row in write.events]
        first = [statement for write in writes for statement in write.first]
        try:
            if first or self._announce or len(rows) > ROWS_A_STATEMENT:
                with self._engine.begin() as connection:
                    for statement in first:
                        connection.execute(statement)
                    _insert(connection, rows)
                    if self._announce:
                        self._announce(connection, [write.table for write in writes if write.table])
            else:
                # Each call into SQLite gives up the interpreter and must queue for it again, so make one.
                with alone(self._engine) as connection:
                    _insert(connection, rows)
        except IntegrityError:
            if len(writes) == 1:
                return [Conflict()]
            # One table's conflict must not fail the others.
            half = len(writes) // 2
            return self._commit(writes[:half]) + self._commit(writes[half:])
        COMMITS.observe(time.perf_counter() - began)
        EVENTS.inc(len(rows))
        return [None] * len(writes)


def _insert(connection: Connection, rows: list[EventRow]) -> None:
    # Every server takes the keys in the same order, so two commits cannot deadlock.
    rows.sort()
    marks = "(?,?,?)" if connection.dialect.name == "sqlite" else "(%s,%s,%s)"
    for start in range(0, len(rows), ROWS_A_STATEMENT):
        some = rows[start : start + ROWS_A_STATEMENT]
        statement = f"INSERT INTO events (table_id, number, body) VALUES {','.join([marks] * len(some))}"
        connection.exec_driver_sql(statement, tuple(chain.from_iterable(some)))
