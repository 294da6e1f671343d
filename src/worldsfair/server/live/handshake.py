"""Where a socket is accepted, and held until its first message says who is there."""

import asyncio

from fastapi import APIRouter, WebSocket

from worldsfair.core.messages import Message
from worldsfair.server.http.dependencies import Address, Services, TheServices, caller_at
from worldsfair.server.live.messages import Hello, parsed, reject, shaped
from worldsfair.server.live.protocol import Socket
from worldsfair.server.live.session import Session
from worldsfair.tables.errors import Refusal

HELLO_SECONDS = 20
REJECTED_SECONDS = 2

router = APIRouter()


@router.websocket("/api/tables/{table}/live")
async def live(websocket: WebSocket, table: str, services: TheServices, address: Address) -> None:
    await websocket.accept()
    socket: Socket = websocket.scope["socket"]
    try:
        services.limits.sockets.take(address)
    except Refusal as refusal:
        socket.listen(Rejection(socket, refusal))
    else:
        socket.listen(Handshake(socket, table, services, address))


class Rejection:
    """Answers the first message: a client that cannot send that may never read why."""

    def __init__(self, socket: Socket, refusal: Refusal) -> None:
        self._socket, self._refusal = socket, refusal
        self._timer = asyncio.get_running_loop().call_later(REJECTED_SECONDS, reject, socket, refusal)

    def received(self, message: bytes) -> None:
        reject(self._socket, self._refusal)

    def closed(self) -> None:
        self._timer.cancel()


class Handshake:
    def __init__(self, socket: Socket, table: str, services: Services, address: str) -> None:
        self._socket, self._table, self._services, self._address = socket, table, services, address
        self._early: list[bytes] = []
        self._opening: asyncio.Task[None] | None = None
        silence = Refusal(
            "invalid", Message("no_hello", 'The first message must be {{"token": TOKEN or null}}.')
        )
        self._timer = asyncio.get_running_loop().call_later(HELLO_SECONDS, reject, socket, silence)

    def received(self, message: bytes) -> None:
        if self._opening:
            self._early.append(message)
            self._socket.pause()
        else:
            self._timer.cancel()
            self._opening = asyncio.create_task(self._open_session(message))

    def closed(self) -> None:
        self._timer.cancel()
        if self._opening:
            self._opening.cancel()
        self._services.limits.sockets.give_back(self._address)

    async def _open_session(self, first: bytes) -> None:
        try:
            hello = shaped(Hello, parsed(first))
            caller = await caller_at(self._table, hello.token, self._services)
            session = Session(self._socket, caller, hello, self._address)
        except Exception as error:
            reject(self._socket, error)
            return
        self._socket.resume()
        for message in self._early:
            session.received(message)
