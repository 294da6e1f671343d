import asyncio
import secrets
import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from typing import Any, Literal, NamedTuple, TypeVar

import orjson
from sqlalchemy import Connection, Executable, Row, bindparam, func, select, text

from worldsfair.core.decks import STANDARD
from worldsfair.core.messages import Message
from worldsfair.tables.errors import Refusal, event_part, setup_part
from worldsfair.tables.events import Event, Setup
from worldsfair.tables.store import schema
from worldsfair.tables.store.database import alone, open_database
from worldsfair.tables.store.decks import DeckRows, drop_removed
from worldsfair.tables.store.failures import Health
from worldsfair.tables.store.notifier import Notifier
from worldsfair.tables.store.threads import Threads
from worldsfair.tables.store.writer import EventRow, Step, Write, Writer

Json = dict[str, Any]
Result = TypeVar("Result")

READERS = 4
CLOSING_SECONDS = 2
IDS_A_QUERY = 500
WATCH_SECONDS = 0.1
PROBE_SECONDS = 10
PROBE_BYTES = 64_000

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
_others = schema.events.alias().c
_last = select(func.max(_others.number)).where(_others.table_id == _tables.id).scalar_subquery()
ACTIVITY = (
    select(_tables.id, _tables.created, _events.number, _events.stored)
    .select_from(schema.tables)
    .outerjoin(schema.events, (_events.table_id == _tables.id) & (_events.number == _last))
)
# A SQLite file has no notices, but has a number in its header that is free for any use.
DELETIONS = text("PRAGMA user_version")


class Activity(NamedTuple):
    table: str
    events: int
    updated: datetime


class Store:
    """An event is never changed. A call that writes returns once the write is on disk."""

    def __init__(self, where: str, create: bool = True, upgrade: bool = True) -> None:
        self.engine = open_database(where, create, upgrade)
        self._health = Health(self.engine)
        self.shared = self.engine.name == "postgresql"
        """Whether other servers may use the database too."""
        self.notifier = Notifier()
        self._writer = Writer(self.engine, self._health, self.notifier.send if self.shared else None)
        self._readers = Threads("reader", READERS)
        self.decks = DeckRows(self._read, self._change)

    def close(self) -> None:
        self._writer.stop(CLOSING_SECONDS)
        self._readers.stop(CLOSING_SECONDS)
        self.engine.dispose()

    async def create(self, id: str, setup: Setup, events: Sequence[Event]) -> None:
        """Raises Conflict if there is such a table already, or its deck is gone."""
        row = {"id": id, "created": datetime.now(UTC), "setup": _text(setup)}
        deck = setup.get("deck")

        def insert(connection: Connection) -> None:
            connection.execute(schema.tables.insert(), row)
            if deck and deck["id"] != STANDARD:
                connection.execute(schema.table_decks.insert(), {"table_id": id, "deck_id": deck["id"]})

        await self._writer.write(Write(None, _event_rows(id, 0, events), [insert]))

    def append(self, id: str, number: int, events: Sequence[Event]) -> asyncio.Future[None]:
        """Raises Conflict if the table already has an event with that number, or is gone."""
        return self._writer.write(Write(id, _event_rows(id, number, events)))

    async def delete(self, id: str, events: int | None = None) -> None:
        """Raises Conflict if it has more events than that, or another server adds one meanwhile."""
        await self._writer.write(Write(id, first=[partial(_delete, id, events)]))

    async def announce_deletions(self) -> None:
        """From a command beside the server. It returns once a server has had time to notice."""
        if not self.shared:
            await self._change(lambda c: c.exec_driver_sql(f"PRAGMA user_version = {secrets.randbits(31)}"))
        await asyncio.sleep(3 * WATCH_SECONDS)

    async def deletions(self) -> AsyncIterator[None]:
        """Yields whenever a command has deleted tables from a SQLite file."""
        seen = None
        while True:
            with suppress(Refusal):
                if (mark := (await self._read(DELETIONS))[0][0]) != seen:
                    seen = mark
                    yield
            await asyncio.sleep(WATCH_SECONDS)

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

    async def activity(self, id: str | None = None) -> list[Activity]:
        """Of one table, or of all with the oldest first."""
        query = ACTIVITY.order_by(_tables.created) if id is None else ACTIVITY.where(_tables.id == id)
        return [
            Activity(
                table,
                0 if last is None else last + 1,
                datetime.fromtimestamp(stored, UTC) if stored else created.replace(tzinfo=UTC, microsecond=0),
            )
            for table, created, last, stored in await self._read(query)
        ]

    async def count(self, what: Literal["tables", "pictures", "decks"]) -> int:
        return int((await self._read(select(func.count()).select_from(schema.metadata.tables[what])))[0][0])

    async def check(self) -> None:
        """Refuses unless the database answers and takes writes."""
        await self._read(select(1))
        if self._health.cannot_write or time.monotonic() > self._health.wrote_at + PROBE_SECONDS:
            # A disk that has refused a move must show room for more than one.
            await self._change(partial(_probe, PROBE_BYTES if self._health.cannot_write else 0))

    async def run(self, work: Callable[[Connection], Result]) -> Result:
        """Beside the shared commits. Each statement is a transaction of its own."""

        def connected() -> Result:
            with alone(self.engine) as connection:
                return work(connection)

        return await self._health.outcome_of(self._readers.submit(connected))

    async def _read(self, query: Executable, **values: object) -> Sequence[Row[*tuple[Any, ...]]]:
        return await self.run(lambda connection: connection.execute(query, values).all())

    async def _change(self, step: Step) -> None:
        await self._writer.write(Write(None, first=[step]))


def _delete(id: str, events: int | None, connection: Connection) -> None:
    links = schema.table_decks.c
    had_deck = connection.execute(schema.table_decks.delete().where(links.table_id == id)).rowcount
    known = [] if events is None else [_events.number < events]
    connection.execute(schema.events.delete().where(_events.table_id == id, *known))
    connection.execute(schema.tables.delete().where(_tables.id == id))
    if had_deck:
        drop_removed(connection)


def _probe(size: int, connection: Connection) -> None:
    id = f"probe {secrets.token_hex(8)}"
    connection.execute(schema.pictures.insert(), {"id": id, "data": secrets.token_bytes(size)})
    connection.execute(schema.pictures.delete().where(schema.pictures.c.id == id))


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
