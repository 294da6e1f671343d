"""PostgreSQL's LISTEN. A notice only says where to look, so one that is lost costs only time."""

import logging
import threading
from collections.abc import Callable
from typing import cast

from sqlalchemy import Engine

from worldsfair.tables.store.database import cause_of
from worldsfair.tables.store.notifier import CHANNEL, Topic

RETRY_SECONDS = 0.5

log = logging.getLogger(__name__)


class Notices:
    def __init__(self, engine: Engine, server: str) -> None:
        self._engine, self._server = engine, server
        self._stopped = threading.Event()

    def listen(self, hear: Callable[[Topic, list[str]], object], connected: Callable[[], object]) -> None:
        """From another thread, calls `hear` with other servers' notices, and `connected` each time."""
        threading.Thread(target=self._listen, args=(hear, connected), name="notices", daemon=True).start()

    def stop(self) -> None:
        self._stopped.set()

    def _listen(self, hear: Callable[[Topic, list[str]], object], connected: Callable[[], object]) -> None:
        import psycopg

        # Not from the pool, to which a connection that listens could never go back.
        settings = self._engine.dialect.create_connect_args(self._engine.url)[1]
        working = True
        while not self._stopped.is_set():
            try:
                with psycopg.connect(**settings, autocommit=True) as connection:
                    connection.execute(f"LISTEN {CHANNEL}")
                    working = True
                    connected()
                    while not self._stopped.is_set():
                        for notice in connection.notifies(timeout=RETRY_SECONDS):
                            words = notice.payload.split()
                            if len(words) > 2 and words[0] != self._server:
                                hear(cast(Topic, words[1]), words[2:])
            except Exception as error:
                if working and not self._stopped.is_set():
                    log.warning("Other servers cannot be heard just now: %s", cause_of(error))
                working = False
                self._stopped.wait(RETRY_SECONDS)
