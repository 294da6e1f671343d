"""Sees to it that the models of the bots at the tables are downloaded, away from the path of a move."""

import asyncio

from worldsfair.core.bot import BotModel

CHECK_SECONDS = 10


class ModelDownloads:
    def __init__(self) -> None:
        self._tasks: dict[tuple[BotModel, str], asyncio.Task[None]] = {}

    def want(self, model: BotModel, language: str) -> None:
        if (model, language) not in self._tasks:
            self._tasks[model, language] = asyncio.create_task(_keep_ready(model, language))

    def stop(self) -> None:
        for task in self._tasks.values():
            task.cancel()


async def _keep_ready(model: BotModel, language: str) -> None:
    """For good, since a cache can be emptied under a running server. The model paces its own retries."""
    while True:
        await asyncio.to_thread(model.fetch, language)
        await asyncio.sleep(CHECK_SECONDS)
