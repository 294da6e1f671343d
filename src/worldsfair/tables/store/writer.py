"""One thread writes. Whatever arrives while a commit is under way shares the next one."""

import queue
import threading
from concurrent.futures import Future
from typing import Any, NamedTuple

from sqlalchemy import Engine
from sqlalchemy.exc import IntegrityError

from worldsfair.tables.store.schema import metadata

Rows = dict[str, list[dict[str, Any]]]
"""By the name of their SQL table."""


class Conflict(Exception):
    """A row with that key is there already."""


class Write(NamedTuple):
    rows: Rows
    done: Future[None]


class Writer:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._waiting: queue.SimpleQueue[Write | None] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._run, name="writer", daemon=True)
        self._thread.start()

    def insert(self, rows: Rows) -> Future[None]:
        """All of the rows or none. The future is done once they are on disk."""
        write = Write(rows, Future())
        write.done.set_running_or_notify_cancel()
        self._waiting.put(write)
        return write.done

    def stop(self) -> None:
        self._waiting.put(None)
        self._thread.join()

    def _run(self) -> None:
        while True:
            batch = [self._waiting.get()]
            while not self._waiting.empty():
                batch.append(self._waiting.get())
            if writes := [write for write in batch if write]:
                self._commit(writes)
            if len(writes) < len(batch):
                return

    def _commit(self, writes: list[Write]) -> None:
        try:
            with self._engine.begin() as connection:
                for table in metadata.sorted_tables:
                    if rows := [row for write in writes for row in write.rows.get(table.name, ())]:
                        connection.execute(table.insert(), rows)
        except IntegrityError:
            if len(writes) == 1:
                writes[0].done.set_exception(Conflict())
                return
            # One table's conflict must not fail the others.
            for write in writes:
                self._commit([write])
        except Exception as error:
            for write in writes:
                write.done.set_exception(error)
        else:
            for write in writes:
                write.done.set_result(None)
