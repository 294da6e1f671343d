"""Groups in the database."""

import time
from typing import NamedTuple

import orjson
from sqlalchemy import Connection, func, select

from worldsfair.tables.players.standings import Totals
from worldsfair.tables.store import schema
from worldsfair.tables.store.players import LISTED, Listed, drop_if_empty, listed
from worldsfair.tables.store.sql import Database, upsert

_groups, _members = schema.groups.c, schema.members.c
_players, _summaries = schema.players.c, schema.summaries.c


class StoredGroup(NamedTuple):
    id: str
    name: str
    invite: str
    totals: Totals
    members: dict[str, str]
    """Each one's name, with the organiser first."""


class GroupRows:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def add(self, id: str, name: str, invite: str, organiser: str) -> None:
        def insert(connection: Connection) -> None:
            connection.execute(
                schema.groups.insert(), {"id": id, "name": name, "invite": invite, "totals": "{}"}
            )
            _join(connection, id, organiser)

        await self._db.change(insert)

    async def get(self, id: str) -> StoredGroup | None:
        def read(connection: Connection) -> StoredGroup | None:
            row = connection.execute(select(schema.groups).where(_groups.id == id)).first()
            members = select(_players.id, _players.name).join(schema.members).where(_members.group_id == id)
            names = dict(connection.execute(members.order_by(_members.since, _players.id)).all())
            return StoredGroup(id, row.name, row.invite, orjson.loads(row.totals), names) if row else None

        return await self._db.run(read)

    async def of(self, player: str) -> dict[str, str]:
        """The names of a player's groups."""
        query = select(_groups.id, _groups.name).join(schema.members).where(_members.player_id == player)
        return {row.id: row.name for row in await self._db.read(query.order_by(_members.since))}

    async def ids(self) -> list[str]:
        return [id for (id,) in await self._db.read(select(_groups.id).order_by(_groups.name))]

    async def join(self, id: str, player: str) -> None:
        await self._db.change(lambda connection: _join(connection, id, player))

    async def remove(self, id: str, player: str | None) -> None:
        """One member, or with None all of them."""

        def delete(connection: Connection) -> None:
            who = [] if player is None else [_members.player_id == player]
            connection.execute(schema.members.delete().where(_members.group_id == id, *who))
            drop_if_empty(connection, [id])

        await self._db.change(delete)

    async def update(self, id: str, **values: str) -> None:
        await self._db.change(
            lambda c: c.execute(schema.groups.update().where(_groups.id == id).values(values))
        )

    async def tables(self, id: str, over: bool, skip: int, most: int) -> list[Listed]:
        """Newest first."""
        query = LISTED.where(_summaries.group_id == id, _summaries.over == over)
        rows = await self._db.read(query.order_by(_summaries.created.desc()).offset(skip).limit(most))
        return [listed(*row) for row in rows]

    async def count_tables(self, id: str, counted: bool = False) -> int:
        """Those that are not over, or those whose results are in the totals."""
        which = _summaries.counted if counted else ~_summaries.over
        return int((await self._db.read(select(func.count()).where(_summaries.group_id == id, which)))[0][0])


def _join(connection: Connection, id: str, player: str) -> None:
    row = {"group_id": id, "player_id": player, "since": time.time()}
    connection.execute(upsert(connection, schema.members).on_conflict_do_nothing(), row)
