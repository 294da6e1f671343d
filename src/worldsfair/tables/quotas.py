"""Limits on what is kept: how long one table may grow, and how many things a server stores."""

import math
import time
from collections.abc import Awaitable, Callable, Sequence

from worldsfair.core.messages import Message
from worldsfair.tables.errors import Refusal
from worldsfair.tables.events import Event
from worldsfair.tables.table import Table

RECOUNT_SECONDS = 60
RECOUNT_WHEN_FULL_SECONDS = 0.25
# Whoever is left must be able to become the host, and so to close the table.
SPARE_CHANGES = 100
TOWARD_CLOSING = ("host", "resume")
CLOSING = ("abandon", "rematch")


def check_length(table: Table, events: Sequence[Event], most: int) -> None:
    """Moves, chat and all the rest are counted apart, so that chatter cannot end a game."""
    if events and (reached := _limit_reached(table, events[-1]["type"], most)):
        raise Refusal("too_many", reached)


def _limit_reached(table: Table, kind: str, most: int) -> Message | None:
    if kind in ("move", "undo"):
        if out_of_moves(table, most):
            return Message(
                "too_many_moves",
                "This game has reached its limit of {most} moves. Its host can abandon it.",
                most=most,
            )
    elif kind == "chat":
        if len(table.chat.lines) >= most:
            return Message(
                "too_much_chat", "This table's chat has reached its limit of {most} lines.", most=most
            )
    elif kind not in CLOSING and table.changes >= most + SPARE_CHANGES * (kind in TOWARD_CLOSING):
        return Message(
            "too_many_changes",
            "This table has reached its limit of {most} hints and changes of seat.",
            most=most,
        )
    return None


def out_of_moves(table: Table, most: int) -> bool:
    # The first version is the start.
    return table.version > most


class Quota:
    """Counting takes longer the more there is, so the store is asked only once a minute."""

    def __init__(self, most: int | None, count: Callable[[], Awaitable[int]]) -> None:
        self.most, self._count = most, count
        self._used, self._counted_at = 0, -math.inf

    async def is_full(self) -> bool:
        if self.most is None:
            return False
        # The operator may have made room.
        seconds = RECOUNT_WHEN_FULL_SECONDS if self._used >= self.most else RECOUNT_SECONDS
        if time.monotonic() > self._counted_at + seconds:
            self._used, self._counted_at = await self._count(), time.monotonic()
        return self._used >= self.most

    def add(self, amount: int) -> None:
        self._used += amount
