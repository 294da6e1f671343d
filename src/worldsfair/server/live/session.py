"""One socket at a table: states go out as the table changes, and moves come in."""

from functools import partial

from worldsfair.core.messages import Message
from worldsfair.server.http.dependencies import Caller
from worldsfair.server.live.messages import Hello, command_in, parsed, reject, send, send_error
from worldsfair.server.live.protocol import Socket
from worldsfair.tables import commit
from worldsfair.tables.commands.change import Change
from worldsfair.tables.errors import Refusal
from worldsfair.tables.payloads import Feed

MOST_UNANSWERED = 16


class Session:
    def __init__(self, socket: Socket, caller: Caller, hello: Hello, address: str) -> None:
        self.seat, self.at_page, self.revocable = caller.seat, hello.page, caller.proof.revocable
        self._socket, self._caller, self._room, self._address = socket, caller, caller.room, address
        self._feed = Feed(self._room.payloads, hello.page, hello.patches)
        self._unanswered = 0
        self._ended = False
        self._check_limits()
        socket.listen(self)
        self._room.enter(self)
        caller.come_back()

    def table_changed(self) -> None:
        if self._ended:
            return
        try:
            self._room.check_open()
            self.seat = self._caller.seat
            if message := self._feed.next(self.seat, self._room.presence.online):
                send(self._socket, message, hold=self._unanswered > 0)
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
                send(self._socket, {"type": "pong"})
                return
            if self.seat is None:
                raise Refusal(
                    "forbidden", Message("only_watching", "You are watching: only a seat can move or talk.")
                )
            command = self._caller.command(command_in(fields))
        except Refusal as refusal:
            self._refuse(id, refusal)
            return
        self._unanswered += 1
        if self._unanswered == MOST_UNANSWERED:
            self._socket.pause()
        commit.submit(self._room, command, partial(self._answer, fields["id"]))

    def closed(self) -> None:
        self._ended = True
        self._room.leave(self)
        self._caller.limits.sockets.give_back(self._address)

    def end(self, error: Exception) -> None:
        self.seat, self._ended = None, True
        reject(self._socket, error)

    def _answer(self, id: str, outcome: Change | Exception) -> None:
        if self._unanswered == MOST_UNANSWERED:
            self._socket.resume()
        self._unanswered -= 1
        if isinstance(outcome, Exception):
            send_error(self._socket, id, outcome)
        else:
            send(self._socket, {"type": "ack", "id": id})

    def _refuse(self, id: str | int | None, refusal: Refusal) -> None:
        """What never reaches the table counts against the address, and a flood of it ends the socket."""
        try:
            self._caller.limits.requests.spend(self._address)
        except Refusal as flood:
            self.end(flood)
        else:
            send_error(self._socket, id, refusal)

    def _check_limits(self) -> None:
        limits = self._caller.limits
        alike = [
            w for w in self._room.watchers if isinstance(w, Session) and w.seat == self.seat and not w._ended
        ]
        if self.seat is None and len(alike) >= limits.spectators:
            raise Refusal(
                "too_many",
                Message(
                    "too_many_spectators",
                    "This table has reached its limit of {most} spectators.",
                    most=limits.spectators,
                ),
            )
        if self.seat is not None and len(alike) >= limits.tabs:
            # The oldest goes, so that sockets which died unnoticed never lock a player out.
            alike[0].end(
                Refusal(
                    "too_many",
                    Message(
                        "too_many_tabs", "This seat is open in more than {most} places.", most=limits.tabs
                    ),
                )
            )
