"""Hints and reviews. Each has a worker of its own at the lowest priority, so neither delays a table."""

from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar, TypeVarTuple

from worldsfair.core.coach import Advice, Coach, Judgement, Review
from worldsfair.core.messages import Message
from worldsfair.core.shapes import Record, View
from worldsfair.games import GAMES
from worldsfair.tables.bots.workers import Workers
from worldsfair.tables.errors import Refusal

HINT_SECONDS = 1.0
REVIEW_SECONDS = 12.0
MOST_WAITING = 8

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")


class Coaching:
    def __init__(self) -> None:
        self._hints, self._reviews = Workers(1, niceness=10), Workers(1, niceness=19)
        self._waiting = {self._hints: 0, self._reviews: 0}

    async def hint(self, game: str, view: View) -> list[Advice]:
        return await self._run(self._hints, _hint, game, view)

    async def review(self, record: Record, lessons: bool = False) -> Review:
        return await self._run(self._reviews, _review, record["game"], record, lessons)

    async def judge(self, game: str, view: View, move: str, better: str | None) -> Judgement:
        return await self._run(self._hints, _judge, game, view, move, better)

    async def stop(self) -> None:
        for workers in self._waiting:
            await workers.stop()

    async def _run(
        self, workers: Workers, job: Callable[[str, *Arguments], Result], game: str, *arguments: *Arguments
    ) -> Result:
        _coach(game)
        if self._waiting[workers] >= MOST_WAITING:
            raise Refusal(
                "too_many",
                Message("coach_busy", "The coach is busy with other games. Try again in a minute."),
            )
        self._waiting[workers] += 1
        try:
            return await workers.run(job, game, *arguments)
        except BrokenProcessPool:
            raise Refusal(
                "unavailable",
                Message("coach_interrupted", "The coach was interrupted. Try again in a moment."),
            ) from None
        finally:
            self._waiting[workers] -= 1


def _coach(game: str) -> Coach:
    kind = GAMES[game]
    if kind.coach is None:
        raise Refusal("invalid", Message("no_coach", "{game} has no coach.", game=kind.title))
    return kind.coach


def _hint(game: str, view: View) -> list[Advice]:
    return _coach(game).hint(view, HINT_SECONDS)


def _judge(game: str, view: View, move: str, better: str | None) -> Judgement:
    return _coach(game).judge(view, move, better, HINT_SECONDS)


def _review(game: str, record: Record, lessons: bool) -> Review:
    return _coach(game).review(record, REVIEW_SECONDS, lessons)
