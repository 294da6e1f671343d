"""Decks and their pictures in the database. The foreign keys keep whatever a table or a deck needs."""

import time
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Table, exists, func, select

from worldsfair.tables.store import schema
from worldsfair.tables.store.sql import Database, upsert

FOLDER = "folder"
"""The holder of a deck that a server was started with. No secret's hash is this."""

_decks, _pictures, _holds = schema.decks.c, schema.pictures.c, schema.deck_holds.c
_cards, _uses = schema.deck_pictures.c, schema.table_decks.c
HELD = exists().where(_holds.deck_id == _decks.id)
IN_A_DECK = exists().where(_cards.picture_id == _pictures.id)


class Standing(NamedTuple):
    """Why a deck is in the database."""

    deck: str
    uploaded: datetime | None
    """The last time. None once it has been removed."""
    from_folder: bool
    tables: list[str]


class DeckRows:
    def __init__(self, database: Database) -> None:
        self._read, self._change = database.read, database.change

    async def add(self, id: str, body: str, pictures: Sequence[str], holder: str) -> None:
        """The id is the content's digest, so one that is there is the same. Conflict: a picture is gone."""

        def insert(connection: Connection) -> None:
            _insert(connection, schema.decks, [{"id": id, "body": body}])
            cards = [{"deck_id": id, "picture_id": picture} for picture in sorted(set(pictures))]
            _insert(connection, schema.deck_pictures, cards)
            connection.execute(
                schema.deck_holds.delete().where(_holds.deck_id == id, _holds.holder == holder)
            )
            _insert(connection, schema.deck_holds, [{"deck_id": id, "holder": holder, "since": _now()}])

        await self._change(insert)

    async def get(self, id: str) -> tuple[str, bool] | None:
        """Its body, and whether anyone holds it."""
        rows = await self._read(select(_decks.body, HELD).where(_decks.id == id))
        return (rows[0][0], bool(rows[0][1])) if rows else None

    async def holds(self, id: str, holder: str) -> bool:
        return bool(
            await self._read(select(_holds.since).where(_holds.deck_id == id, _holds.holder == holder))
        )

    async def release(self, id: str, holder: str | None = None, before: datetime | None = None) -> None:
        """Ends one hold, those from before a time, or all."""
        which = [_holds.deck_id == id]
        which += [_holds.holder == holder] if holder else []
        which += [_holds.since <= before.timestamp()] if before else []

        def delete(connection: Connection) -> None:
            connection.execute(schema.deck_holds.delete().where(*which))
            drop_removed(connection)

        await self._change(delete)

    async def standings(self) -> list[Standing]:
        tables: dict[str, list[str]] = {}
        for table, deck in await self._read(select(_uses.table_id, _uses.deck_id)):
            tables.setdefault(deck, []).append(table)
        latest = func.max(_holds.since)
        rows = await self._read(
            select(_decks.id, latest, func.count().filter(_holds.holder == FOLDER))
            .outerjoin(schema.deck_holds)
            .group_by(_decks.id)
            .order_by(latest, _decks.id)
        )
        return [
            Standing(id, since and datetime.fromtimestamp(since, UTC), folders > 0, tables.get(id, []))
            for id, since, folders in rows
        ]

    async def add_picture(self, id: str, data: bytes) -> None:
        def insert(connection: Connection) -> None:
            again = schema.pictures.update().where(_pictures.id == id).values(uploaded=_now())
            if not connection.execute(again).rowcount:
                _insert(connection, schema.pictures, [{"id": id, "data": data, "uploaded": _now()}])

        await self._change(insert)

    async def picture(self, id: str) -> bytes | None:
        rows = await self._read(select(_pictures.data).where(_pictures.id == id))
        return bytes(rows[0].data) if rows else None

    async def known_pictures(self, ids: Sequence[str]) -> set[str]:
        return {row.id for row in await self._read(select(_pictures.id).where(_pictures.id.in_(ids)))}

    async def loose_pictures(self, before: datetime) -> list[str]:
        return [row.id for row in await self._read(select(_pictures.id).where(_loose(before)))]

    async def delete_loose(self, ids: Sequence[str], before: datetime) -> None:
        statement = schema.pictures.delete().where(_pictures.id.in_(ids), _loose(before))
        await self._change(lambda connection: connection.execute(statement))


def drop_removed(connection: Connection) -> None:
    """Deletes the decks that nobody holds and no table needs, with the pictures that were theirs alone."""
    unneeded = select(_decks.id).where(~HELD, ~exists().where(_uses.deck_id == _decks.id))
    for id in connection.scalars(unneeded).all():
        pictures = connection.scalars(select(_cards.picture_id).where(_cards.deck_id == id)).all()
        connection.execute(schema.deck_pictures.delete().where(_cards.deck_id == id))
        connection.execute(schema.decks.delete().where(_decks.id == id))
        connection.execute(schema.pictures.delete().where(_pictures.id.in_(pictures), ~IN_A_DECK))


def _loose(before: datetime) -> ColumnElement[bool]:
    """In no deck, and not so new that someone may still be typing its caption."""
    return ~IN_A_DECK & (func.coalesce(_pictures.uploaded, 0) <= before.timestamp())


def _insert(connection: Connection, table: Table, rows: list[dict[str, Any]]) -> None:
    connection.execute(upsert(connection, table).on_conflict_do_nothing(), rows)


def _now() -> int:
    return int(time.time())
