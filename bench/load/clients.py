"""Clients that cost far less than the servers that they measure."""

import asyncio
import re
from collections.abc import Callable
from typing import Any

import orjson
from picows import WSFrame, WSListener, WSMsgType, WSTransport, ws_connect


class Socket(WSListener):
    def __init__(self, hear: Callable[[bytes], None]) -> None:
        super().__init__()
        self._hear = hear

    def on_ws_frame(self, transport: WSTransport, frame: WSFrame) -> None:
        if frame.msg_type == WSMsgType.TEXT:
            self._hear(frame.get_payload_as_bytes())


async def open_socket(port: int, path: str, hear: Callable[[bytes], None]) -> WSTransport:
    url = f"ws://127.0.0.1:{port}{path}"
    return (await ws_connect(lambda: Socket(hear), url, websocket_handshake_timeout=60))[0]


async def post(port: int, path: str, body: object) -> Any:
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    data = orjson.dumps(body)
    head = f"POST {path} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nContent-Type: application/json\r\n"
    writer.write(f"{head}Content-Length: {len(data)}\r\n\r\n".encode() + data)
    answer = await reader.readuntil(b"\r\n\r\n")
    length = re.search(rb"content-length: (\d+)", answer.lower())
    content = await reader.readexactly(int(length[1])) if length else b""
    writer.close()
    if not answer.startswith(b"HTTP/1.1 20"):
        raise RuntimeError(f"{path}: {answer.splitlines()[0]!r} {content!r}")
    return orjson.loads(content)
