from collections.abc import AsyncIterator

from worldsfair.tables.decks.catalogue import Catalogue
from worldsfair.tables.errors import Refusal
from worldsfair.tables.store import Store
from worldsfair.tables.table import replay


async def verify(store: Store) -> AsyncIterator[tuple[str, str | None]]:
    """Replays every stored table, and gives its id with what is wrong with it, if anything."""
    decks = Catalogue(store)
    for id, *_ in await store.activity():
        try:
            if stored := await store.table(id):
                table = replay(id, *stored)
                if deck := table.setup["deck"]:
                    pictures = set((await decks.deck(table.kind, deck["id"])).pictures)
                    if lost := pictures - await store.decks.known_pictures(list(pictures)):
                        yield id, f"Its deck has lost {len(lost)} of its pictures."
                        continue
        except Refusal as refusal:
            yield id, refusal.message
        else:
            yield id, None
