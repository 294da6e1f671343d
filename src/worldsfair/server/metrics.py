"""Counts, times and logs each request, by its route's pattern: the path itself holds a table's id."""

import logging
import time
from http import HTTPMethod

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from worldsfair.tables import metrics

REQUESTS = metrics.counter("requests", "HTTP requests.", "method", "route", "status")
SECONDS = metrics.timer("request_seconds", "How long HTTP requests took.")

# The name is in the JSON log, where operators filter by it.
log = logging.getLogger("worldsfair.server.meter")


class RequestMetrics:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        began, status = time.perf_counter(), 500

        async def sending(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            await self._app(scope, receive, sending)
        finally:
            seconds = time.perf_counter() - began
            method = scope["method"] if scope["method"] in HTTPMethod.__members__ else "other"
            route = getattr(scope.get("route"), "path", "other")
            REQUESTS.labels(method, route, status).inc()
            SECONDS.observe(seconds)
            fields = {"method": method, "route": route, "status": status, "ms": round(seconds * 1000, 1)}
            log.info("%s %s %s", method, route, status, extra={"fields": fields})
