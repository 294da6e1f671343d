"""Tells a player of their turn while their page is closed. Any server may send a notice, and one does."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

import orjson

from worldsfair.core.messages import Message
from worldsfair.tables import metrics
from worldsfair.tables.config import TableSettings
from worldsfair.tables.errors import Refusal
from worldsfair.tables.players import push_services
from worldsfair.tables.room import Room
from worldsfair.tables.store import Store
from worldsfair.tables.store.push import Notice, Subscription
from worldsfair.tables.tokens import hashed

MOST_DEVICES = 10
AT_ONCE = 8
MOST_TRIES = 6
POLL_SECONDS = 1
# A sleeping phone's socket looks open until it has missed a ping.
SECOND_LOOK_SECONDS = 45
RETRY_SECONDS, LONGEST_WAIT_SECONDS = 60, 86_400
KEPT_SECONDS = 7 * 86_400

SENT = metrics.counter("push_notices", "Push notices, by the service's answer.", "outcome")

log = logging.getLogger(__name__)


class Pusher:
    def __init__(self, store: Store, settings: TableSettings, room: Callable[[str], Awaitable[Room]]) -> None:
        self._store, self._settings, self._room = store, settings, room
        self.contact = settings.push_contact
        """Push is off without one."""
        self._resting: dict[str | None, float] = {}
        """By service, until when it has asked to be left alone."""
        self._failing: set[str | None] = set()

    async def public_key(self) -> str | None:
        return (await self._keys())[1] if self.contact else None

    async def subscribe(self, player: str, subscription: Subscription) -> None:
        if not self.contact:
            raise Refusal("not_found", Message("push_off", "This server sends no notifications."))
        if not push_services.is_allowed(subscription["endpoint"], self._settings.push_services):
            raise Refusal(
                "invalid",
                Message("push_service_unknown", "This server does not know your browser's push service."),
            )
        if not push_services.has_sound_keys(subscription):
            raise Refusal("invalid", Message("push_keys_unsound", "The subscription's keys are not valid."))
        await self._store.push.subscribe(hashed(subscription["endpoint"]), player, subscription, MOST_DEVICES)

    async def run(self) -> None:
        """Until cancelled."""
        while self.contact:
            notices = []
            with suppress(Refusal):
                notices = await self._store.push.due(AT_ONCE)
            outcomes = await asyncio.gather(*map(self._handle, notices), return_exceptions=True)
            for error in outcomes:
                if error and not isinstance(error, Refusal):
                    log.error("A push notice failed.", exc_info=error)
            if len(notices) < AT_ONCE or any(outcomes):
                await asyncio.sleep(POLL_SECONDS)

    async def _handle(self, due: Notice) -> None:
        rows, service = self._store.push, push_services.origin(due.to["endpoint"])
        if (rest := self._resting.get(service, 0) - time.monotonic()) > 0:
            await rows.postpone(due, rest, due.tries)
            return
        # It is this server's until then, and is tried again if this server dies meanwhile.
        notice = await rows.postpone(due, RETRY_SECONDS * 2**due.tries, due.tries + 1)
        if notice is None:
            return
        if due.tries >= MOST_TRIES or not push_services.is_allowed(
            due.to["endpoint"], self._settings.push_services
        ):
            return await rows.drop(notice)
        room = await self._room(notice.table)
        if notice.seat not in room.presence.online:
            await self._send(notice, room, service)
        elif due.tries:
            await rows.drop(notice)
        else:
            await rows.postpone(notice, SECOND_LOOK_SECONDS, notice.tries)

    async def _send(self, notice: Notice, room: Room, service: str | None) -> None:
        rows, table = self._store.push, room.table
        body = orjson.dumps({"table": table.id, "game": table.kind.title, "language": notice.to["language"]})
        keep = table.clock.seconds if table.clock else KEPT_SECONDS
        private, _ = await self._keys()
        status, retry_after = await asyncio.to_thread(
            push_services.post, notice.to, body, hashed(table.id)[:32], keep, private, self.contact or ""
        )
        SENT.labels(f"{status // 100}xx" if status else "unreachable").inc()
        if status in (404, 410):
            return await rows.unsubscribe(notice.device)
        if status == 429:
            wait = min(retry_after or RETRY_SECONDS, LONGEST_WAIT_SECONDS)
            self._resting[service] = time.monotonic() + wait
            await rows.postpone(notice, wait, notice.tries)
        elif 0 < status < 500:
            await rows.drop(notice)
        if 200 <= status < 300:
            self._failing.discard(service)
        elif service not in self._failing:
            self._failing.add(service)
            log.warning(
                "The push service %s %s.", service, f"answered {status}" if status else "cannot be reached"
            )

    async def _keys(self) -> list[str]:
        keys: list[str] = orjson.loads(await self._store.server_key("push", push_services.new_key))
        return keys
