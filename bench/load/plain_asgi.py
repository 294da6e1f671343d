"""The server with uvicorn's own WebSockets, as `race --plain-asgi` runs it to see what the bypass buys."""

import asyncio
from functools import partial

import uvicorn
from fastapi import APIRouter, WebSocket

from worldsfair.cli import main
from worldsfair.server import run
from worldsfair.server.http.dependencies import Address, TheServices
from worldsfair.server.live import handshake

router = APIRouter()


class QueuedSocket:
    """As much of `protocol.Socket` as the race needs."""

    def __init__(self) -> None:
        self.unsent: asyncio.Queue[bytes] = asyncio.Queue()

    def listen(self, receiver: handshake.Handshake) -> None:
        self.receiver = receiver

    def send(self, text: bytes, hold: bool = False) -> None:
        self.unsent.put_nowait(text)

    def pause(self) -> None:
        pass

    resume = close = pause


@router.websocket("/api/tables/{table}/live")
async def live(websocket: WebSocket, table: str, services: TheServices, address: Address) -> None:
    async def write() -> None:
        while True:
            await websocket.send({"type": "websocket.send", "text": (await socket.unsent.get()).decode()})

    await websocket.accept()
    services.limits.sockets.take(address)
    socket = QueuedSocket()
    socket.listen(handshake.Handshake(socket, table, services, address))
    writing = asyncio.create_task(write())
    try:
        while text := (await websocket.receive()).get("text"):
            socket.receiver.received(text.encode())
    finally:
        writing.cancel()
        socket.receiver.closed()


if __name__ == "__main__":
    handshake.router = router
    run.Socket = "websockets-sansio"
    uvicorn.Config = partial(uvicorn.Config, ws_per_message_deflate=False)
    main()
