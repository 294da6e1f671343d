"""What a socket's messages mean, and how a failure is sent back."""

import logging
from contextlib import suppress
from typing import Any, TypeVar

import orjson
from pydantic import ValidationError

from worldsfair.server.errors import INTERNAL, invalid, refused
from worldsfair.server.http import schemas
from worldsfair.server.http.body_limits import check_depth
from worldsfair.server.http.dependencies import SeatCommand
from worldsfair.server.live.protocol import Wire
from worldsfair.tables.commands import play
from worldsfair.tables.errors import Refusal

B = TypeVar("B", bound=schemas.Body)

log = logging.getLogger(__name__)


def command_in(fields: dict[str, Any]) -> SeatCommand:
    if "say" in fields:
        said = shaped(schemas.Message, fields)
        return lambda now, seat: play.say(now, seat, said.id, said.say)
    if fields.get("undo") is True:
        undo = shaped(schemas.Undo, fields)
        return lambda now, seat: play.undo(now, seat, undo.id, undo.version)
    move = shaped(schemas.Move, fields)
    return lambda now, seat: play.move(now, seat, move.id, move.version, move.move)


def parsed(message: bytes) -> dict[str, Any]:
    check_depth(message)
    with suppress(orjson.JSONDecodeError):
        if isinstance(fields := orjson.loads(message), dict):
            return fields
    raise Refusal("invalid", "A message must be a JSON object.")


def shaped(shape: type[B], fields: dict[str, Any]) -> B:
    try:
        return shape.model_validate(fields)
    except ValidationError as error:
        raise invalid(error.errors()) from None


def error_message(id: object, error: Exception) -> bytes:
    if not isinstance(error, Refusal):
        log.error("A socket's message failed.", exc_info=error)
    return orjson.dumps(
        {"type": "error", "id": id, **(refused(error) if isinstance(error, Refusal) else INTERNAL)}
    )


def turn_away(wire: Wire, error: Exception) -> None:
    wire.send(error_message(None, error))
    wire.close()
