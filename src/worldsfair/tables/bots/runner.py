"""Runs the bots' seats. They think in worker processes, and their answer is a move like any other."""

import asyncio
import logging
import time
from collections.abc import Mapping
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from weakref import WeakKeyDictionary, WeakSet

from worldsfair.tables import commit, metrics, quotas
from worldsfair.tables.bots.asking import Asker
from worldsfair.tables.bots.models import ModelDownloads
from worldsfair.tables.bots.thinking import Answer, BotSeat, bot_in, react, think
from worldsfair.tables.bots.workers import Overdue
from worldsfair.tables.commands import play
from worldsfair.tables.commands.change import Change
from worldsfair.tables.commands.seats import STAND_IN
from worldsfair.tables.config import TableSettings
from worldsfair.tables.errors import Refusal
from worldsfair.tables.room import Room
from worldsfair.tables.table import Table

LONGEST_RETRY_SECONDS = 5
FAILURES_BEFORE_STAND_IN = 3
# How long the server that wrote last has to move the bots, before every other one tries.
GRACE_SECONDS = 3
PACE_OF_A_FORMALITY = 0.3

FAILURES = metrics.counter("bot_failures", "Times that a bot failed, hung or lost its worker.")

log = logging.getLogger(__name__)


class BotRunner:
    def __init__(
        self, asker: Asker, settings: TableSettings, own_bots: Mapping[str, str], shared: bool
    ) -> None:
        self._asker, self._settings, self._own_bots, self._shared = asker, settings, own_bots, shared
        self._downloads = ModelDownloads()
        self._tasks: dict[Room, asyncio.Task[None]] = {}
        self._nudges: dict[Room, asyncio.Event] = {}
        self._failed_at: WeakSet[Room] = WeakSet()
        """Where an operator's bot has hung or kept failing, and so has a stand-in."""
        self._occasions: WeakKeyDictionary[Room, int] = WeakKeyDictionary()
        self._to_react: WeakSet[Room] = WeakSet()
        self._stopped = False

    def wake(self, room: Room) -> None:
        """Called after every change to a table, and when it is opened."""
        table, model = room.table, room.table.kind.bot_model
        if model and table.seating.of_kind("bot") and not table.over:
            self._downloads.want(model, table.setup["language"])
        if table.kind.asides and table.game:
            self._notice(room, table.game.occasions())
        if room in self._nudges:
            self._nudges[room].set()
        elif room not in self._tasks and not self._stopped and self._has_work(room):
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

    def _notice(self, room: Room, occasions: int) -> None:
        """Bots react only to what this server has just seen happen, and only in company."""
        is_news = self._occasions.get(room, occasions) < occasions
        self._occasions[room] = occasions
        if is_news and room.wrote_last and (room.watchers or room.table.seating.of_kind("person")):
            self._to_react.add(room)

    def _has_work(self, room: Room) -> bool:
        return bool(self._to_act(room)) or room in self._to_react

    async def _run(self, room: Room) -> None:
        failures = faults = 0
        try:
            while self._has_work(room):
                if self._shared and not room.wrote_last and not failures and await self._changes_soon(room):
                    continue
                try:
                    if room in self._to_react:
                        await self._react(room)
                    elif not await self._move(room):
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
        table, events, began = room.table, room.table.events, time.monotonic()
        answer, version = await self._asker.ask(room, think, partial(self._to_act, room))
        if answer is None:
            if table.events == events and self._must_move(room):
                raise ValueError("The bot chose no move, and nobody else can move.")
            return table.events != events
        # The least time that a move takes while a person watches, so that they see it happen.
        if any(watcher.at_page for watcher in room.watchers) or self._watched_elsewhere(room):
            share = PACE_OF_A_FORMALITY if table.game and table.game.is_formality(answer.move) else 1
            await asyncio.sleep(began + self._settings.bot_pace * share - time.monotonic())
        if not room.gone:
            await commit.run(room, partial(_answered, answer, version))
        return True

    async def _react(self, room: Room) -> None:
        self._to_react.discard(room)
        seats, levels = room.table.seats, room.table.kind.levels
        if bots := [bot_in(seats, number) for number, seat in enumerate(seats) if seat.level in levels]:
            bot = bots[self._occasions[room] % len(bots)]
            line, _ = await self._asker.ask(room, react, lambda: [bot])
            if line and not room.gone:
                await commit.run(room, partial(_remarked, bot.seat, line))

    def _must_move(self, room: Room) -> bool:
        """A level may wait for ever on purpose; an operator's bot that holds everyone up has failed."""
        bots, game, levels = self._to_act(room), room.table.game, room.table.kind.levels
        return (
            game is not None and len(bots) == len(game.to_act()) and any(b.level not in levels for b in bots)
        )

    def _watched_elsewhere(self, room: Room) -> bool:
        return self._shared and not room.presence.online <= room.presence.here.keys()

    def _to_act(self, room: Room) -> list[BotSeat]:
        table = room.table
        if table.game is None or table.abandoned or room.gone:
            return []
        bots = [bot_in(table.seats, seat) for seat in table.game.to_act() if table.seats[seat].level]
        if table.clock:
            late = table.clock.late
            bots += [BotSeat(seat, STAND_IN, late[seat]) for seat in table.game.to_act() if seat in late]
        if not bots or quotas.out_of_moves(table, self._settings.max_moves):
            return []
        # A bot that is no longer offered gets a stand-in, and so does an operator's that keeps failing.
        names = {level: level for level in table.kind.levels if level not in table.kind.out_of_reach()}
        if room not in self._failed_at:
            names |= self._own_bots
        return [bot._replace(level=names.get(bot.level, STAND_IN)) for bot in bots]


def _answered(answer: Answer, version: int, table: Table) -> Change:
    is_bot = table.seats[answer.seat].kind == "bot"
    if table.version != version or table.abandoned or not (is_bot or table.is_late(answer.seat)):
        return Change()
    # It puts no words in the mouth of a person whose turn it finishes.
    move = play.move(table, answer.seat, None, version, answer.move, answer.asides if is_bot else ())
    # Said first, so that it belongs to the position that it speaks of.
    return Change(*_remarked(answer.seat, answer.remark, table).events, *move.events, game=move.game)


def _remarked(seat: int, line: str | None, table: Table) -> Change:
    may_talk = table.seats[seat].kind == "bot" and play.may_talk(table, seat)
    return play.say(table, seat, None, line) if line and may_talk else Change()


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
