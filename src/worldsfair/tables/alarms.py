"""Opens the tables that need attention though nobody is there. It costs the same however many clocks run."""

import asyncio
import logging
import time

from worldsfair.tables import commit
from worldsfair.tables.commands import waiting
from worldsfair.tables.errors import Refusal
from worldsfair.tables.rooms import Rooms

POLL_SECONDS = 0.5
AT_ONCE = 20
# Going this long without the database, or asleep, is an outage.
OUTAGE_SECONDS = 5
AFTER_A_FAILURE_SECONDS = 3600

log = logging.getLogger(__name__)


class Alarms:
    def __init__(self, rooms: Rooms) -> None:
        self._store, self._rooms = rooms.store, rooms
        self._heard_at = time.time()

    async def run(self) -> None:
        """Until cancelled."""
        while True:
            try:
                due = await self._store.due_tables(time.time() - self._rooms.serving_since, AT_ONCE)
                if self._was_out():
                    continue
                for id in due:
                    await self._attend(id)
                    if self._was_out():
                        break
            except Refusal:
                due = []
            await asyncio.sleep(0 if len(due) == AT_ONCE else POLL_SECONDS)

    def _was_out(self) -> bool:
        now, before = time.time(), self._heard_at
        self._heard_at = now
        if now - before > OUTAGE_SECONDS:
            self._rooms.after_outage()
        return now - before > OUTAGE_SECONDS

    async def _attend(self, id: str) -> None:
        try:
            room = await self._rooms.get(id)
            if not (await commit.run(room, waiting.time_out)).events:
                await commit.summarise(room)
        except Exception as error:
            if isinstance(error, Refusal) and error.code == "unavailable":
                raise
            if not isinstance(error, Refusal):
                log.exception("The clock of table %s failed.", id)
            # Or a damaged table would stand at the head of the queue for good.
            await self._store.postpone_alarm(id, AFTER_A_FAILURE_SECONDS)
