"""Mends uvicorn's reading of headers: it waits for ever, keeps any amount, and loses a body after Upgrade."""

import asyncio
import sys

import httptools
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

HEAD_SECONDS = 20
LARGEST_HEAD_BYTES = 64_000


class BoundedHttp(HttpToolsProtocol):
    _deadline: asyncio.TimerHandle | None = None
    _head_bytes = 0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._expect_a_head()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_expecting()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if self.cycle is None or self.cycle.response_complete:
            self._expect_a_head()
        self._again = data
        while self._again:
            self._data, self._again = self._again, b""
            super().data_received(self._data)
        self._data = b""
        if self._deadline and not self.transport.is_closing():
            self._head_bytes += len(data)
            if self._head_bytes > LARGEST_HEAD_BYTES and (self.cycle is None or not self.cycle.more_body):
                self.send_400_response("The request's headers are too large.")

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._head_bytes = 0
        self._expect_a_head()

    def on_headers_complete(self) -> None:
        self._stop_expecting()
        if not self._declines_upgrade():
            super().on_headers_complete()

    def on_message_complete(self) -> None:
        if not self._declines_upgrade():
            super().on_message_complete()

    def _declines_upgrade(self) -> bool:
        """Such as to h2c, which Java and `curl --http2` offer."""
        return (
            self.parser.should_upgrade()
            and not self._should_upgrade()
            and self.parser.get_method() != b"CONNECT"
        )

    def _unsupported_upgrade_warning(self) -> None:
        """The parser has stopped after the headers and would skip the body, so it reads them again."""
        stopped = sys.exception()
        if not self._declines_upgrade() or stopped is None:
            return self.send_400_response("This server is no proxy.")
        lines = [
            b"%b %b HTTP/%b" % (self.parser.get_method(), self.url, self.parser.get_http_version().encode())
        ]
        lines += [b"%b: %b" % header for header in self.headers if header[0] != b"upgrade"]
        self._again = b"\r\n".join([*lines, b"", self._data[stopped.args[0] :]])
        self.parser = httptools.HttpRequestParser(self)
        self.parser.set_dangerous_leniencies(lenient_data_after_close=True)

    def _expect_a_head(self) -> None:
        self._deadline = self._deadline or self.loop.call_later(HEAD_SECONDS, self.transport.abort)

    def _stop_expecting(self) -> None:
        if self._deadline:
            self._deadline.cancel()
        self._deadline = None
