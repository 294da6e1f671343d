"""Sees to it that the models of the bots at the tables are downloaded, away from the path of a move."""

import asyncio

from worldsfair.core.bot import BotModel

CHECK_SECONDS = 10


class ModelDownloads:
    def __init__(self) -> None:
        self._tasks: dict[tuple[BotModel, str], asyncio.Task[None]] = {}

    def want(self, model: BotModel, language: str) -> None:
        if (model, language) not in self._tasks:
            self._tasks[model, language] = asyncio.create_task(_fetch_until_ready(model, language))

    def stop(self) -> None:
        for task in self._tasks.values():
            task.cancel()


async def _fetch_until_ready(model: BotModel, language: str) -> None:
    while (await asyncio.to_thread(model.status, language)).state != "ready":
        await asyncio.to_thread(model.fetch, language)
        await asyncio.sleep(CHECK_SECONDS)
