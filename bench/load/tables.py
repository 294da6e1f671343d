"""A two-player table on either server. A move is timed from its sending until the other player has it."""

import asyncio
import random
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Self

import orjson
from picows import WSMsgType, WSTransport

from bench.load.clients import open_socket, post

OPENING_AT_ONCE = 20


def lasting_move(legal: Sequence[str], rng: random.Random) -> str:
    """Any but an early pass, so that the table fills up as in a real game."""
    return rng.choice([move for move in legal if move != "pass"] or legal)


class Table(ABC):
    def __init__(self, seed: int) -> None:
        self.rng = random.Random(seed)
        self.over = False
        self.on_ready: Callable[[Any], None] = lambda _: None
        """Called once both players have the latest move."""
        self.latencies: list[float] = []
        self.bytes_heard = 0
        self._sockets: list[WSTransport] = []
        self._versions = [-1, -1]
        self._mover = self._next_mover = 0
        self._sent_at: float | None = None
        self._seated = asyncio.Event()

    @classmethod
    async def open_many(cls, port: int, seeds: range) -> list[Self]:
        tables = [cls(seed) for seed in seeds]
        for start in range(0, len(tables), OPENING_AT_ONCE):
            await asyncio.gather(*(table._open(port) for table in tables[start : start + OPENING_AT_ONCE]))
        for table in tables:
            await table._seated.wait()
        return tables

    def move(self) -> None:
        self._mover, message = self._next_mover, self._next_message()
        self._sent_at = time.perf_counter()
        self._sockets[self._mover].send(WSMsgType.TEXT, message)

    def close(self) -> None:
        for socket in self._sockets:
            socket.disconnect()

    def _has(self, seat: int, version: int, size: int) -> None:
        if version == self._versions[seat]:
            return
        self._versions[seat] = version
        if seat != self._mover and self._sent_at:
            self.latencies.append(time.perf_counter() - self._sent_at)
            self.bytes_heard += size
        if self._versions[1 - seat] == version:
            self._seated.set()
            self.on_ready(self)

    @abstractmethod
    async def _open(self, port: int) -> None: ...

    @abstractmethod
    def _next_message(self) -> bytes: ...


class Bruxelles(Table):
    """Speaks as the page does."""

    async def _open(self, port: int) -> None:
        self._legal: list[list[str]] = [[], []]
        made = await post(port, "/api/tables", {"game": "bruxelles", "seats": ["open", "open"]})
        path = f"/api/tables/{made['table']}"
        seats = [
            await post(port, f"{path}/seats", {"invite": made["invite"], "name": n}) for n in ("Ada", "Ben")
        ]
        for seat in seats:
            self._sockets.append(await open_socket(port, f"{path}/live", partial(self._hear, seat["seat"])))
            hello = {"token": seat["token"], "page": True, "patches": True}
            self._sockets[-1].send(WSMsgType.TEXT, orjson.dumps(hello))

    def _hear(self, seat: int, text: bytes) -> None:
        message = orjson.loads(text)
        if message["type"] == "error":
            raise RuntimeError(message)
        if message["type"] == "state":
            self._legal[seat] = message["legal"]
        elif "version" in (message := message.get("patch", {})):
            # A patch wraps a list that it replaces, and leaves out one that is as it was.
            (self._legal[seat],) = message.get("legal", [self._legal[seat]])
        else:
            return
        self.over |= message.get("result") is not None
        if self._legal[seat]:
            self._next_mover = seat
        self._has(seat, message["version"], len(text))

    def _next_message(self) -> bytes:
        version = self._versions[0]
        return orjson.dumps(
            {
                "id": str(version),
                "version": version,
                "move": lasting_move(self._legal[self._next_mover], self.rng),
            }
        )


class Trivial(Table):
    """Speaks as boardgame.io's client does, in Socket.IO's framing over a WebSocket."""

    EVENT = b"42/trivial,"

    async def _open(self, port: int) -> None:
        self._match = (await post(port, "/games/trivial/create", {"numPlayers": 2}))["matchID"]
        self._credentials: list[str] = []
        for seat in (0, 1):
            body = {"playerID": str(seat), "playerName": "Ada"}
            joined = await post(port, f"/games/trivial/{self._match}/join", body)
            self._credentials.append(joined["playerCredentials"])
            path = "/socket.io/?EIO=4&transport=websocket"
            self._sockets.append(await open_socket(port, path, partial(self._hear, seat)))
            self._sockets[seat].send(WSMsgType.TEXT, b"40/trivial,")

    def _hear(self, seat: int, text: bytes) -> None:
        if text.startswith(self.EVENT):
            name, _, body, *_ = orjson.loads(text[len(self.EVENT) :])
            if name in ("update", "sync"):
                state = body.get("state", body)
                self._next_mover = int(state["ctx"]["currentPlayer"])
                self._has(seat, state["_stateID"], len(text))
        elif text.startswith(b"40"):
            sync = ["sync", self._match, str(seat), self._credentials[seat], 2]
            self._sockets[seat].send(WSMsgType.TEXT, self.EVENT + orjson.dumps(sync))
        elif text == b"2":
            self._sockets[seat].send(WSMsgType.TEXT, b"3")

    def _next_message(self) -> bytes:
        seat = self._next_mover
        payload = {"type": "step", "args": [], "playerID": str(seat), "credentials": self._credentials[seat]}
        action = {"type": "MAKE_MOVE", "payload": payload}
        return self.EVENT + orjson.dumps(["update", action, self._versions[seat], self._match, str(seat)])
