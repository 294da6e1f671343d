"""The WebSocket. Once it is accepted, `greeting` takes over."""

from fastapi import APIRouter, WebSocket

from worldsfair.server.http.dependencies import Address, TheFair
from worldsfair.server.live.handshake import welcome

router = APIRouter()


@router.websocket("/api/tables/{table}/live")
async def live(socket: WebSocket, table: str, fair: TheFair, address: Address) -> None:
    await socket.accept()
    welcome(socket.scope["wire"], table, fair, address)
