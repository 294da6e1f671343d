"""One thread writes. Whatever arrives while a commit is under way shares the next one."""

import asyncio
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial
from typing import NamedTuple

import orjson
from sqlalchemy import Connection, Engine
from sqlalchemy.exc import IntegrityError

from worldsfair.tables import metrics
from worldsfair.tables.store.database import alone
from worldsfair.tables.store.failures import Health
from worldsfair.tables.store.threads import Threads

WORTH_A_COMMIT = 25
# Any number of rows, as one JSON value, in one statement that is prepared once.
INSERT = {
    "sqlite": """
        INSERT INTO events (table_id, number, body, stored)
        SELECT json_extract(value, '$[0]'), json_extract(value, '$[1]'), json_extract(value, '$[2]'), ?
        FROM json_each(?)
    """,
    "postgresql": """
        INSERT INTO events (table_id, number, body, stored)
        SELECT value ->> 0, (value ->> 1)::int, value ->> 2, %s FROM json_array_elements(%s::json)
    """,
}

COMMITS = metrics.timer("commit_seconds", "How long each shared commit took.")
EVENTS = metrics.counter("events", "Moves, chat and changes of seat that reached the disk.")

EventRow = tuple[str, int, str]
Step = Callable[[Connection], object]
"""It begins with a write: SQLite does not wait for its turn once a transaction has read."""
Announce = Callable[[Connection, list[str]], None]


class Conflict(Exception):
    """A row with that key is there already, or the table is gone."""


class Write(NamedTuple):
    """All of it or none."""

    table: str | None
    """The table that other servers must hear of."""
    events: Sequence[EventRow] = ()
    first: Sequence[Step] = ()


class Writer:
    def __init__(self, engine: Engine, health: Health, announce: Announce | None) -> None:
        self._engine, self._health, self._announce = engine, health, announce
        self._thread = Threads("writer", 1)
        self._waiting: dict[asyncio.Future[None], Write] = {}
        self._committing: asyncio.Task[None] | None = None

    def write(self, write: Write) -> asyncio.Future[None]:
        """Done once it is on disk. After any failure but a Conflict, it may be there all the same."""
        loop = asyncio.get_running_loop()
        done = loop.create_future()
        self._waiting[done] = write
        if len(self._waiting) == 1:
            loop.call_soon(self._begin)
        elif len(self._waiting) == WORTH_A_COMMIT:
            # In a burst, the disk works on the first moves while the rest are being checked.
            self._begin()
        return done

    def stop(self, seconds: float) -> None:
        self._thread.stop(seconds)

    def _begin(self) -> None:
        if self._waiting and self._committing is None:
            batch, self._waiting = self._waiting, {}
            commit = self._thread.submit(partial(self._commit, list(batch.values())))
            self._committing = asyncio.create_task(self._finish(list(batch), commit))

    async def _finish(
        self, waiters: list[asyncio.Future[None]], commit: Future[list[Conflict | None]]
    ) -> None:
        outcomes: Sequence[Exception | None]
        try:
            outcomes = await self._health.outcome_of(commit, writes=True)
        except Exception as error:
            outcomes = [error] * len(waiters)
        finally:
            self._committing = None
        self._begin()
        for done, failure in zip(waiters, outcomes, strict=True):
            if done.cancelled():
                continue
            if failure:
                done.set_exception(failure)
            else:
                done.set_result(None)

    def _commit(self, writes: list[Write]) -> list[Conflict | None]:
        began = time.perf_counter()
        rows = [row for write in writes for row in write.events]
        # Rows are locked in the same order by every server.
        first = [
            step for write in sorted(writes, key=lambda write: write.table or "") for step in write.first
        ]
        try:
            if first or self._announce:
                with self._engine.begin() as connection:
                    for step in first:
                        step(connection)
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
    if rows:
        values = int(time.time()), orjson.dumps(rows).decode()
        connection.exec_driver_sql(INSERT[connection.dialect.name], values)
