"""A WebSocket's bytes. The application sees its handshake as usual, and is then handed the socket itself.

Through ASGI each socket holds a task and a queue, each message wakes several layers, and a client that has
stopped reading cannot be cut off. The `websockets` package still does all of the parsing.
"""

import asyncio
import logging
import os
import struct
from typing import Any, Protocol, cast
from urllib.parse import unquote

from starlette.types import Message
from uvicorn import Config
from uvicorn.protocols.utils import get_local_addr, get_remote_addr
from uvicorn.server import ServerState
from websockets import http11
from websockets.frames import CloseCode, Frame, Opcode
from websockets.http11 import Request
from websockets.protocol import State
from websockets.server import ServerProtocol

from worldsfair.server.http.header_limits import LARGEST_HEAD_BYTES
from worldsfair.tables import metrics

LARGEST_MESSAGE_BYTES = 64_000
MOST_UNREAD_BYTES = 2_000_000
PING_SECONDS = 20
CLOSING_SECONDS = 5

# Other programs on localhost leave their cookies with ours, past the 8 kB that the parser allows a header.
http11.MAX_LINE_LENGTH = LARGEST_HEAD_BYTES

DROPPED = metrics.counter("sockets_dropped", "Sockets cut off because their client stopped reading.")

log = logging.getLogger(__name__)
# At lower levels the parser logs each frame, and the first holds a token.
parser_log = logging.getLogger(f"{__name__}.parser")
parser_log.setLevel(logging.WARNING)


class Receiver(Protocol):
    def received(self, message: bytes) -> None: ...

    def closed(self) -> None: ...


class Socket(asyncio.Protocol):
    """Takes the place of uvicorn's WebSocket protocol. It offers no compression: docs/scaling.md says why."""

    def __init__(self, config: Config, server_state: ServerState, **_: object) -> None:
        self._app, self._server = config.loaded_app, server_state
        self._parser = ServerProtocol(max_size=LARGEST_MESSAGE_BYTES, logger=parser_log)
        self._receiver: Receiver | None = None
        self._fragments = bytearray()
        self._unsent: list[bytes] = []
        self._open = self._lost = False
        self._ping = b""

    def listen(self, receiver: Receiver) -> None:
        """Call it straight after accepting the socket. `closed` is always called in the end."""
        self._receiver = receiver
        if self._lost:
            receiver.closed()

    def send(self, text: bytes, hold: bool = False) -> None:
        """Never waits. A message that is held goes out with the next, in one call to the system."""
        size = len(text)
        if size < 126:
            head = struct.pack("!BB", 0x81, size)
        else:
            head = (
                struct.pack("!BBH", 0x81, 126, size) if size < 2**16 else struct.pack("!BBQ", 0x81, 127, size)
            )
        self._unsent += head, text
        if not hold:
            self._flush()

    def pause(self) -> None:
        if self._open:
            self._transport.pause_reading()

    def resume(self) -> None:
        if self._open:
            self._transport.resume_reading()

    def close(self, code: int = CloseCode.POLICY_VIOLATION) -> None:
        if self._open:
            self._flush()
        if self._open:
            # The client's answer must be read, or the system may throw away our last words.
            self._transport.resume_reading()
            self._parser.send_close(code)
            self._obey_parser()

    def shutdown(self) -> None:
        """uvicorn calls it when the server stops."""
        self.close(CloseCode.SERVICE_RESTART)
        self._transport.close()
        asyncio.get_running_loop().call_later(1, self._transport.abort)

    def retire(self, within: float) -> None:
        """uvicorn calls it before a stop. A socket has no way to ask its client to move."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._transport.set_write_buffer_limits(MOST_UNREAD_BYTES)
        self._server.connections.add(cast(Any, self))
        self._timer = asyncio.get_running_loop().call_later(PING_SECONDS, self._keep_alive)

    def connection_lost(self, exc: Exception | None) -> None:
        self._open, self._lost = False, True
        # The parser and its generator hold each other, and would wait for a full collection.
        self._parser.parser.close()
        self._timer.cancel()
        self._server.connections.discard(cast(Any, self))
        receiver, self._receiver = self._receiver, None
        if receiver:
            receiver.closed()

    def pause_writing(self) -> None:
        self._drop()

    def data_received(self, data: bytes) -> None:
        parser = self._parser
        parser.receive_data(data)
        events = parser.events_received()
        if parser.writes or parser.handshake_exc:
            self._obey_parser()
        for event in events:
            if isinstance(event, Frame):
                self._take(event)
            elif isinstance(event, Request):
                task = asyncio.create_task(self._shake_hands(event))
                self._server.tasks.add(task)
                task.add_done_callback(self._server.tasks.discard)

    def _take(self, frame: Frame) -> None:
        if frame.opcode is Opcode.PONG:
            if frame.data == self._ping:
                self._ping = b""
        elif frame.opcode < Opcode.CLOSE and self._receiver:
            if not frame.fin:
                self._fragments += frame.data
            elif self._fragments:
                whole, self._fragments = bytes(self._fragments + frame.data), bytearray()
                self._receiver.received(whole)
            else:
                self._receiver.received(bytes(frame.data))

    def _flush(self) -> None:
        unsent, self._unsent = self._unsent, []
        if self._open and not self._transport.is_closing():
            self._transport.write(b"".join(unsent))

    def _obey_parser(self) -> None:
        """Sends what the protocol itself calls for: a handshake, a pong, a close."""
        writes = self._parser.data_to_send()
        if self._transport.is_closing():
            self._open = False
            return
        self._transport.write(b"".join(writes))
        self._open = self._parser.state is State.OPEN and not self._transport.is_closing()
        if not self._open:
            if b"" in writes or self._parser.handshake_exc:
                self._transport.close()
            self._timer.cancel()
            self._timer = asyncio.get_running_loop().call_later(CLOSING_SECONDS, self._transport.abort)

    def _keep_alive(self) -> None:
        if self._ping or not self._open:
            self._drop()
        else:
            self._ping = os.urandom(4)
            self._timer = asyncio.get_running_loop().call_later(PING_SECONDS, self._keep_alive)
            self._parser.send_ping(self._ping)
            self._obey_parser()

    def _drop(self) -> None:
        DROPPED.inc()
        self._open = False
        self._transport.abort()

    async def _shake_hands(self, request: Request) -> None:
        response = self._parser.accept(request)

        async def receive() -> Message:
            return {"type": "websocket.connect"}

        async def send(message: Message) -> None:
            if self._parser.state is State.CONNECTING:
                accepted = message["type"] == "websocket.accept"
                self._parser.send_response(response if accepted else self._parser.reject(403, "Forbidden\n"))
                self._obey_parser()

        if response.status_code != 101:
            await send({"type": "websocket.accept"})
            return
        try:
            await self._app(self._scope(request), receive, send)
        except Exception:
            log.exception("A socket could not be opened.")
        if self._receiver is None:
            self._transport.close()

    def _scope(self, request: Request) -> dict[str, Any]:
        path, _, query = request.path.partition("?")
        return {
            "type": "websocket",
            "asgi": {"version": "3.0"},
            "scheme": "ws",
            "server": get_local_addr(self._transport),
            "client": get_remote_addr(self._transport),
            "root_path": "",
            "path": unquote(path),
            "query_string": query.encode(errors="replace"),
            "headers": [
                (name.lower().encode(), value.encode("latin-1", "replace"))
                for name, value in request.headers.raw_items()
            ],
            "socket": self,
        }
