from collections.abc import AsyncIterator

import orjson

from worldsfair.games import GAMES
from worldsfair.tables.decks.catalogue import Catalogue
from worldsfair.tables.errors import Refusal
from worldsfair.tables.players import standings
from worldsfair.tables.players.summary import status_of
from worldsfair.tables.store import Store
from worldsfair.tables.table import Table, replay

DAMAGE = (ValueError, LookupError, TypeError)


async def verify(store: Store) -> AsyncIterator[tuple[str, str | None]]:
    """Replays every stored table, and gives its id with what is wrong with it, if anything."""
    decks = Catalogue(store)
    for id, *_ in await store.activity():
        try:
            if stored := await store.table(id):
                table = replay(id, *stored)
                if table.is_listed and not await _has_its_summary(store, table):
                    yield id, "Its summary does not follow from its events."
                    continue
                if deck := table.setup["deck"]:
                    pictures = set((await decks.deck(table.kind, deck["id"])).pictures)
                    if lost := pictures - await store.decks.known_pictures(list(pictures)):
                        yield id, f"Its deck has lost {len(lost)} of its pictures."
                        continue
        except Refusal as refusal:
            yield id, refusal.message
        else:
            yield id, None


async def _has_its_summary(store: Store, table: Table) -> bool:
    """One that is behind is sound if an alarm will bring it up to date."""
    summary, has_alarm = await store.summary_of(table.id)
    try:
        return has_alarm or (summary is not None and orjson.loads(summary)["status"] == status_of(table))
    except DAMAGE:
        return False


async def verify_groups(store: Store) -> AsyncIterator[tuple[str, str]]:
    """Gives each group whose standings are unreadable, or do not add up to its results."""
    for id in await store.groups.ids():
        before = await store.groups.count_tables(id, counted=True)
        try:
            if group := await store.groups.get(id):
                standings.shown(group.totals, group.members)
                games = sum(group.totals[game]["games"] for game in GAMES if game in group.totals)
                # A running server may count a result meanwhile.
                if not before <= games <= await store.groups.count_tables(id, counted=True):
                    yield id, f"Its standings hold {games} games, and it has {before} results."
        except DAMAGE:
            yield id, "Its standings are unreadable."
