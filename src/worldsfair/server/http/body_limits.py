"""How large, how slow and how deep a request's body may be. A route that takes more than usual says so."""

import asyncio
import json
from contextlib import AsyncExitStack, closing, suppress
from itertools import accumulate
from typing import Any

from fastapi import APIRouter
from fastapi.routing import APIRoute
from starlette import types as asgi
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from worldsfair.core.messages import Message
from worldsfair.server.http.uploads import Upload
from worldsfair.tables.errors import Refusal

LARGEST_BODY_BYTES = 64_000
SILENCE_SECONDS = 30
DEEPEST_JSON = 32
MOST_JSON_VALUES = 50_000
MOST_BYTES_DRAINED = 80_000_000
READING = ("GET", "HEAD")

NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))


def api_router(prefix: str = "") -> APIRouter:
    return APIRouter(prefix=prefix, route_class=LimitedRoute)


def body_limit(size: int) -> dict[str, int]:
    """For a route's `openapi_extra`, so that the document states it too."""
    return {"x-largest-body": size}


class LimitedRoute(APIRoute):
    """Reads the body whole, within the route's limit, before anything parses it.

    A route that declares no JSON body finds it as a file, in `request.state.body`.
    """

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        # Parsed, JSON takes many times its size.
        self._parsing_large = asyncio.Semaphore(1)

    async def handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["method"] in READING:
            return await super().handle(scope, receive, send)
        limit = (self.openapi_extra or {}).get("x-largest-body", LARGEST_BODY_BYTES)
        _check_size(int(Headers(scope=scope).get("content-length", 0)), limit)
        with closing(Upload()) as upload:
            more = True
            while more:
                chunk, more = await _next_chunk(receive)
                _check_size(upload.size + len(chunk), limit)
                await upload.add(chunk)
            scope.setdefault("state", {})["body"] = upload.file
            async with AsyncExitStack() as turn:
                if self.body_field and upload.is_large:
                    await turn.enter_async_context(self._parsing_large)
                    # Each takes its turn on the loop, with moves in between.
                    await asyncio.sleep(0.001)
                unread = [upload.read() if self.body_field else b""]
                check_json(unread[0])

                async def replay() -> asgi.Message:
                    return {"type": "http.request", "body": unread.pop()} if unread else await receive()

                await super().handle(scope, replay, send)


class DrainBody:
    """A connection that closes with bytes unread is reset, and a proxy then loses our answer."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or Headers(scope=scope).get("connection") != "close":
            return await self._app(scope, receive, send)
        more = True

        async def receiving() -> asgi.Message:
            nonlocal more
            # It stays false if the wait is given up, so that a silent caller is not waited for twice.
            more = False
            message = await receive()
            more = message.get("more_body", False)
            return message

        async def sending(message: asgi.Message) -> None:
            allowance = MOST_BYTES_DRAINED
            with suppress(Refusal):
                while more and allowance > 0 and message["type"] == "http.response.start":
                    allowance -= len((await _next_chunk(receiving))[0])
            await send(message)

        await self._app(scope, receiving, sending)


def check_json(text: bytes) -> None:
    """Its depth, and the number of its values, each of which costs far more to parse than to send."""
    if text.count(b"[") + text.count(b"{") <= DEEPEST_JSON and len(text) <= MOST_JSON_VALUES:
        return
    if not (encoding := json.detect_encoding(text)).startswith("utf-8"):
        text = text.decode(encoding, errors="replace").encode()
    # Without its escapes, every other part is a string.
    parts = text.replace(b"\\\\", b"").replace(b'\\"', b"").split(b'"', 4 * MOST_JSON_VALUES)
    bare = b"".join(parts[::2])
    if max(len(parts) // 4, bare.count(b",") + bare.count(b"[") + bare.count(b"{")) >= MOST_JSON_VALUES:
        raise Refusal(
            "too_large",
            Message("json_too_long", "JSON may hold {most} values at most.", most=MOST_JSON_VALUES),
        )
    depths = accumulate(1 if bracket in b"[{" else -1 for bracket in bare.translate(None, NOT_BRACKETS))
    if any(not 0 <= depth <= DEEPEST_JSON for depth in depths):
        raise Refusal(
            "invalid", Message("json_too_deep", "JSON may be nested {most} deep at most.", most=DEEPEST_JSON)
        )


async def _next_chunk(receive: Receive) -> tuple[bytes, bool]:
    """With whether more will come."""
    try:
        async with asyncio.timeout(SILENCE_SECONDS):
            message = await receive()
    except TimeoutError:
        message = {}
    if "body" not in message:
        raise Refusal("invalid", Message("body_cut_short", "The request stopped before the end of its body."))
    return bytes(message["body"]), message.get("more_body", False)


def _check_size(size: int, limit: int) -> None:
    if size > limit:
        amount = (
            Message("megabytes", "{size} MB", size=limit // 1_000_000)
            if limit >= 1_000_000
            else Message("kilobytes", "{size} kB", size=limit // 1000)
        )
        raise Refusal("too_large", Message("body_too_large", "That is larger than {amount}.", amount=amount))
