"""Puts a table's question to its bots in a worker, and their own questions to the language model."""

import os
from collections.abc import Callable, Sequence
from typing import TypeVar
from weakref import WeakKeyDictionary

from worldsfair.core.language_model import Prompt
from worldsfair.tables import metrics
from worldsfair.tables.bots.language_model import ChatClient
from worldsfair.tables.bots.thinking import BotSeat, Question, Unanswered
from worldsfair.tables.bots.workers import Workers
from worldsfair.tables.config import TableSettings
from worldsfair.tables.decks.catalogue import Catalogue
from worldsfair.tables.room import Room

MOST_WORKERS = 4
USUAL_SECONDS, FEWEST_SECONDS = 1.0, 0.05
# Enough for a round: each bot's story, and its reading of them all.
REPLIES_KEPT = 12

THINKING = metrics.timer("bot_seconds", "How long a worker took over one bot's move.")
WAITING = metrics.gauge("bots_waiting", "Tables whose bot waits for a worker.")

Result = TypeVar("Result")


class Asker:
    def __init__(self, decks: Catalogue, settings: TableSettings, model: ChatClient | None) -> None:
        self._decks, self._settings, self._model = decks, settings, model
        self._workers = Workers(settings.bot_workers or min(os.cpu_count() or 1, MOST_WORKERS), niceness=0)
        self._replies: WeakKeyDictionary[Room, dict[Prompt, str | None]] = WeakKeyDictionary()
        WAITING.set_function(lambda: self._workers.waiting)

    async def ask(
        self, room: Room, job: Callable[[Question], Result], bots: Callable[[], Sequence[BotSeat]]
    ) -> tuple[Result | None, int]:
        """With the version that it answers. `bots` is called late, since the table may change meanwhile."""
        while True:
            try:
                return await self._in_a_worker(room, job, bots)
            except Unanswered as unanswered:
                # The worker is free for other tables while the model writes.
                reply = await self._model.reply(unanswered.prompt) if self._model else None
                replies = self._replies.setdefault(room, {})
                replies[unanswered.prompt] = reply
                if len(replies) > REPLIES_KEPT:
                    del replies[next(iter(replies))]

    async def stop(self) -> None:
        await self._workers.stop()

    async def _in_a_worker(
        self, room: Room, job: Callable[[Question], Result], bots: Callable[[], Sequence[BotSeat]]
    ) -> tuple[Result | None, int]:
        table = room.table
        deck = await self._decks.own_deck(table.kind, table.setup["deck"])
        rank = 0 if room.presence.online else 1 if table.seating.of_kind("person") else 2
        async with self._workers.turn(rank) as worker:
            version, asked = table.version, bots()
            if table.game is None or not asked:
                return None, version
            seconds = seconds_for(self._settings.bot_seconds, self._workers.backlog)
            replies = dict(self._replies.get(room, {})) if self._model else None
            question = Question(table.game.record(), asked, table.surroundings(), deck, seconds, replies)
            with THINKING.time():
                return await worker.run(self._settings.bot_timeout, job, question), version


def seconds_for(allowed: float | None, backlog: float) -> float | None:
    """Less for each move while others queue, so that nobody waits much longer than usual.

    A level of a ladder heeds no clock: on a busy server it is slower, and never weaker.
    """
    if backlog < 1:
        return allowed
    usual = allowed or USUAL_SECONDS
    return min(usual, max(FEWEST_SECONDS, usual / (1 + backlog)))
