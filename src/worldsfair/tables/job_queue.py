"""A table does one thing at a time, in the order in which it was asked."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from worldsfair.tables.errors import Refusal

Result = TypeVar("Result")
Job = Callable[[], Awaitable[Result]]
Reply = Callable[[Result | Exception], None]


class JobQueue:
    def __init__(self) -> None:
        self._jobs: list[tuple[Job[Any], Reply[Any]]] = []
        self._working: asyncio.Task[None] | None = None

    @property
    def busy(self) -> bool:
        return self._working is not None

    def submit(self, job: Job[Result], reply: Reply[Result]) -> None:
        """The job runs whether or not its sender is still there."""
        self._jobs.append((job, reply))
        if self._working is None:
            self._working = asyncio.get_running_loop().create_task(self._work())

    async def run(self, job: Job[Result]) -> Result:
        done: asyncio.Future[Result | Exception] = asyncio.get_running_loop().create_future()
        self.submit(job, lambda outcome: None if done.cancelled() else done.set_result(outcome))
        if isinstance(outcome := await done, Exception):
            raise outcome
        return outcome

    async def _work(self) -> None:
        try:
            while self._jobs:
                job, reply = self._jobs.pop(0)
                try:
                    outcome = await job()
                except Exception as error:
                    outcome = error
                reply(outcome)
                if isinstance(outcome, Refusal) and outcome.code == "unavailable":
                    # Or each would take its turn at waiting for a database that does not answer.
                    waiting, self._jobs = self._jobs, []
                    for _, reply in waiting:
                        reply(outcome)
        finally:
            self._working = None
