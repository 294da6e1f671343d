import asyncio
import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from typing import Any

import orjson
from sqlalchemy import Executable, Row, func, select
from sqlalchemy.exc import SQLAlchemyError

from worldsfair.tables.errors import Refusal
from worldsfair.tables.store import schema
from worldsfair.tables.store.database import cause_of, open_database
from worldsfair.tables.store.writer import Conflict, Rows, Writer

Json = dict[str, Any]

log = logging.getLogger(__name__)


class Store:
    """Rows are never changed. A call that writes returns once the write is on disk."""

    def __init__(self, where: str, create: bool = True) -> None:
        self._engine = open_database(where, create)
        self._writer = Writer(self._engine)

    def close(self) -> None:
        self._writer.stop()
        self._engine.dispose()

    async def create(self, id: str, setup: Json, events: Sequence[Json]) -> None:
        row = {"id": id, "created": datetime.now(UTC), "setup": _text(setup)}
        await self._insert({"tables": [row], "events": _event_rows(id, 0, events)})

    async def append(self, id: str, number: int, events: Sequence[Json]) -> None:
        """Raises Conflict if the table already has an event with that number."""
        await self._insert({"events": _event_rows(id, number, events)})

    async def delete(self, id: str) -> None:
        def delete() -> None:
            with self._engine.begin() as connection:
                connection.execute(schema.events.delete().where(schema.events.c.table_id == id))
                connection.execute(schema.tables.delete().where(schema.tables.c.id == id))

        with _refusing():
            await asyncio.to_thread(delete)

    async def has_table(self, id: str) -> bool:
        return bool(await self._read(select(schema.tables.c.id).where(schema.tables.c.id == id)))

    async def table(self, id: str) -> tuple[Json, list[Json]] | None:
        rows = await self._read(select(schema.tables.c.setup).where(schema.tables.c.id == id))
        return (_json(rows[0].setup, "its setup"), await self.events(id)) if rows else None

    async def events(self, id: str, since: int = 0) -> list[Json]:
        column = schema.events.c
        query = select(column.number, column.body).where(column.table_id == id, column.number >= since)
        rows = await self._read(query.order_by(column.number))
        for expected, row in enumerate(rows, since):
            if row.number != expected:
                raise Refusal("damaged", f"This table cannot be opened, because event {expected} is missing.")
        return [_json(row.body, f"event {row.number}") for row in rows]

    async def table_ids(self) -> list[str]:
        return [row.id for row in await self._read(select(schema.tables.c.id).order_by("created"))]

    async def count_tables(self) -> int:
        return int((await self._read(select(func.count()).select_from(schema.tables)))[0][0])

    async def add_deck(self, id: str, body: Json) -> None:
        with suppress(Conflict):  # The id is the content's digest, so it is the same deck.
            await self._insert({"decks": [{"id": id, "body": _text(body)}]})

    async def deck(self, id: str) -> Json | None:
        rows = await self._read(select(schema.decks.c.body).where(schema.decks.c.id == id))
        return _json(rows[0].body, "its deck") if rows else None

    async def add_picture(self, id: str, data: bytes) -> None:
        with suppress(Conflict):
            await self._insert({"pictures": [{"id": id, "data": data}]})

    async def picture(self, id: str) -> bytes | None:
        rows = await self._read(select(schema.pictures.c.data).where(schema.pictures.c.id == id))
        return bytes(rows[0].data) if rows else None

    async def known_pictures(self, ids: Sequence[str]) -> set[str]:
        rows = await self._read(select(schema.pictures.c.id).where(schema.pictures.c.id.in_(ids)))
        return {row.id for row in rows}

    async def _insert(self, rows: Rows) -> None:
        with _refusing():
            await asyncio.wrap_future(self._writer.insert(rows))

    async def _read(self, query: Executable) -> Sequence[Row[*tuple[Any, ...]]]:
        def read() -> Sequence[Row[*tuple[Any, ...]]]:
            with self._engine.connect() as connection:
                return connection.execute(query).all()

        with _refusing():
            return await asyncio.to_thread(read)


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except SQLAlchemyError as error:
        log.error("The database failed: %s", cause := cause_of(error))
        raise Refusal(
            "unavailable", f"The server's database failed: {cause} Try again in a moment."
        ) from None


def _event_rows(id: str, first: int, events: Sequence[Json]) -> list[Json]:
    return [{"table_id": id, "number": n, "body": _text(event)} for n, event in enumerate(events, first)]


def _text(value: Json) -> str:
    return orjson.dumps(value).decode()


def _json(text: str, what: str) -> Json:
    with suppress(orjson.JSONDecodeError):
        if isinstance(value := orjson.loads(text), dict):
            return value
    raise Refusal("damaged", f"This table cannot be opened, because {what} is unreadable.")
