"""Runs the bots' seats. They think in worker processes, and their answer is a move like any other."""

import asyncio
import logging
import os
from collections.abc import Mapping
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from weakref import WeakSet

from worldsfair.core.bot import LEVELS
from worldsfair.tables import commit, metrics, quotas
from worldsfair.tables.bots.models import ModelDownloads
from worldsfair.tables.bots.thinking import Answer, BotSeat, Question, think
from worldsfair.tables.bots.workers import Overdue, Workers
from worldsfair.tables.commands import play
from worldsfair.tables.commands.change import Change
from worldsfair.tables.commands.seats import STAND_IN
from worldsfair.tables.config import TableSettings
from worldsfair.tables.decks.catalogue import Catalogue
from worldsfair.tables.errors import Refusal
from worldsfair.tables.room import Room
from worldsfair.tables.table import Table

MOST_WORKERS = 4
LONGEST_RETRY_SECONDS = 5
FAILURES_BEFORE_STAND_IN = 3
# How long the server that wrote last has to move the bots, before every other one tries.
GRACE_SECONDS = 3
USUAL_SECONDS, FEWEST_SECONDS = 1.0, 0.05

THINKING = metrics.timer("bot_seconds", "How long a worker took over one bot's move.")
FAILURES = metrics.counter("bot_failures", "Times that a bot failed, hung or lost its worker.")
WAITING = metrics.gauge("bots_waiting", "Tables whose bot waits for a worker.")

log = logging.getLogger(__name__)


class BotRunner:
    def __init__(
        self, decks: Catalogue, settings: TableSettings, own_bots: Mapping[str, str], shared: bool
    ) -> None:
        self._decks, self._settings, self._own_bots, self._shared = decks, settings, own_bots, shared
        self._workers = Workers(settings.bot_workers or min(os.cpu_count() or 1, MOST_WORKERS), niceness=0)
        self._downloads = ModelDownloads()
        self._tasks: dict[Room, asyncio.Task[None]] = {}
        self._nudges: dict[Room, asyncio.Event] = {}
        self._failed_at: WeakSet[Room] = WeakSet()
        """Where an operator's bot has hung or kept failing, and so has a stand-in."""
        self._stopped = False
        WAITING.set_function(lambda: self._workers.waiting)

    def wake(self, room: Room) -> None:
        """Called after every change to a table, and when it is opened."""
        table, model = room.table, room.table.kind.bot_model
        if model and table.seating.of_kind("bot") and not table.over:
            self._downloads.want(model, table.setup["language"])
        if room in self._nudges:
            self._nudges[room].set()
        elif room not in self._tasks and not self._stopped and self._to_act(room):
            self._tasks[room] = asyncio.create_task(self._run(room))

    def busy(self, room: Room) -> bool:
        return room in self._tasks

    async def stop(self) -> None:
        self._stopped = True
        self._downloads.stop()
        tasks = list(self._tasks.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await self._workers.stop()

    async def _run(self, room: Room) -> None:
        failures = faults = 0
        try:
            while self._to_act(room):
                if self._shared and not room.wrote_last and not failures and await self._changes_soon(room):
                    continue
                try:
                    if not await self._move(room):
                        return
                    failures = faults = 0
                except Exception as error:
                    # A dead worker or a full disk must not leave the table stuck for good.
                    faults += _blame(room, error)
                    if faults >= FAILURES_BEFORE_STAND_IN:
                        self._failed_at.add(room)
                    await asyncio.sleep(min(0.2 * 2**failures, LONGEST_RETRY_SECONDS))
                    failures = min(failures + 1, 10)
        finally:
            del self._tasks[room]

    async def _changes_soon(self, room: Room) -> bool:
        nudge = self._nudges[room] = asyncio.Event()
        try:
            await asyncio.wait_for(nudge.wait(), GRACE_SECONDS + self._settings.bot_pace)
        except TimeoutError:
            return False
        finally:
            del self._nudges[room]
        return True

    async def _move(self, room: Room) -> bool:
        """False when every bot waits for something to change."""
        table, events = room.table, room.table.events
        # The least time that a move takes while a person watches, so that they see it happen.
        watched = any(watcher.at_page for watcher in room.watchers) or self._watched_elsewhere(room)
        pause = asyncio.sleep(self._settings.bot_pace if watched else 0)
        (answer, version), _ = await asyncio.gather(self._ask(room), pause)
        if answer is None:
            return table.events != events
        if not room.gone:
            await commit.run(room, partial(_answered, answer, version))
        return True

    async def _ask(self, room: Room) -> tuple[Answer | None, int]:
        table = room.table
        deck = await self._decks.own_deck(table.kind, table.setup["deck"])
        rank = 0 if room.presence.online else 1 if table.seating.of_kind("person") else 2
        async with self._workers.turn(rank) as worker:
            version, bots = table.version, self._to_act(room)
            if table.game is None or not bots:
                return None, version
            # An operator's bot that keeps failing, or is no longer offered, gets a stand-in.
            own = {} if room in self._failed_at else self._own_bots
            names = {level: level for level in LEVELS} | dict(own)
            named = [bot._replace(level=names.get(bot.level, STAND_IN)) for bot in bots]
            must_move = len(bots) == len(table.game.to_act()) and any(bot.level in own for bot in bots)
            seconds = seconds_for(self._settings.bot_seconds, self._workers.backlog)
            question = Question(table.game.record(), named, table.surroundings(), deck, seconds)
            with THINKING.time():
                answer = await worker.run(self._settings.bot_timeout, think, question)
        if answer is None and must_move:
            raise ValueError("The bot chose no move, and nobody else can move.")
        return answer, version

    def _watched_elsewhere(self, room: Room) -> bool:
        return self._shared and not room.presence.online <= room.presence.here.keys()

    def _to_act(self, room: Room) -> list[BotSeat]:
        table = room.table
        if table.game is None or table.abandoned or room.gone:
            return []
        bots = [
            BotSeat(seat, taken.level, taken.seed or 0)
            for seat in table.game.to_act()
            if (taken := table.seats[seat]).level
        ]
        return [] if bots and quotas.out_of_moves(table, self._settings.max_moves) else bots


def _answered(answer: Answer, version: int, table: Table) -> Change:
    if table.version != version or table.abandoned or table.seats[answer.seat].kind != "bot":
        return Change()
    move = play.move(table, answer.seat, None, version, answer.move)
    if not (answer.remark and play.may_talk(table, answer.seat)):
        return move
    # Said first, so that it belongs to the position that it speaks of.
    return Change(*play.say(table, answer.seat, None, answer.remark).events, *move.events, game=move.game)


def seconds_for(allowed: float | None, backlog: float) -> float | None:
    """Less for each move while others queue, so that nobody waits much longer than usual."""
    if backlog < 1:
        return allowed
    usual = allowed or USUAL_SECONDS
    return min(usual, max(FEWEST_SECONDS, usual / (1 + backlog)))


def _blame(room: Room, error: Exception) -> int:
    """Logs a failure, and says how many times it counts against the bot."""
    if isinstance(error, Refusal) and error.code != "illegal":
        return 0
    FAILURES.inc()
    trace = None if isinstance(error, BrokenProcessPool | Refusal) else error
    log.error(
        "A bot at table %s could not move, and will try again: %s", room.table.id, error, exc_info=trace
    )
    return FAILURES_BEFORE_STAND_IN if isinstance(error, Overdue) else 1
