"""PostgreSQL's LISTEN and NOTIFY. A notice only says where to look, so one that is lost costs only time."""

import logging
import secrets
import threading
from collections.abc import Callable
from typing import Literal, cast

from sqlalchemy import Connection, Engine, func, select

from worldsfair.tables.store.database import cause_of

Topic = Literal["events", "presence"]

CHANNEL = "worldsfair"
# A notice holds 8,000 bytes.
TABLES_A_NOTICE = 100
RETRY_SECONDS = 0.5

log = logging.getLogger(__name__)


class Notices:
    def __init__(self, engine: Engine) -> None:
        self.server = secrets.token_hex(8)
        self._engine = engine
        self._stopped = threading.Event()

    def send(self, connection: Connection, tables: list[str], topic: Topic = "events") -> None:
        """They go out if and when the connection's transaction commits."""
        for start in range(0, len(tables), TABLES_A_NOTICE):
            notice = " ".join([self.server, topic, *tables[start : start + TABLES_A_NOTICE]])
            connection.execute(select(func.pg_notify(CHANNEL, notice)))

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
                            if len(words) > 2 and words[0] != self.server:
                                hear(cast(Topic, words[1]), words[2:])
            except Exception as error:
                if working and not self._stopped.is_set():
                    log.warning("Other servers cannot be heard just now: %s", cause_of(error))
                working = False
                self._stopped.wait(RETRY_SECONDS)
