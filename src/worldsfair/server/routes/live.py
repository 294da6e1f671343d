"""The WebSocket. Once it is accepted, `line` takes over."""

from fastapi import APIRouter, WebSocket

from worldsfair.server.context import Address, TheFair
from worldsfair.server.line import Greeter

router = APIRouter()


@router.websocket("/api/tables/{table}/live")
async def live(socket: WebSocket, table: str, fair: TheFair, address: Address) -> None:
    await socket.accept()
    Greeter(socket.scope["wire"], table, fair, address)
