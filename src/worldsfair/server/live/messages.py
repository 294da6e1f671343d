"""The shapes of a socket's messages, what they mean, and how a failure is sent back."""

import logging
from contextlib import suppress
from typing import Any, Literal, TypeVar

import orjson
from pydantic import ValidationError
from typing_extensions import TypedDict

from worldsfair.core.messages import Message
from worldsfair.server.errors import Problem, invalid, problem_of
from worldsfair.server.http import schemas
from worldsfair.server.http.body_limits import check_json
from worldsfair.server.live.protocol import Socket
from worldsfair.tables.commands import play, undo
from worldsfair.tables.commands.change import SeatCommand
from worldsfair.tables.errors import Refusal
from worldsfair.tables.state import PatchMessage, StateMessage

B = TypeVar("B", bound=schemas.Body)

log = logging.getLogger(__name__)


class Hello(schemas.Body):
    token: schemas.Id | None
    page: bool = False
    patches: bool = False


class SocketUndo(schemas.Undo):
    undo: Literal[True]


class Ping(TypedDict):
    type: Literal["ping"]


class Pong(TypedDict):
    type: Literal["pong"]


class Ack(TypedDict):
    type: Literal["ack"]
    id: str


class ErrorMessage(TypedDict):
    """Without an id, it is the last message before the socket closes."""

    type: Literal["error"]
    id: str | int | None
    error: Problem


ClientMessage = Hello | schemas.Move | SocketUndo | schemas.Say | Ping
ServerMessage = StateMessage | PatchMessage | Ack | ErrorMessage | Pong


def command_in(fields: dict[str, Any]) -> SeatCommand:
    if "say" in fields:
        said = shaped(schemas.Say, fields)
        return lambda table, seat: play.say(table, seat, said.id, said.say)
    if fields.get("undo") is True:
        back = shaped(SocketUndo, fields)
        return lambda table, seat: undo.undo(table, seat, back.id, back.version)
    move = shaped(schemas.Move, fields)
    return lambda table, seat: play.move(table, seat, move.id, move.version, move.move)


def parsed(message: bytes) -> dict[str, Any]:
    check_json(message)
    with suppress(orjson.JSONDecodeError):
        if isinstance(fields := orjson.loads(message), dict):
            return fields
    raise Refusal("invalid", Message("message_not_json", "A message must be a JSON object."))


def shaped(shape: type[B], fields: dict[str, Any]) -> B:
    try:
        return shape.model_validate(fields)
    except ValidationError as error:
        raise invalid(error.errors()) from None


def send(socket: Socket, message: ServerMessage, hold: bool = False) -> None:
    socket.send(orjson.dumps(message), hold)


def send_error(socket: Socket, id: str | int | None, error: Exception) -> None:
    if not isinstance(error, Refusal):
        log.error("A socket's message failed.", exc_info=error)
    send(socket, {"type": "error", "id": id, "error": problem_of(error)})


def reject(socket: Socket, error: Exception) -> None:
    send_error(socket, None, error)
    socket.close()
