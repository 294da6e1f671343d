import asyncio
import secrets
import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from operator import methodcaller
from typing import Any, Literal, NamedTuple, TypeVar

import orjson
from sqlalchemy import Connection, Executable, Row, bindparam, exists, func, select, text

from worldsfair.core.decks import STANDARD
from worldsfair.core.messages import Message
from worldsfair.tables.errors import Refusal, event_part, setup_part
from worldsfair.tables.events import Event, Setup
from worldsfair.tables.players.summary import Snapshot
from worldsfair.tables.store import schema, summaries
from worldsfair.tables.store.database import alone, open_database
from worldsfair.tables.store.decks import DeckRows, drop_removed
from worldsfair.tables.store.failures import Health
from worldsfair.tables.store.groups import GroupRows
from worldsfair.tables.store.notifier import Notifier
from worldsfair.tables.store.players import PlayerRows
from worldsfair.tables.store.push import PushRows
from worldsfair.tables.store.puzzles import PuzzleRows
from worldsfair.tables.store.sql import json_text
from worldsfair.tables.store.threads import Threads
from worldsfair.tables.store.writer import Conflict, EventRow, Write, Writer

Json = dict[str, Any]
Result = TypeVar("Result")

READERS = 4
CLOSING_SECONDS = 2
IDS_A_QUERY = 500
WATCH_SECONDS = 0.1
PROBE_SECONDS = 10
PROBE_BYTES = 64_000

