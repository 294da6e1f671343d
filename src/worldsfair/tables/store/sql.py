"""What the modules of rows share."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol, TypeVar

import orjson
from sqlalchemy import Connection, Executable, Row, Table
from sqlalchemy.dialects import postgresql, sqlite

Result = TypeVar("Result")


class Database(Protocol):
    async def read(self, query: Executable) -> Sequence[Row[*tuple[Any, ...]]]: ...

    async def run(self, work: Callable[[Connection], Result]) -> Result:
        """For reading. Each statement is a transaction of its own."""

    async def change(self, step: Callable[[Connection], Result]) -> Result:
        """All of it or none. It must begin with a write, and may run more than once."""


def upsert(connection: Connection, table: Table) -> sqlite.Insert | postgresql.Insert:
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


def json_text(value: object) -> str:
    return orjson.dumps(value).decode()
