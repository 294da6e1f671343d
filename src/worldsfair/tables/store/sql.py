"""What the modules of rows share."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

import orjson
from sqlalchemy import Connection, Executable, Row, Table
from sqlalchemy.dialects import sqlite

if TYPE_CHECKING:
    from sqlalchemy.dialects import postgresql

Result = TypeVar("Result")


class Database(Protocol):
    async def read(self, query: Executable) -> Sequence[Row[*tuple[Any, ...]]]: ...

    async def run(self, work: Callable[[Connection], Result]) -> Result:
        """For reading. Each statement is a transaction of its own."""

    async def change(self, step: Callable[[Connection], Result]) -> Result:
        """All of it or none. It must begin with a write, and may run more than once."""


def upsert(connection: Connection, table: Table) -> "sqlite.Insert | postgresql.Insert":
    if connection.dialect.name == "sqlite":
        return sqlite.insert(table)
    from sqlalchemy.dialects import postgresql  # Megabytes that SQLite never needs.

    return postgresql.insert(table)


def json_text(value: object) -> str:
    return orjson.dumps(value).decode()
