"""Opens and deletes the tables of one server, and holds the parts that serve them."""

import asyncio
import secrets
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from worldsfair.core.checks import brief
from worldsfair.core.messages import Message
from worldsfair.tables import commit
from worldsfair.tables.alarms import Alarms
from worldsfair.tables.bots.advising import Advising
from worldsfair.tables.bots.asking import Asker
from worldsfair.tables.bots.coaching import Coaching
from worldsfair.tables.bots.language_model import ChatClient
from worldsfair.tables.bots.runner import BotRunner
from worldsfair.tables.commands import opening
from worldsfair.tables.config import Extras, TableSettings
from worldsfair.tables.decks.catalogue import Catalogue, no_such_deck
from worldsfair.tables.errors import Refusal
from worldsfair.tables.events import Event, Setup
from worldsfair.tables.players.accounts import Accounts
from worldsfair.tables.players.groups import Groups
from worldsfair.tables.players.push import Pusher
from worldsfair.tables.quotas import Quota
from worldsfair.tables.room import Room
from worldsfair.tables.rooms import Rooms
from worldsfair.tables.store import Conflict, Store
from worldsfair.tables.table import Table, replay
from worldsfair.tables.tokens import rematch_id


class Registry:
    def __init__(self, store: Store, settings: TableSettings, extras: Extras) -> None:
        self.store, self.settings, self.extras = store, settings, extras
        self.decks = Catalogue(store, settings.limit(settings.max_pictures))
        self.language_model = ChatClient(settings) if settings.llm_url else None
        self._asker = Asker(self.decks, settings, self.language_model)
        self.bots = BotRunner(self._asker, settings, extras.bots, store.shared)
        self.advising = Advising(self._asker)
        self.coaching = Coaching()
        self.accounts, self.groups = Accounts(store, settings.limit(settings.max_players)), Groups(store)
        self.rooms = Rooms(store, settings, self.bots)
        self.pusher, self._alarms = Pusher(store, settings, self.room), Alarms(self.rooms)
        self._quota = Quota(settings.limit(settings.max_tables), partial(store.count, "tables"))
        self._tasks: list[asyncio.Task[None]] = []

    def start(self) -> None:
        self._tasks += map(asyncio.create_task, (self.rooms.run(), self._alarms.run(), self.pusher.run()))

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        self.decks.close()
        await self.bots.stop()
        await self._asker.stop()
        if self.language_model:
            await self.language_model.close()
        await self.coaching.stop()
        await self.rooms.say_goodbye()

    async def room(self, id: str) -> Room:
        return await self.rooms.get(id)

    async def create(self, request: opening.TableRequest) -> Table:
        kind = request.kind
        deck = await self.decks.for_new_table(kind, request.deck) if kind.decks or request.deck else None
        edition = self.extras.editions.get((kind.name, request.edition or ""))
        if request.edition and edition is None:
            raise Refusal(
                "not_found",
                Message(
                    "no_such_edition",
                    "There is no edition {name} on this server.",
                    name=brief(request.edition),
                ),
            )
        setup = opening.set_up(request, deck, edition, self.extras.bots)
        try:
            return await self._open(secrets.token_hex(12), setup, [])
        except Conflict:
            raise no_such_deck(request.deck or "") from None

    async def has_rematch(self, table: Table) -> bool:
        """False again once it has been deleted."""
        return bool(table.rematches and await self.store.lengths(table.rematches[-1:]))

    async def open_rematch(self, table: Table, number: int) -> str:
        """Asking twice makes one."""
        id = rematch_id(table.id, number)
        with suppress(Conflict):
            await self._open(id, *opening.set_up_again(table))
        return id

    async def delete(self, room: Room, check: Callable[[Table], None]) -> None:
        await commit.delete(room, check)
        self._quota.add(-1)

    async def _open(self, id: str, setup: Setup, events: list[Event]) -> Table:
        if await self._quota.is_full():
            raise Refusal(
                "too_many",
                Message(
                    "too_many_tables",
                    "This server has reached its limit of {most} tables.",
                    most=self.settings.max_tables,
                ),
            )
        table = replay(id, setup, [])
        table.stamp(events)
        table.apply(events)
        if not table.seating.of_kind("open"):
            events = [*events, opening.start_event(table)]
            table.stamp(events[-1:])
            table.apply(events[-1:])
        await self.store.create(id, setup, events, table.is_listed)
        self._quota.add(1)
        room = self.rooms.admit(table, own=True)
        if table.is_listed:
            with suppress(Refusal):
                await commit.summarise(room)
        return room.table
