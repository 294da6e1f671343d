"""How large, how slow and how deep a request's body may be."""

import asyncio
import re
from contextlib import suppress
from itertools import accumulate

from starlette.datastructures import Headers
from starlette.types import Message, Receive, Scope

from worldsfair.core.decks import LARGEST_PICTURE_BYTES
from worldsfair.tables.errors import Refusal

LARGEST_BODY_BYTES = 64_000
LARGER_BODIES = {
    "/pictures": LARGEST_PICTURE_BYTES,
    "/decks": 4_000_000,
    "/positions": 1_000_000,
    "/reviews": 1_000_000,
}
SILENCE_SECONDS = 30
DEEPEST_JSON = 32
MOST_BYTES_IN_HAND = 500_000_000

# The closing quote is optional so that an unclosed string is scanned once.
STRING = re.compile(rb'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))


def check_depth(json: bytes) -> None:
    if json.count(b"[") + json.count(b"{") > DEEPEST_JSON:
        brackets = STRING.sub(b"", json).translate(None, NOT_BRACKETS)
        depths = accumulate(1 if bracket in b"[{" else -1 for bracket in brackets)
        if any(not 0 <= depth <= DEEPEST_JSON for depth in depths):
            raise Refusal("invalid", f"JSON may be nested {DEEPEST_JSON} deep at most.")


class Body:
    """Read whole before any route sees it."""

    _in_hand = 0
    """The bytes of every body on this server whose request is not yet answered."""

    def __init__(self, scope: Scope, receive: Receive) -> None:
        self._path: str = scope["path"]
        self._headers = Headers(scope=scope)
        self._receive = receive
        self._whole: bytes | None = None
        self._size, self._more = 0, True

    async def read(self) -> None:
        limit = next((n for end, n in LARGER_BODIES.items() if self._path.endswith(end)), LARGEST_BODY_BYTES)
        _check_size(int(self._headers.get("content-length", 0)), limit)
        chunks = []
        while self._more:
            chunks.append(chunk := await self._next())
            self._size += len(chunk)
            Body._in_hand += len(chunk)
            _check_size(self._size, limit)
            # Uploads make way, never moves.
            if self._size > LARGEST_BODY_BYTES and Body._in_hand > MOST_BYTES_IN_HAND:
                raise Refusal("too_many", "The server is busy with other uploads. Try again in a moment.")
        self._whole = b"".join(chunks)
        if not self._path.endswith("/pictures"):
            check_depth(self._whole)

    async def receive(self) -> Message:
        if self._whole is None:
            return await self._receive()
        whole, self._whole = self._whole, None
        return {"type": "http.request", "body": whole}

    async def discard(self) -> None:
        """A connection that closes with bytes unread is reset, and a proxy then loses our answer."""
        allowance = 2 * LARGEST_PICTURE_BYTES if self._headers.get("connection") == "close" else 0
        with suppress(Refusal):
            while self._more and allowance > 0:
                allowance -= len(await self._next())

    def release(self) -> None:
        Body._in_hand -= self._size

    async def _next(self) -> bytes:
        try:
            async with asyncio.timeout(SILENCE_SECONDS):
                message = await self._receive()
        except TimeoutError:
            message = {}
        self._more = message.get("more_body", False)
        if "body" not in message:
            raise Refusal("invalid", "The request stopped before the end of its body.")
        return bytes(message["body"])


def _check_size(size: int, limit: int) -> None:
    if size > limit:
        amount = f"{limit // 1_000_000} MB" if limit >= 1_000_000 else f"{limit // 1000} kB"
        raise Refusal("too_large", f"That is larger than {amount}.")
