"""One socket's place at a table: states go out as the table changes, and moves come in."""

from functools import partial

import orjson

from worldsfair.server.http.dependencies import Caller
from worldsfair.server.live.messages import command_in, error_message, parsed, turn_away
from worldsfair.server.live.protocol import Wire
from worldsfair.tables.errors import Refusal
from worldsfair.tables.room import Outcome

MOST_UNANSWERED = 16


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
            fields = parsed(message)
            if isinstance(fields.get("id"), str | int):
                id = fields["id"]
            if fields.get("type") == "ping":
                self._caller.limits.requests.spend(self._address)
                self._wire.send(b'{"type":"pong"}')
                return
            if self.seat is None:
                raise Refusal("forbidden", "You are watching: only a seat can move or talk.")
            command = self._caller.command(command_in(fields))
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
        turn_away(self._wire, error)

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
            self._wire.send(b'{"type":"state",%b}' % state, hold=self._unanswered > 0)

    def _answer(self, id: object, outcome: Outcome) -> None:
        if self._unanswered == MOST_UNANSWERED:
            self._wire.resume()
        self._unanswered -= 1
        if isinstance(outcome, Exception):
            self._wire.send(error_message(id, outcome))
        else:
            self._wire.send(orjson.dumps({"type": "ack", "id": id}))

    def _refuse(self, id: object, refusal: Refusal) -> None:
        """What never reaches the table counts against the address, and a flood of it ends the socket."""
        try:
            self._caller.limits.requests.spend(self._address)
        except Refusal as flood:
            self.end(flood)
        else:
            self._wire.send(error_message(id, refusal))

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
