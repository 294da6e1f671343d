"""Runs the bots' seats. They think in worker processes, and their answer is a move like any other."""

import asyncio
import logging
import os
from collections.abc import Mapping
from functools import partial

from worldsfair.core.bot import LEVELS
from worldsfair.tables.commands import play
from worldsfair.tables.commands.seats import STAND_IN
from worldsfair.tables.room import Room
from worldsfair.tables.shelf import Shelf
from worldsfair.tables.table import Event, Table
from worldsfair.tables.thinking import Answer, BotSeat, Question, think
from worldsfair.tables.workers import Workers

MOST_WORKERS = 4
LONGEST_RETRY_SECONDS = 30
FAILURES_BEFORE_STAND_IN = 3

log = logging.getLogger(__name__)


class BotRunner:
    def __init__(self, shelf: Shelf, pace: float, own_bots: Mapping[str, str]) -> None:
        """`pace` is the least time that a move takes while a person watches, so that they see it happen."""
        self._shelf = shelf
        self._pace = pace
        self._own_bots = own_bots
        self._workers = Workers(min(os.cpu_count() or 1, MOST_WORKERS), niceness=0)
        self._tasks: dict[Room, asyncio.Task[None]] = {}

    def wake(self, room: Room) -> None:
        table, model = room.table, room.table.kind.bot_model
        if model and table.seats_of("bot") and not table.over and model.status().state == "missing":
            model.fetch()
        if room not in self._tasks and _bots_to_act(room):
            self._tasks[room] = asyncio.create_task(self._run(room))

    def busy(self, room: Room) -> bool:
        return room in self._tasks

    async def stop(self) -> None:
        tasks = list(self._tasks.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await self._workers.stop()

    async def _run(self, room: Room) -> None:
        failures = 0
        try:
            while _bots_to_act(room):
                try:
                    if not await self._move(room, trust_own=failures < FAILURES_BEFORE_STAND_IN):
                        return
                    failures = 0
                except Exception:
                    # A dead worker or a full disk must not leave the table stuck for good.
                    log.exception("A bot could not move, and will try again.")
                    await asyncio.sleep(min(0.2 * 2**failures, LONGEST_RETRY_SECONDS))
                    failures = min(failures + 1, 10)
        finally:
            del self._tasks[room]

    async def _move(self, room: Room, trust_own: bool) -> bool:
        """False when every bot waits for something to change."""
        table = room.table
        assert table.game is not None
        version, events = table.version, table.events
        # An operator's bot that keeps failing, or is no longer offered, gets a stand-in.
        names = {level: level for level in LEVELS} | dict(self._own_bots if trust_own else {})
        bots = [bot._replace(level=names.get(bot.level, STAND_IN)) for bot in _bots_to_act(room)]
        question = Question(table.game.record(), bots, table.surroundings(), None)
        question = question._replace(deck=await self._shelf.own_deck(table.kind, table.setup["deck"]))
        pause = self._pace if any(watcher.at_page for watcher in room.watchers) else 0
        answer, _ = await asyncio.gather(self._workers.run(think, question), asyncio.sleep(pause))
        if answer is None:
            return table.events != events
        if not room.deleted:
            await room.do(partial(_events, answer, version))
        return True


def _bots_to_act(room: Room) -> list[BotSeat]:
    table = room.table
    if table.game is None or table.abandoned or room.deleted:
        return []
    chairs = [(seat, table.seats[seat]) for seat in table.game.to_act()]
    return [BotSeat(seat, chair.level, chair.seed or 0) for seat, chair in chairs if chair.level]


def _events(answer: Answer, version: int, table: Table) -> list[Event]:
    if table.version != version or table.abandoned or table.seats[answer.seat].kind != "bot":
        return []
    move = play.move(table, answer.seat, None, version, answer.move)
    if answer.remark and play.may_talk(table, answer.seat):
        # Said first, so that it belongs to the position that it speaks of.
        return play.say(table, answer.seat, None, answer.remark) + move
    return move
