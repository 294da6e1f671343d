"""Runs the bots' seats. They think in worker processes, and their answer is a move like any other."""

import asyncio
import logging
import multiprocessing
import os
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial

from worldsfair.tables import commands
from worldsfair.tables.room import Room
from worldsfair.tables.shelf import Shelf
from worldsfair.tables.table import Event, Table
from worldsfair.tables.thinking import Answer, BotSeat, Question, begin_work, think

MOST_WORKERS = 4
LONGEST_RETRY_SECONDS = 30

log = logging.getLogger(__name__)


class BotRunner:
    def __init__(self, shelf: Shelf, pace: float) -> None:
        """`pace` is the least time that a move takes while a person watches, so that they see it happen."""
        self._shelf = shelf
        self._pace = pace
        self._pool: ProcessPoolExecutor | None = None
        self._tasks: dict[Room, asyncio.Task[None]] = {}

    def wake(self, room: Room) -> None:
        table = room.table
        if (
            table.kind.bot_model
            and table.seats_of("bot")
            and table.kind.bot_model.status().state == "missing"
        ):
            table.kind.bot_model.fetch()
        if room not in self._tasks and _bots_to_act(table):
            self._tasks[room] = asyncio.create_task(self._run(room))

    def busy(self, room: Room) -> bool:
        return room in self._tasks

    async def stop(self) -> None:
        tasks = list(self._tasks.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        if self._pool:
            await asyncio.to_thread(self._pool.shutdown, cancel_futures=True)

    async def _run(self, room: Room) -> None:
        failures = 0
        try:
            while _bots_to_act(room.table):
                try:
                    if not await self._move(room):
                        return
                    failures = 0
                except Exception:
                    # A dead worker or a full disk must not leave the table stuck for good.
                    log.exception("A bot could not move, and will try again.")
                    await asyncio.sleep(min(0.2 * 2**failures, LONGEST_RETRY_SECONDS))
                    failures = min(failures + 1, 10)
        finally:
            del self._tasks[room]

    async def _move(self, room: Room) -> bool:
        """False when every bot waits for something to change."""
        table = room.table
        version = table.version
        pause = self._pace if any(watcher.at_page for watcher in room.watchers) else 0
        answer, _ = await asyncio.gather(self._ask(table), asyncio.sleep(pause))
        if answer is None:
            return table.version != version
        await room.do(partial(_events, answer, version))
        return True

    async def _ask(self, table: Table) -> Answer | None:
        assert table.game is not None
        deck = await self._shelf.own_deck(table.kind, table.setup["deck"])
        question = Question(table.game.record(), _bots_to_act(table), table.seats_of("person"), deck)
        if self._pool is None:
            workers = min(os.cpu_count() or 1, MOST_WORKERS)
            self._pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), begin_work)
        pool = self._pool
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, think, question)
        except BrokenProcessPool:
            if self._pool is pool:
                self._pool = None
            raise


def _bots_to_act(table: Table) -> list[BotSeat]:
    chairs = [(seat, table.seats[seat]) for seat in (table.game.to_act() if table.game else ())]
    return [BotSeat(seat, chair.level, chair.seed or 0) for seat, chair in chairs if chair.level]


def _events(answer: Answer, version: int, table: Table) -> list[Event]:
    if table.version != version:
        return []
    move = commands.move(table, answer.seat, None, version, answer.move)
    if answer.remark and commands.may_talk(table, answer.seat):
        # Said first, so that it belongs to the position that it speaks of.
        return commands.say(table, answer.seat, None, answer.remark) + move
    return move
