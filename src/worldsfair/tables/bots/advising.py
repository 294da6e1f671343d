"""Asks a bot for the round's one suggestion."""

import asyncio
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from weakref import WeakKeyDictionary

from worldsfair.core.messages import Message
from worldsfair.tables import commit
from worldsfair.tables.bots import thinking
from worldsfair.tables.bots.asking import Asker
from worldsfair.tables.commands import advice, play
from worldsfair.tables.errors import Refusal
from worldsfair.tables.room import Room


class Advising:
    def __init__(self, asker: Asker) -> None:
        self._asker = asker
        self._turns: WeakKeyDictionary[Room, asyncio.Lock] = WeakKeyDictionary()

    async def ask(self, room: Room, seat: Callable[[], int], about: int | None) -> None:
        """`seat` proves the asker's seat anew each time. Of several who ask at once, only one is heard."""
        async with self._turns.setdefault(room, asyncio.Lock()):
            by = advice.adviser(room.table, seat(), about)
            if by is None:
                return
            bot = thinking.bot_in(room.table.seats, by)
            try:
                given, _ = await self._asker.ask(room, partial(thinking.advise, about), lambda: [bot])
            except BrokenProcessPool:
                raise Refusal(
                    "unavailable", Message("adviser_interrupted", "The bot was interrupted. Ask it again.")
                ) from None
            if given is None:
                raise play.stale()
            await commit.run(room, lambda table: advice.give(table, seat(), by, *given))
