"""What every request passes through: where it comes from, how often, and the answer's headers."""

from urllib.parse import urlsplit

from starlette import types as asgi
from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Receive, Scope, Send

from worldsfair.core.messages import Message
from worldsfair.server.errors import refusal_response
from worldsfair.server.http.body_limits import READING
from worldsfair.server.http.hosts import is_local_name
from worldsfair.server.listener import Listener
from worldsfair.server.rate_limits import Limits, address_of
from worldsfair.tables.errors import Refusal

LONGEST_HOST = 260
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; "
    "style-src-attr 'unsafe-inline'; base-uri 'none'; form-action 'self'; frame-ancestors 'self'",
    "Cross-Origin-Resource-Policy": "same-origin",
    # A table's address lets its holder watch, so no other site is told it.
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class Security:
    def __init__(self, app: ASGIApp, listener: Listener, limits: Limits) -> None:
        self._app, self._limits = app, limits
        self._public = listener.public_url and urlsplit(listener.public_url).netloc.lower()
        # Decided at the start: letting friends in later does not make it anyone's but its owner's.
        self._local = listener.is_private and not listener.public_url

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_http = scope["type"] == "http"
        send = _with_headers(send) if is_http else send
        try:
            self._admit(scope)
        except Refusal as refusal:
            if is_http:
                await refusal_response(refusal)(scope, receive, send)
            else:
                await send({"type": "websocket.close", "code": 1008})
        else:
            await self._app(scope, receive, send)

    def _admit(self, scope: Scope) -> None:
        headers = Headers(scope=scope)
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        # Invitations draw it as a QR code, at a cost that grows with its length.
        if len(host) > LONGEST_HOST or (self._local and not is_local_name(host)):
            raise Refusal(
                "forbidden",
                Message(
                    "unknown_host",
                    "This server does not answer to that name. "
                    "Behind a tunnel or a proxy, give --public-url.",
                ),
            )
        foreign = origin is not None and origin.partition("://")[2].lower() not in (host, self._public)
        if foreign and scope.get("method") not in READING:
            raise Refusal(
                "forbidden",
                Message(
                    "other_site",
                    "A page of another site may not use this server. Behind a proxy, give --public-url.",
                ),
            )
        self._limits.requests.spend(address_of(scope))


def _with_headers(send: Send) -> Send:
    async def sending(message: asgi.Message) -> None:
        if message["type"] == "http.response.start":
            headers = MutableHeaders(scope=message)
            for name, value in HEADERS.items():
                headers.setdefault(name, value)
        await send(message)

    return sending
