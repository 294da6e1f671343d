import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any, Literal, TypeVar

import orjson
from sqlalchemy import Connection, Executable, Row, bindparam, func, select

from worldsfair.core.messages import Message
from worldsfair.tables.errors import Refusal, event_part, setup_part
from worldsfair.tables.events import Event, Setup
from worldsfair.tables.store import schema
from worldsfair.tables.store.database import alone, open_database
from worldsfair.tables.store.failures import outcome_of
from worldsfair.tables.store.notifier import Notifier
from worldsfair.tables.store.threads import Threads
from worldsfair.tables.store.writer import Conflict, EventRow, Write, Writer

Json = dict[str, Any]
Result = TypeVar("Result")

READERS = 4
CLOSING_SECONDS = 2
IDS_A_QUERY = 500

_tables, _events = schema.tables.c, schema.events.c
# One statement, so that a table that is being deleted is seen whole or not at all.
SINCE = (
    select(_events.number, _events.body)
    .select_from(schema.tables)
    .outerjoin(schema.events, (_events.table_id == _tables.id) & (_events.number >= bindparam("since")))
    .where(_tables.id == bindparam("id"))
    .order_by(_events.number)
)
LENGTHS = select(
    _tables.id, select(func.max(_events.number) + 1).where(_events.table_id == _tables.id).scalar_subquery()
).where(_tables.id.in_(bindparam("ids", expanding=True)))


class Store:
    """Rows are never changed. A call that writes returns once the write is on disk."""

    def __init__(self, where: str, create: bool = True) -> None:
        self.engine = open_database(where, create)
        self.shared = self.engine.name == "postgresql"
        """Whether other servers may use the database too."""
        self.notifier = Notifier()
        self._writer = Writer(self.engine, self.notifier.send if self.shared else None)
        self._readers = Threads("reader", READERS)

    def close(self) -> None:
        self._writer.stop(CLOSING_SECONDS)
        self._readers.stop(CLOSING_SECONDS)
        self.engine.dispose()

    async def create(self, id: str, setup: Setup, events: Sequence[Event]) -> None:
        row = schema.tables.insert().values(id=id, created=datetime.now(UTC), setup=_text(setup))
        await self._writer.write(Write(None, _event_rows(id, 0, events), [row]))

    def append(self, id: str, number: int, events: Sequence[Event]) -> asyncio.Future[None]:
        """Raises Conflict if the table already has an event with that number, or is gone."""
        return self._writer.write(Write(id, _event_rows(id, number, events)))

    async def delete(self, id: str) -> None:
        """Raises Conflict if another server adds an event meanwhile."""
        statements = [
            schema.events.delete().where(_events.table_id == id),
            schema.tables.delete().where(_tables.id == id),
        ]
        await self._writer.write(Write(id, first=statements))

    async def table(self, id: str) -> tuple[Setup, list[Event]] | None:
        rows = await self._read(select(_tables.setup).where(_tables.id == id))
        events = await self.events(id) if rows else None
        return None if events is None else (_json(rows[0].setup, setup_part()), events)

    async def events(self, id: str, since: int = 0) -> list[Event] | None:
        """None if there is no such table."""
        rows = await self._read(SINCE, id=id, since=since)
        if not rows or rows[0].number is None:
            return [] if rows else None
        for expected, (number, _) in enumerate(rows, since):
            if number != expected:
                raise Refusal(
                    "damaged",
                    Message(
                        "event_missing",
                        "This table cannot be opened, because event {number} is missing.",
                        number=expected,
                    ),
                )
        return [_json(body, event_part(number)) for number, body in rows]

    async def lengths(self, ids: Sequence[str]) -> dict[str, int]:
        """How many events each has, for those of the tables that exist."""
        found: dict[str, int] = {}
        for start in range(0, len(ids), IDS_A_QUERY):
            rows = await self._read(LENGTHS, ids=ids[start : start + IDS_A_QUERY])
            found |= {id: length or 0 for id, length in rows}
        return found

    async def table_ids(self) -> list[str]:
        return [row.id for row in await self._read(select(_tables.id).order_by("created"))]

    async def count(self, what: Literal["tables", "pictures", "decks"]) -> int:
        return int((await self._read(select(func.count()).select_from(schema.metadata.tables[what])))[0][0])

    async def add_deck(self, id: str, body: Json) -> None:
        with suppress(Conflict):  # The id is the content's digest, so it is the same deck.
            await self._writer.write(
                Write(None, first=[schema.decks.insert().values(id=id, body=_text(body))])
            )

    async def deck(self, id: str) -> Json | None:
        rows = await self._read(select(schema.decks.c.body).where(schema.decks.c.id == id))
        return _json(rows[0].body, Message("part_deck", "its deck")) if rows else None

    async def add_picture(self, id: str, data: bytes) -> None:
        with suppress(Conflict):
            await self._writer.write(Write(None, first=[schema.pictures.insert().values(id=id, data=data)]))

    async def picture(self, id: str) -> bytes | None:
        rows = await self._read(select(schema.pictures.c.data).where(schema.pictures.c.id == id))
        return bytes(rows[0].data) if rows else None

    async def known_pictures(self, ids: Sequence[str]) -> set[str]:
        rows = await self._read(select(schema.pictures.c.id).where(schema.pictures.c.id.in_(ids)))
        return {row.id for row in rows}

    async def check(self) -> None:
        """Refuses unless the database answers."""
        await self._read(select(1))

    async def run(self, work: Callable[[Connection], Result]) -> Result:
        """Beside the shared commits. Each statement is a transaction of its own."""

        def connected() -> Result:
            with alone(self.engine) as connection:
                return work(connection)

        return await outcome_of(self._readers.submit(connected))

    async def _read(self, query: Executable, **values: object) -> Sequence[Row[*tuple[Any, ...]]]:
        return await self.run(lambda connection: connection.execute(query, values).all())


def _event_rows(id: str, first: int, events: Sequence[Event]) -> list[EventRow]:
    return [(id, number, _text(event)) for number, event in enumerate(events, first)]


def _text(value: object) -> str:
    return orjson.dumps(value).decode()


def _json(text: str, part: Message) -> Any:
    """Its shape is checked by whoever replays it."""
    with suppress(orjson.JSONDecodeError):
        if isinstance(value := orjson.loads(text), dict):
            return value
    raise Refusal(
        "damaged",
        Message("table_unreadable", "This table cannot be opened, because {part} is unreadable.", part=part),
    )
