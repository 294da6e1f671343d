"""Hints and reviews. Each has a worker of its own at the lowest priority, so neither delays a table."""

from collections.abc import Callable, Mapping
from concurrent.futures.process import BrokenProcessPool
from typing import Any, TypeVar

from worldsfair.core.coach import Advice, Coach, Review
from worldsfair.core.game import View
from worldsfair.games import GAMES
from worldsfair.tables.bots.workers import Workers
from worldsfair.tables.errors import Refusal

HINT_SECONDS = 1.0
REVIEW_SECONDS = 12.0
MOST_WAITING = 8

Result = TypeVar("Result")


class Coaching:
    def __init__(self) -> None:
        self._hints, self._reviews = Workers(1, niceness=10), Workers(1, niceness=19)
        self._waiting = {self._hints: 0, self._reviews: 0}

    async def hint(self, view: View) -> list[Advice]:
        return await self._run(self._hints, _hint, view)

    async def review(self, record: Mapping[str, Any]) -> Review:
        return await self._run(self._reviews, _review, record)

    async def stop(self) -> None:
        for workers in self._waiting:
            await workers.stop()

    async def _run(
        self, workers: Workers, job: Callable[[Any], Result], subject: Mapping[str, Any]
    ) -> Result:
        _coach(subject)
        if self._waiting[workers] >= MOST_WAITING:
            raise Refusal("too_many", "The coach is busy with other games. Try again in a minute.")
        self._waiting[workers] += 1
        try:
            return await workers.run(job, subject)
        except BrokenProcessPool:
            raise Refusal("unavailable", "The coach was interrupted. Try again in a moment.") from None
        finally:
            self._waiting[workers] -= 1


def _coach(subject: Mapping[str, Any]) -> Coach:
    kind = GAMES[subject["game"]]
    if kind.coach is None:
        raise Refusal("invalid", f"{kind.title} has no coach.")
    return kind.coach


def _hint(view: View) -> list[Advice]:
    return _coach(view).hint(view, HINT_SECONDS)


def _review(record: Mapping[str, Any]) -> Review:
    return _coach(record).review(record, REVIEW_SECONDS)
