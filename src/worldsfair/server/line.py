"""One socket's place at a table: states go out as the table changes, and moves come in."""

import asyncio
import logging
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

import orjson
from pydantic import ValidationError

from worldsfair.server import shapes
from worldsfair.server.bodies import check_depth
from worldsfair.server.context import Caller, Fair, SeatCommand
from worldsfair.server.errors import INTERNAL, invalid, refused
from worldsfair.server.wire import Wire
from worldsfair.tables.commands import play
from worldsfair.tables.errors import Refusal
from worldsfair.tables.room import Outcome

HELLO_SECONDS = 20
MOST_UNANSWERED = 16

B = TypeVar("B", bound=shapes.Body)

log = logging.getLogger(__name__)


class Greeter:
    """Has a socket until its first message says who is there."""

    def __init__(self, wire: Wire, table: str, fair: Fair, address: str) -> None:
        self._wire, self._table, self._fair, self._address = wire, table, fair, address
        self._early: list[bytes] = []
        self._greeting: asyncio.Task[None] | None = None
        try:
            fair.limits.sockets.take(address)
        except Refusal as refusal:
            _turn_away(wire, refusal)
            return
        silence = Refusal("invalid", 'The first message must be {"token": TOKEN or null}.')
        self._timer = asyncio.get_running_loop().call_later(HELLO_SECONDS, _turn_away, wire, silence)
        wire.listen(self)

    def received(self, message: bytes) -> None:
        if self._greeting:
            self._early.append(message)
            self._wire.pause()
        else:
            self._timer.cancel()
            self._greeting = asyncio.create_task(self._greet(message))

    def closed(self) -> None:
        self._timer.cancel()
        if self._greeting:
            self._greeting.cancel()
        self._fair.limits.sockets.give_back(self._address)

    async def _greet(self, first: bytes) -> None:
        try:
            hello = _shaped(shapes.Hello, _parsed(first))
            caller = Caller(await self._fair.hall.room(self._table), hello.token, self._fair.limits)
            line = Line(self._wire, caller, hello.page, self._address)
        except Exception as error:
            _turn_away(self._wire, error)
            return
        self._wire.resume()
        for message in self._early:
            line.received(message)


class Line:
    def __init__(self, wire: Wire, caller: Caller, at_page: bool, address: str) -> None:
        self.seat, self.at_page = caller.seat, at_page
        self._wire, self._caller, self._room, self._address = wire, caller, caller.room, address
        self._log_sent = self._undone = self._unanswered = 0
        self._changes = self._room.table.changes
        self._last: object = None
        self._ended = False
        self._make_room()
        wire.listen(self)
        self._room.enter(self)

    def table_changed(self) -> None:
        if self._ended:
            return
        try:
            self._send_state()
        except Exception as error:
            self.end(error)

    def received(self, message: bytes) -> None:
        if self._ended:
            return
        id = None
        try:
            fields = _parsed(message)
            if isinstance(fields.get("id"), str | int):
                id = fields["id"]
            if fields.get("type") == "ping":
                self._caller.limits.requests.spend(self._address)
                self._wire.send(b'{"type":"pong"}')
                return
            if self.seat is None:
                raise Refusal("forbidden", "You are watching: only a seat can move or talk.")
            command = self._caller.command(_command(fields))
        except Refusal as refusal:
            self._refuse(id, refusal)
            return
        self._unanswered += 1
        if self._unanswered == MOST_UNANSWERED:
            self._wire.pause()
        self._room.submit(command, partial(self._answer, id))

    def closed(self) -> None:
        self._ended = True
        self._room.leave(self)
        self._caller.limits.sockets.give_back(self._address)

    def end(self, error: Exception) -> None:
        self.seat, self._ended = None, True
        _turn_away(self._wire, error)

    def _send_state(self) -> None:
        room, table = self._room, self._room.table
        room.check_open()
        if self._changes != table.changes:
            self.seat, self._changes = self._caller.seat, table.changes
        if self._undone != table.undone:
            self._log_sent, self._undone = 0, table.undone
        # A program hears of the game and its seats; only a page cares for chat and presence too.
        now = (table.version, table.changes)
        if self.at_page or now != self._last:
            state, self._log_sent = room.states.of(
                self.seat, room.presence.online, self.at_page, self._log_sent
            )
            self._last = now
            self._wire.send(orjson.dumps({"type": "state", **state}), hold=self._unanswered > 0)

    def _answer(self, id: object, outcome: Outcome) -> None:
        if self._unanswered == MOST_UNANSWERED:
            self._wire.resume()
        self._unanswered -= 1
        if isinstance(outcome, Exception):
            self._wire.send(_error(id, outcome))
        else:
            self._wire.send(orjson.dumps({"type": "ack", "id": id}))

    def _refuse(self, id: object, refusal: Refusal) -> None:
        """What never reaches the table counts against the address, and a flood of it ends the socket."""
        try:
            self._caller.limits.requests.spend(self._address)
        except Refusal as flood:
            self.end(flood)
        else:
            self._wire.send(_error(id, refusal))

    def _make_room(self) -> None:
        limits = self._caller.limits
        alike = [
            w for w in self._room.watchers if isinstance(w, Line) and w.seat == self.seat and not w._ended
        ]
        if self.seat is None and len(alike) >= limits.spectators:
            raise Refusal("too_many", f"This table has reached its limit of {limits.spectators} spectators.")
        if self.seat is not None and len(alike) >= limits.tabs:
            # The oldest goes, so that sockets which died unnoticed never lock a player out.
            alike[0].end(Refusal("too_many", f"This seat is open in more than {limits.tabs} places."))


def _command(fields: dict[str, Any]) -> SeatCommand:
    if "say" in fields:
        said = _shaped(shapes.Message, fields)
        return lambda now, seat: play.say(now, seat, said.id, said.say)
    if fields.get("undo") is True:
        undo = _shaped(shapes.Undo, fields)
        return lambda now, seat: play.undo(now, seat, undo.id, undo.version)
    move = _shaped(shapes.Move, fields)
    return lambda now, seat: play.move(now, seat, move.id, move.version, move.move)


def _parsed(message: bytes) -> dict[str, Any]:
    check_depth(message)
    with suppress(orjson.JSONDecodeError):
        if isinstance(fields := orjson.loads(message), dict):
            return fields
    raise Refusal("invalid", "A message must be a JSON object.")


def _shaped(shape: type[B], fields: dict[str, Any]) -> B:
    try:
        return shape.model_validate(fields)
    except ValidationError as error:
        raise invalid(error.errors()) from None


def _error(id: object, error: Exception) -> bytes:
    if not isinstance(error, Refusal):
        log.error("A socket's message failed.", exc_info=error)
    return orjson.dumps(
        {"type": "error", "id": id, **(refused(error) if isinstance(error, Refusal) else INTERNAL)}
    )


def _turn_away(wire: Wire, error: Exception) -> None:
    wire.send(_error(None, error))
    wire.close()
