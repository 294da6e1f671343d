"""What every request passes through: where it comes from, how large it is, and the answer's headers."""

from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from worldsfair.core.decks import LARGEST_PICTURE_BYTES
from worldsfair.server.errors import refusal_response
from worldsfair.tables.errors import Refusal

LARGEST_BODY_BYTES = 64_000
LARGER_BODIES = {
    "/pictures": LARGEST_PICTURE_BYTES,
    "/decks": 4_000_000,
    "/positions": 1_000_000,
    "/reviews": 1_000_000,
}

HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; "
    "style-src-attr 'unsafe-inline'; base-uri 'none'; form-action 'self'; frame-ancestors 'self'",
    # A table's address lets its holder watch, so no other site is told it.
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class Guard:
    def __init__(self, app: ASGIApp, public_url: str | None) -> None:
        self._app = app
        self._public = public_url and urlsplit(public_url).netloc.lower()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
        elif scope.get("method") not in ("GET", "HEAD") and self._from_another_site(Headers(scope=scope)):
            if scope["type"] == "websocket":
                await send({"type": "websocket.close", "code": 1008})
            else:
                reason = "A page of another site may not use this server. Behind a proxy, give --public-url."
                await refusal_response(Refusal("forbidden", reason))(scope, receive, send)
        elif scope["type"] == "websocket":
            await self._app(scope, receive, send)
        else:
            await self._app(scope, _capped(scope, receive), _with_headers(send))

    def _from_another_site(self, headers: Headers) -> bool:
        origin = headers.get("origin")
        ours = (headers.get("host", "").lower(), self._public)
        return origin is not None and origin.partition("://")[2].lower() not in ours


def _capped(scope: Scope, receive: Receive) -> Receive:
    limit = next((n for end, n in LARGER_BODIES.items() if scope["path"].endswith(end)), LARGEST_BODY_BYTES)
    size = 0

    async def capped() -> Message:
        nonlocal size
        message = await receive()
        size += len(message.get("body", b""))
        if size > limit:
            amount = f"{limit // 1_000_000} MB" if limit >= 1_000_000 else f"{limit // 1000} kB"
            raise HTTPException(413, f"That is larger than {amount}")
        return message

    return capped


def _with_headers(send: Send) -> Send:
    async def sending(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = MutableHeaders(scope=message)
            for name, value in HEADERS.items():
                headers.setdefault(name, value)
        await send(message)

    return sending