_tables, _events, _alarms = schema.tables.c, schema.events.c, schema.alarms.c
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
        self.decks, self.players = DeckRows(self), PlayerRows(self)
        self.groups, self.push = GroupRows(self), PushRows(self)
        self.puzzles = PuzzleRows(self)
        self._server_keys: dict[str, str] = {}

    def close(self) -> None:
        self._writer.stop(CLOSING_SECONDS)
        self._readers.stop(CLOSING_SECONDS)
        self.engine.dispose()

    async def create(self, id: str, setup: Setup, events: Sequence[Event], listed: bool = False) -> None:
        """Raises Conflict if there is such a table already, or its deck is gone."""
        row = {"id": id, "created": datetime.now(UTC), "setup": json_text(setup)}
        deck = setup.get("deck")

        def insert(connection: Connection) -> None:
            connection.execute(schema.tables.insert(), row)
            if deck and deck["id"] != STANDARD:
                connection.execute(schema.table_decks.insert(), {"table_id": id, "deck_id": deck["id"]})
            if listed:
                summaries.owe(id, len(events), connection)

        await self._writer.write(Write(None, _event_rows(id, 0, events), [insert]))

    def append(
        self, id: str, number: int, events: Sequence[Event], listed: bool = False
    ) -> asyncio.Future[None]:
        """Raises Conflict if the table already has an event with that number, or is gone.

        `listed` says that a summary is to follow.
        """
        first = [partial(summaries.owe, id, number + len(events))] if listed else ()
        return self._writer.write(Write(id, _event_rows(id, number, events), first))

    async def summarise(self, snapshot: Snapshot) -> None:
        # The table, or one of its players, is gone. If it is the player, the alarm is still set.
        with suppress(Conflict):
            await self.change(partial(summaries.save, snapshot))

    async def summary_of(self, id: str) -> tuple[str | None, bool]:
        """As it is stored, and whether the table has an alarm. One statement sees both at one moment."""
        body = select(schema.summaries.c.body).where(schema.summaries.c.table_id == id).scalar_subquery()
        ((summary, has_alarm),) = await self.read(select(body, exists().where(_alarms.table_id == id)))
        return summary, bool(has_alarm)

    async def due_tables(self, uptime: float, most: int) -> list[str]:
        query = select(_alarms.table_id).where(_alarms.due <= time.time(), _alarms.grace <= uptime)
        return [id for (id,) in await self.read(query.order_by(_alarms.due).limit(most))]

    async def postpone_alarm(self, id: str, seconds: float) -> None:
        update = schema.alarms.update().where(_alarms.table_id == id).values(due=time.time() + seconds)
        await self.change(lambda connection: connection.execute(update))

    async def server_key(self, name: str, make: Callable[[], str]) -> str:
        """Made once for a database, by whichever server needs it first."""
        query = select(schema.server_keys.c.value).where(schema.server_keys.c.name == name)
        while name not in self._server_keys:
            if rows := await self.read(query):
                self._server_keys[name] = rows[0].value
            else:
                insert = schema.server_keys.insert().values(name=name, value=make())
                with suppress(Conflict):
                    await self.change(methodcaller("execute", insert))
        return self._server_keys[name]

    async def delete(self, id: str, events: int | None = None) -> None:
        """Raises Conflict if it has more events than that, or another server adds one meanwhile."""
        await self._writer.write(Write(id, first=[partial(_delete, id, events)]))

    async def announce_deletions(self) -> None:
        """From a command beside the server. It returns once a server has had time to notice."""
        if not self.shared:
            await self.change(lambda c: c.exec_driver_sql(f"PRAGMA user_version = {secrets.randbits(31)}"))
        await asyncio.sleep(3 * WATCH_SECONDS)

    async def deletions(self) -> AsyncIterator[None]:
        """Yields whenever a command has deleted tables from a SQLite file."""
        seen = None
        while True:
            with suppress(Refusal):
                if (mark := (await self.read(DELETIONS))[0][0]) != seen:
                    seen = mark
                    yield
            await asyncio.sleep(WATCH_SECONDS)

    async def table(self, id: str) -> tuple[Setup, list[Event]] | None:
        rows = await self.read(select(_tables.setup).where(_tables.id == id))
        events = await self.events(id) if rows else None
        return None if events is None else (_json(rows[0].setup, setup_part()), events)

    async def events(self, id: str, since: int = 0) -> list[Event] | None:
        """None if there is no such table."""
        rows = await self.read(SINCE, id=id, since=since)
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
            rows = await self.read(LENGTHS, ids=ids[start : start + IDS_A_QUERY])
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
            for table, created, last, stored in await self.read(query)
        ]

    async def count(self, what: Literal["tables", "pictures", "decks", "players"]) -> int:
        return int((await self.read(select(func.count()).select_from(schema.metadata.tables[what])))[0][0])

    async def check(self) -> None:
        """Refuses unless the database answers and takes writes."""
        await self.read(select(1))
        if self._health.cannot_write or time.monotonic() > self._health.wrote_at + PROBE_SECONDS:
            # A disk that has refused a move must show room for more than one.
            await self.change(partial(_probe, PROBE_BYTES if self._health.cannot_write else 0))

    async def run(self, work: Callable[[Connection], Result]) -> Result:
        """Beside the shared commits. Each statement is a transaction of its own."""

        def connected() -> Result:
            with alone(self.engine) as connection:
                return work(connection)

        return await self._health.outcome_of(self._readers.submit(connected))

    async def read(self, query: Executable, **values: object) -> Sequence[Row[*tuple[Any, ...]]]:
        return await self.run(lambda connection: connection.execute(query, values).all())

    async def change(self, step: Callable[[Connection], Result]) -> Result:
        results: list[Result] = []
        await self._writer.write(Write(None, first=[lambda connection: results.append(step(connection))]))
        return results[-1]


def _delete(id: str, events: int | None, connection: Connection) -> None:
    links = schema.table_decks.c
    had_deck = connection.execute(schema.table_decks.delete().where(links.table_id == id)).rowcount
    known = [] if events is None else [_events.number < events]
    connection.execute(schema.events.delete().where(_events.table_id == id, *known))
    connection.execute(schema.tables.delete().where(_tables.id == id))
    summaries.after_deleting(id, connection)
    if had_deck:
        drop_removed(connection)


def _probe(size: int, connection: Connection) -> None:
    id = f"probe {secrets.token_hex(8)}"
    connection.execute(schema.pictures.insert(), {"id": id, "data": secrets.token_bytes(size)})
    connection.execute(schema.pictures.delete().where(schema.pictures.c.id == id))


def _event_rows(id: str, first: int, events: Sequence[Event]) -> list[EventRow]:
    return [(id, number, json_text(event)) for number, event in enumerate(events, first)]


def _json(text: str, part: Message) -> Any:
    """Its shape is checked by whoever replays it."""
    with suppress(orjson.JSONDecodeError):
        if isinstance(value := orjson.loads(text), dict):
            return value
    raise Refusal(
        "damaged",
        Message("table_unreadable", "This table cannot be opened, because {part} is unreadable.", part=part),
    )
