"""Players in the database, and what is known of their tables."""

import time
from collections.abc import Collection
from typing import NamedTuple

import orjson
from sqlalchemy import Connection, Select, exists, func, select

from worldsfair.tables.players import standings
from worldsfair.tables.players.outcome import Outcome
from worldsfair.tables.players.summary import Summary
from worldsfair.tables.store import schema
from worldsfair.tables.store.sql import Database, json_text, upsert

_players, _spares, _rows = schema.players.c, schema.spare_tokens.c, schema.player_tables.c
_summaries, _members, _groups = schema.summaries.c, schema.members.c, schema.groups.c


class Player(NamedTuple):
    id: str
    name: str
    seen: float


class Listed(NamedTuple):
    """A table in a list."""

    table: str
    group: str | None
    created: float
    updated: float
    deleted: bool
    summary: Summary


LISTED = select(
    _summaries.table_id,
    _summaries.group_id,
    _summaries.created,
    _summaries.updated,
    _summaries.deleted,
    _summaries.body,
)


class PlayerRows:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def add(self, id: str, key_hash: str, name: str) -> None:
        row = {"id": id, "key_hash": key_hash, "name": name, "seen": time.time()}
        await self._db.change(lambda connection: connection.execute(schema.players.insert(), row))

    async def by_key(self, key_hash: str) -> Player | None:
        rows = await self._db.read(_PLAYER.where(_players.key_hash == key_hash))
        return Player(*rows[0]) if rows else None

    async def update(self, id: str, **values: str | float) -> None:
        def update(connection: Connection) -> None:
            connection.execute(schema.players.update().where(_players.id == id).values(values))
            if "key_hash" in values:
                for table in (schema.spare_tokens, schema.subscriptions):
                    connection.execute(table.delete().where(table.c.player_id == id))

        await self._db.change(update)

    async def add_spare(self, player: str, token_hash: str, stands_for: str) -> None:
        row = {"token_hash": token_hash, "player_id": player, "stands_for": stands_for}
        await self._db.change(
            lambda c: c.execute(upsert(c, schema.spare_tokens).on_conflict_do_nothing(), row)
        )

    async def meanings(self, hashes: Collection[str]) -> dict[str, str]:
        """For the hash of a key, its player's id; for that of a spare token, the hash of the seat's own."""
        keys = select(_players.key_hash, _players.id).where(_players.key_hash.in_(hashes))
        spares = select(_spares.token_hash, _spares.stands_for).where(_spares.token_hash.in_(hashes))
        return {row[0]: row[1] for row in await self._db.read(keys.union_all(spares))}

    async def names(self, ids: Collection[str]) -> dict[str, str]:
        query = select(_players.id, _players.name).where(_players.id.in_(ids))
        return {row.id: row.name for row in await self._db.read(query)} if ids else {}

    async def tables(self, id: str, skip: int, most: int | None, open_only: bool) -> list[tuple[int, Listed]]:
        """Those at which the player has a seat, newest first, each after that seat."""
        query = (
            LISTED.add_columns(_rows.seat)
            .select_from(schema.player_tables.join(schema.summaries, _summaries.table_id == _rows.table_id))
            .where(_rows.player_id == id, _rows.seat.is_not(None), *([~_summaries.over] if open_only else []))
            .order_by(_rows.created.desc(), _rows.table_id)
        )
        return [(row.seat, listed(*row[:-1])) for row in await self._db.read(query.offset(skip).limit(most))]

    async def seats(self, id: str, tables: Collection[str]) -> dict[str, int]:
        query = select(_rows.table_id, _rows.seat).where(_rows.player_id == id, _rows.table_id.in_(tables))
        return {table: seat for table, seat in await self._db.read(query) if seat is not None}

    async def outcomes(self, id: str, most: int | None) -> list[Outcome]:
        """Newest first."""
        query = select(_rows.outcome).where(_rows.player_id == id, _rows.outcome.is_not(None))
        return [
            orjson.loads(text)
            for (text,) in await self._db.read(query.order_by(_rows.created.desc()).limit(most))
        ]

    async def everyone(self) -> list[tuple[Player, int, int]]:
        """Each with how many tables and groups they have."""
        tables = select(func.count()).where(_rows.player_id == _players.id, _rows.seat.is_not(None))
        groups = select(func.count()).where(_members.player_id == _players.id)
        query = _PLAYER.add_columns(tables.scalar_subquery(), groups.scalar_subquery()).order_by(
            _players.seen
        )
        return [(Player(*row[:3]), row[3], row[4]) for row in await self._db.read(query)]

    async def forget(self, id: str, unseen_since: float | None = None) -> bool:
        """False if there is no such player, or they have been seen since."""
        which = [_players.id == id, *([] if unseen_since is None else [_players.seen <= unseen_since])]

        def forget(connection: Connection) -> bool:
            if not connection.execute(schema.players.update().where(*which).values(name="")).rowcount:
                return False
            _erase_from_results(connection, id)
            groups = connection.scalars(select(_members.group_id).where(_members.player_id == id)).all()
            connection.execute(schema.players.delete().where(_players.id == id))
            drop_if_empty(connection, groups)
            return True

        return await self._db.change(forget)


_PLAYER: Select[str, str, float] = select(_players.id, _players.name, _players.seen)


def listed(table: str, group: str | None, created: float, updated: float, deleted: bool, body: str) -> Listed:
    return Listed(table, group, created, updated, deleted, orjson.loads(body))


def drop_if_empty(connection: Connection, groups: Collection[str]) -> None:
    """A group goes with its last member. Its tables that are left play on."""
    empty = select(_groups.id).where(_groups.id.in_(groups), ~exists().where(_members.group_id == _groups.id))
    for id in connection.scalars(empty).all():
        connection.execute(schema.summaries.delete().where(_summaries.group_id == id, _summaries.deleted))
        connection.execute(schema.groups.delete().where(_groups.id == id))


def _erase_from_results(connection: Connection, id: str) -> None:
    theirs = _summaries.table_id.in_(select(_rows.table_id).where(_rows.player_id == id))
    tables = [listed(*row) for row in connection.execute(LISTED.where(theirs))]
    for table in tables:
        for seat, player in zip(table.summary["seats"], table.summary["players"], strict=True):
            seat["name"] = None if player == id else seat["name"]
        update = schema.summaries.update().where(_summaries.table_id == table.table)
        connection.execute(update.values(body=json_text(table.summary)))
    groups = select(_groups.id, _groups.totals).where(_groups.id.in_({table.group for table in tables}))
    for group, text in connection.execute(groups.order_by(_groups.id).with_for_update()).all():
        standings.forget(totals := orjson.loads(text), id)
        connection.execute(schema.groups.update().where(_groups.id == group).values(totals=json_text(totals)))
