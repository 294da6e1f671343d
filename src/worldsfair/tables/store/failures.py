"""A database that fails or hangs becomes a refusal that a player can read, and one line in the log."""

import asyncio
import logging
import math
import time
from concurrent.futures import Future
from typing import TypeVar

from sqlalchemy import Engine
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from worldsfair.core.messages import Message
from worldsfair.tables import metrics
from worldsfair.tables.errors import Refusal
from worldsfair.tables.store.database import cause_of, disk_trouble

# Under the 8 seconds after which a page gives up on its socket.
PATIENCE_SECONDS = 7

FAILURES = metrics.counter("database_failures", "Reads and commits that failed or took too long.")

Result = TypeVar("Result")

log = logging.getLogger(__name__)


class Health:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._logged: set[str] = set()
        self.cannot_write = False
        self.wrote_at = -math.inf

    async def outcome_of(self, work: Future[Result], writes: bool = False) -> Result:
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                result = await asyncio.wrap_future(work)
        except (SQLAlchemyError, TimeoutError) as error:
            self.cannot_write |= writes
            raise self._refusal(error) from None
        if writes:
            self.cannot_write, self.wrote_at = False, time.monotonic()
            if self._logged:
                self._logged.clear()
                log.warning("The database works again.")
        return result

    def _refusal(self, error: Exception) -> Refusal:
        FAILURES.inc()
        silent = Message("database_silent", "it does not answer.")
        detail = silent if isinstance(error, TimeoutError) else cause_of(error)
        cause = disk_trouble(error, self._engine)
        if cause and cause.key == "database_read_only":
            # A connection that was opened read-only stays so.
            self._engine.dispose()
        # Every table meets the same failure, and a full disk has no room for a line from each.
        if (line := f"{cause} ({detail.rstrip('.')})" if cause else detail) not in self._logged:
            self._logged.add(line)
            log.error("The database failed: %s", line)
        if isinstance(error, DBAPIError) and (error.connection_invalidated or "connect" in detail):
            # The driver's words name the database's host and user.
            detail = silent
        return Refusal(
            "unavailable",
            Message(
                "database_failed",
                "The server's database failed: {cause} Try again in a moment.",
                cause=cause or detail,
            ),
        )
