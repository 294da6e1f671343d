"""The WebSocket: states go out as the table changes, and moves come in."""

import asyncio
from contextlib import suppress
from typing import Any, TypeVar

import orjson
from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from worldsfair.server import shapes
from worldsfair.server.context import Caller, Fair, TheFair
from worldsfair.server.errors import invalid, problem
from worldsfair.tables.commands import play
from worldsfair.tables.errors import Refusal, no_such_table
from worldsfair.tables.states import state_of

router = APIRouter()

HELLO_SECONDS = 20
MOST_UNREAD = 500
POLICY_VIOLATION = 1008

B = TypeVar("B", bound=shapes.Body)


class Line:
    """One socket's place at a table."""

    def __init__(self, caller: Caller, at_page: bool) -> None:
        self.caller, self.seat, self.at_page = caller, caller.seat, at_page
        self.outbox: asyncio.Queue[bytes | None] = asyncio.Queue()
        """None closes the socket."""
        self.overwhelmed = asyncio.Event()
        self._log_sent = self._undone = 0
        self._last: object = None

    def table_changed(self) -> None:
        room, table = self.caller.room, self.caller.room.table
        try:
            if room.deleted:
                raise no_such_table()
            self.seat = self.caller.seat
        except Refusal as refusal:
            self.seat = None
            self.send({"type": "error", "id": None, **problem(refusal.code, refusal.message)})
            self.outbox.put_nowait(None)
            return
        if self._undone != table.undone:
            self._log_sent, self._undone = 0, table.undone
        now = (table.version, len(table.news), len(table.seats_of("open")))
        # A program hears of the game and its seats; only a page cares for chat and presence too.
        if self.at_page or now != self._last:
            state = state_of(table, self.seat, room.online, self.at_page, self._log_sent)
            self._log_sent += len(state["log"])
            self._last = now
            self.send({"type": "state", **state})

    def send(self, message: dict[str, Any]) -> None:
        if self.outbox.qsize() >= MOST_UNREAD:
            self.overwhelmed.set()
        else:
            self.outbox.put_nowait(orjson.dumps(message))


@router.websocket("/api/tables/{table}/live")
async def live(socket: WebSocket, table: str, fair: TheFair) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            line = await _greet(socket, table, fair)
        except Refusal as refusal:
            await socket.send_json({"type": "error", "id": None, **problem(refusal.code, refusal.message)})
            await socket.close(POLICY_VIOLATION)
        else:
            await _attend(socket, line)


async def _greet(socket: WebSocket, table: str, fair: Fair) -> Line:
    try:
        hello = _shaped(shapes.Hello, await asyncio.wait_for(_receive(socket), HELLO_SECONDS))
    except TimeoutError:
        raise Refusal("invalid", 'The first message must be {"token": TOKEN or null}.') from None
    room = await fair.hall.room(table)
    return Line(Caller(room, hello.token, fair.limits), hello.page)


async def _attend(socket: WebSocket, line: Line) -> None:
    line.caller.room.enter(line)
    duties = (_listen(socket, line), _speak(socket, line), line.overwhelmed.wait())
    tasks = [asyncio.create_task(duty) for duty in duties]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        line.caller.room.leave(line)
    for error in [task.exception() for task in done]:
        # A socket that closes under a send is reported as a RuntimeError.
        if error and not isinstance(error, WebSocketDisconnect | RuntimeError):
            raise error


async def _speak(socket: WebSocket, line: Line) -> None:
    while message := await line.outbox.get():
        await socket.send_text(message.decode())
    await socket.close(POLICY_VIOLATION)


async def _listen(socket: WebSocket, line: Line) -> None:
    while True:
        id = None
        try:
            message = await _receive(socket)
            id = message.get("id") if isinstance(message.get("id"), str | int) else None
            if message.get("type") == "ping":
                line.send({"type": "pong"})
                continue
            await _obey(message, line.caller)
        except Refusal as refusal:
            line.send({"type": "error", "id": id, **problem(refusal.code, refusal.message)})
        else:
            line.send({"type": "ack", "id": id})


async def _obey(message: dict[str, Any], caller: Caller) -> None:
    if caller.token is None:
        raise Refusal("forbidden", "You are watching: only a seat can move or talk.")
    if "say" in message:
        said = _shaped(shapes.Message, message)
        await caller.do(lambda now, seat: play.say(now, seat, said.id, said.say))
    elif message.get("undo") is True:
        undo = _shaped(shapes.Undo, message)
        await caller.do(lambda now, seat: play.undo(now, seat, undo.id, undo.version))
    else:
        move = _shaped(shapes.Move, message)
        await caller.do(lambda now, seat: play.move(now, seat, move.id, move.version, move.move))


async def _receive(socket: WebSocket) -> dict[str, Any]:
    frame = await socket.receive()
    if frame["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    with suppress(orjson.JSONDecodeError):
        if isinstance(message := orjson.loads(frame.get("text") or frame.get("bytes") or ""), dict):
            return message
    raise Refusal("invalid", "A message must be a JSON object.")


def _shaped(shape: type[B], message: dict[str, Any]) -> B:
    try:
        return shape.model_validate(message)
    except ValidationError as error:
        raise invalid(error.errors()) from None
