"""Processes that think, so that the server never has to."""

import asyncio
import heapq
import itertools
import multiprocessing
import os
import signal
import threading
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import asynccontextmanager, contextmanager, suppress
from typing import TypeVar, TypeVarTuple

import psutil

from worldsfair.games import GAMES

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")

LONGEST_JOB_SECONDS = 120


class Overdue(BrokenProcessPool):
    """The job took too long, and its process was killed."""


class Worker:
    """One process, started when first needed and again after it dies. Its death fails no other's job."""

    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._pool: ProcessPoolExecutor | None = None
        self._process: psutil.Process | None = None

    async def run(
        self, seconds: float, job: Callable[[*Arguments], Result], *arguments: *Arguments
    ) -> Result:
        run = asyncio.get_running_loop().run_in_executor
        try:
            if self._pool is None:
                spawn = multiprocessing.get_context("spawn")
                self._pool = ProcessPoolExecutor(1, spawn, _begin_work, (self._niceness,))
                with _deaf_to_ctrl_c():
                    started = run(self._pool, os.getpid)
                self._process = psutil.Process(await started)
            async with asyncio.timeout(seconds):
                return await run(self._pool, job, *arguments)
        except TimeoutError:
            self.stop()
            raise Overdue(f"It took more than {seconds:g} s.") from None
        except psutil.NoSuchProcess:
            self.stop()
            raise BrokenProcessPool("A worker died as it started.") from None
        except (BrokenProcessPool, asyncio.CancelledError):
            self.stop()
            raise

    def stop(self) -> None:
        """At once: a worker keeps nothing that matters."""
        if self._process:
            with suppress(psutil.Error):
                self._process.kill()
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
        self._pool = self._process = None


class Workers:
    def __init__(self, count: int, niceness: int) -> None:
        self._all = [Worker(niceness) for _ in range(count)]
        self._free = self._all.copy()
        self._queue: list[tuple[int, int, asyncio.Future[Worker]]] = []
        self._tickets = itertools.count()

    @property
    def waiting(self) -> int:
        return len(self._queue)

    @property
    def backlog(self) -> float:
        """Jobs that wait, for each worker."""
        return len(self._queue) / len(self._all)

    @asynccontextmanager
    async def turn(self, rank: int = 0) -> AsyncIterator[Worker]:
        """The lowest rank is served first, and equal ranks in order."""
        worker = self._free.pop() if self._free else await self._wait(rank)
        try:
            yield worker
        finally:
            self._pass_on(worker)

    async def run(self, job: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        async with self.turn() as worker:
            return await worker.run(LONGEST_JOB_SECONDS, job, *arguments)

    async def stop(self) -> None:
        for worker in self._all:
            worker.stop()

    async def _wait(self, rank: int) -> Worker:
        given: asyncio.Future[Worker] = asyncio.get_running_loop().create_future()
        heapq.heappush(self._queue, (rank, next(self._tickets), given))
        try:
            return await given
        except asyncio.CancelledError:
            if not given.cancelled():
                self._pass_on(given.result())
            raise

    def _pass_on(self, worker: Worker) -> None:
        while self._queue:
            if not (given := heapq.heappop(self._queue)[2]).cancelled():
                given.set_result(worker)
                return
        self._free.append(worker)


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """A process that starts meanwhile inherits that, and so prints no traceback if it comes as it imports."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _begin_work(niceness: int) -> None:
    # Ctrl+C reaches the whole process group; the server decides when its workers stop.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_leave_with_server, daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(niceness)
    for kind in GAMES.values():
        if kind.bot_model:
            kind.bot_model.never_wait()


def _leave_with_server() -> None:
    """A server that is killed cannot stop its workers."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
