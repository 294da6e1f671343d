"""Tells the other servers of a PostgreSQL database where to look. `cluster.notices` hears it."""

import secrets
from typing import Literal

from sqlalchemy import Connection, func, select

Topic = Literal["events", "presence"]

CHANNEL = "worldsfair"
# A notice holds 8,000 bytes.
TABLES_A_NOTICE = 100


class Notifier:
    def __init__(self) -> None:
        self.server = secrets.token_hex(8)

    def send(self, connection: Connection, tables: list[str], topic: Topic = "events") -> None:
        """They go out if and when the connection's transaction commits."""
        for start in range(0, len(tables), TABLES_A_NOTICE):
            notice = " ".join([self.server, topic, *tables[start : start + TABLES_A_NOTICE]])
            connection.execute(select(func.pg_notify(CHANNEL, notice)))
