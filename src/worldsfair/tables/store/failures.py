"""A database that fails or hangs becomes a refusal that a player can read."""

import asyncio
import logging
import time
from concurrent.futures import Future
from functools import lru_cache
from typing import TypeVar

from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from worldsfair.core.messages import Message
from worldsfair.tables import metrics
from worldsfair.tables.errors import Refusal
from worldsfair.tables.store.database import cause_of

# Under the 8 seconds after which a page gives up on its socket.
PATIENCE_SECONDS = 7
QUIET_SECONDS = 10

FAILURES = metrics.counter("database_failures", "Reads and commits that failed or took too long.")

Result = TypeVar("Result")

log = logging.getLogger(__name__)


async def outcome_of(work: Future[Result]) -> Result:
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            return await asyncio.wrap_future(work)
    except (SQLAlchemyError, TimeoutError) as error:
        raise refusal_for(error) from None


def refusal_for(error: Exception) -> Refusal:
    silent = Message("database_silent", "it does not answer.")
    cause = silent if isinstance(error, TimeoutError) else cause_of(error)
    _log_once(cause, int(time.monotonic() // QUIET_SECONDS))
    FAILURES.inc()
    if isinstance(error, DBAPIError) and (error.connection_invalidated or "connect" in cause):
        # The driver's words name the database's host and user.
        cause = silent
    return Refusal(
        "unavailable",
        Message(
            "database_failed", "The server's database failed: {cause} Try again in a moment.", cause=cause
        ),
    )


@lru_cache(maxsize=16)
def _log_once(cause: str, period: int) -> None:
    """Every table meets the same failure, and a full disk has no room for a line from each."""
    log.error("The database failed: %s", cause)
