"""What an operator sees of a database, and removes from it. All of it is safe beside a running server."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from datetime import datetime
from typing import Literal, TypedDict

from worldsfair.core.checks import brief
from worldsfair.core.errors import UserError
from worldsfair.tables.decks.catalogue import Catalogue
from worldsfair.tables.errors import Refusal
from worldsfair.tables.players.summary import status_of
from worldsfair.tables.store import Conflict, Store
from worldsfair.tables.store.decks import Standing
from worldsfair.tables.store.store import Activity
from worldsfair.tables.table import replay

ROWS_A_COMMIT = 25
# SQLite has one writer at a time and no queue, so a server's moves need a gap.
PAUSE_SECONDS = 0.05
TRIES = 5


class TableListing(TypedDict):
    table: str
    game: str | None
    status: Literal["waiting", "playing", "finished", "abandoned", "damaged"]
    updated: str


class DeckListing(TypedDict):
    deck: str
    game: str | None
    status: Literal["uploaded", "folder", "removed", "damaged"]
    updated: str | None
    cards: int
    tables: int
    name: str


async def list_tables(store: Store, tables: Sequence[Activity]) -> AsyncIterator[TableListing]:
    for id, _, updated in tables:
        listing = TableListing(table=id, game=None, status="damaged", updated=updated.isoformat())
        try:
            if (stored := await store.table(id)) is None:
                continue
            listing["game"] = stored[0].get("game")
            listing["status"] = status_of(replay(id, *stored))
        except Refusal as refusal:
            if refusal.code != "damaged":
                raise
        yield listing


async def delete_table(store: Store, id: str) -> None:
    if not await store.activity(id):
        raise UserError(f"There is no table {brief(id)}. `worldsfair tables list` gives whole ids.")
    for _ in range(TRIES):
        with suppress(Conflict):
            await store.delete(id)
            return await store.announce_deletions()
    raise UserError("The table kept changing while it was being deleted. Try again.")


async def idle_tables(store: Store, before: datetime) -> list[Activity]:
    return [table for table in await store.activity() if table.updated <= before]


async def prune_tables(store: Store, tables: Sequence[Activity]) -> int:
    """One at which something has happened since it was found stays. Gives how many went."""

    async def delete(table: Activity) -> bool:
        with suppress(Conflict):
            await store.delete(table.table, table.events)
            return True
        return False

    deleted = 0
    try:
        for start in range(0, len(tables), ROWS_A_COMMIT):
            deleted += sum(await asyncio.gather(*map(delete, tables[start : start + ROWS_A_COMMIT])))
            await asyncio.sleep(PAUSE_SECONDS)
    finally:
        if tables:
            await store.announce_deletions()
    return deleted


async def list_decks(store: Store, decks: Sequence[Standing]) -> AsyncIterator[DeckListing]:
    catalogue = Catalogue(store)
    for deck in decks:
        used = await _last_used(store, deck)
        listing = DeckListing(
            deck=deck.deck,
            game=None,
            status="folder" if deck.from_folder else "uploaded" if deck.uploaded else "removed",
            updated=used.isoformat() if used else None,
            cards=0,
            tables=len(deck.tables),
            name="",
        )
        try:
            if (stored := await catalogue.stored(deck.deck)) is None:
                continue
            listing["game"], listing["cards"], listing["name"] = stored.game, stored.size, stored.deck.name
        except Refusal as refusal:
            if refusal.code != "damaged":
                raise
            listing["status"] = "damaged"
        yield listing


async def delete_deck(store: Store, id: str) -> list[str]:
    """Gives the tables for which its pictures stay."""
    deck = next((deck for deck in await store.decks.standings() if deck.deck == id), None)
    if deck is None:
        raise UserError(f"There is no deck {brief(id)}. `worldsfair decks list` gives whole ids.")
    try:
        await store.decks.release(id)
    except Conflict:
        raise UserError("A table was opened with the deck while it was being deleted. Try again.") from None
    return deck.tables


async def idle_decks(store: Store, before: datetime) -> list[Standing]:
    """Uploaded ones. A server may be offering one from a folder, however long nobody has played it."""
    uploads = [deck for deck in await store.decks.standings() if deck.uploaded and not deck.from_folder]
    return [deck for deck in uploads if (await _last_used(store, deck) or before) <= before]


async def prune_decks(store: Store, decks: Sequence[Standing], before: datetime) -> int:
    removed = 0
    for deck in decks:
        with suppress(Conflict):
            await store.decks.release(deck.deck, before=before)
            removed += 1
        await asyncio.sleep(PAUSE_SECONDS)
    return removed


async def prune_pictures(store: Store, before: datetime) -> int:
    """Those that never joined a deck."""
    loose = await store.decks.loose_pictures(before)
    for start in range(0, len(loose), ROWS_A_COMMIT):
        with suppress(Conflict):
            await store.decks.delete_loose(loose[start : start + ROWS_A_COMMIT], before)
        await asyncio.sleep(PAUSE_SECONDS)
    return len(loose) - len(await store.decks.loose_pictures(before))


async def _last_used(store: Store, deck: Standing) -> datetime | None:
    times = [table.updated for id in deck.tables for table in await store.activity(id)]
    return max([*times, deck.uploaded] if deck.uploaded else times, default=None)
