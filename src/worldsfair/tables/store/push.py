"""Devices that take push notices, and the notices that wait for them."""

import time
from typing import NamedTuple, TypedDict

import orjson
from sqlalchemy import ColumnElement, Connection, select

from worldsfair.tables.store import schema
from worldsfair.tables.store.sql import Database, json_text, upsert

_subscriptions, _outbox = schema.subscriptions.c, schema.outbox.c


class Subscription(TypedDict):
    endpoint: str
    p256dh: str
    auth: str
    language: str


class Notice(NamedTuple):
    table: str
    device: str
    seat: int
    due: float
    tries: int
    to: Subscription


class PushRows:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def subscribe(self, id: str, player: str, subscription: Subscription, most: int) -> None:
        """A device has one player. Beyond the most that a player may have, their oldest goes."""
        values = {"player_id": player, "since": time.time(), "body": json_text(subscription)}
        theirs = _subscriptions.player_id == player

        def insert(connection: Connection) -> None:
            connection.execute(schema.subscriptions.delete().where(_subscriptions.id == id, ~theirs))
            statement = upsert(connection, schema.subscriptions).values(id=id, **values)
            connection.execute(statement.on_conflict_do_update(index_elements=["id"], set_=values))
            newest = select(_subscriptions.id).where(theirs).order_by(_subscriptions.since.desc()).limit(most)
            connection.execute(schema.subscriptions.delete().where(theirs, _subscriptions.id.not_in(newest)))

        await self._db.change(insert)

    async def unsubscribe(self, id: str, player: str | None = None) -> None:
        which = [_subscriptions.id == id, *([_subscriptions.player_id == player] if player else [])]
        await self._db.change(
            lambda connection: connection.execute(schema.subscriptions.delete().where(*which))
        )

    async def of(self, player: str) -> list[Subscription]:
        rows = await self._db.read(select(_subscriptions.body).where(_subscriptions.player_id == player))
        return [orjson.loads(body) for (body,) in rows]

    async def due(self, most: int) -> list[Notice]:
        query = select(schema.outbox, _subscriptions.body).join(schema.subscriptions)
        rows = await self._db.read(query.where(_outbox.due <= time.time()).order_by(_outbox.due).limit(most))
        return [Notice._make((*row[:-1], orjson.loads(row.body))) for row in rows]

    async def postpone(self, notice: Notice, seconds: float, tries: int) -> Notice | None:
        """None if another server was first, or the turn is over."""
        later = notice._replace(due=time.time() + seconds, tries=tries)
        update = schema.outbox.update().where(*_just(notice)).values(due=later.due, tries=tries)
        return (
            later if await self._db.change(lambda connection: connection.execute(update).rowcount) else None
        )

    async def drop(self, notice: Notice) -> None:
        await self._db.change(
            lambda connection: connection.execute(schema.outbox.delete().where(*_just(notice)))
        )


def _just(notice: Notice) -> list[ColumnElement[bool]]:
    return [
        _outbox.table_id == notice.table,
        _outbox.subscription_id == notice.device,
        _outbox.due == notice.due,
    ]
