"""What an operator sees of players and groups, and removes. All of it is safe beside a running server."""

import asyncio
from collections.abc import AsyncIterator
from datetime import UTC, datetime
from typing import TypedDict

from worldsfair.core.checks import brief
from worldsfair.core.errors import UserError
from worldsfair.tables.housekeeping import PAUSE_SECONDS, ROWS_A_COMMIT
from worldsfair.tables.store import Store


class PlayerListing(TypedDict):
    player: str
    seen: str
    tables: int
    groups: int
    name: str


class GroupListing(TypedDict):
    group: str
    members: int
    results: int
    name: str


async def list_players(store: Store, unseen_since: datetime | None = None) -> AsyncIterator[PlayerListing]:
    for player, tables, groups in await store.players.everyone():
        seen = datetime.fromtimestamp(int(player.seen), UTC)
        if unseen_since is None or player.seen <= unseen_since.timestamp():
            yield PlayerListing(
                player=player.id, seen=seen.isoformat(), tables=tables, groups=groups, name=player.name
            )


async def prune(store: Store, unseen_since: datetime) -> int:
    ids, forgotten = [one["player"] async for one in list_players(store, unseen_since)], 0
    for start in range(0, len(ids), ROWS_A_COMMIT):
        some = (
            store.players.forget(id, unseen_since.timestamp()) for id in ids[start : start + ROWS_A_COMMIT]
        )
        forgotten += sum(await asyncio.gather(*some))
        await asyncio.sleep(PAUSE_SECONDS)
    return forgotten


async def list_groups(store: Store) -> AsyncIterator[GroupListing]:
    for id in await store.groups.ids():
        if group := await store.groups.get(id):
            results = await store.groups.count_tables(id, counted=True)
            yield GroupListing(group=id, members=len(group.members), results=results, name=group.name)


async def delete_group(store: Store, id: str) -> None:
    if id not in await store.groups.ids():
        raise UserError(f"There is no group {brief(id)}. `worldsfair groups list` gives whole ids.")
    await store.groups.remove(id, None)
