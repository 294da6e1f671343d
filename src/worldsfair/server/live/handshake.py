"""A socket from its handshake until it has a place at a table."""

import asyncio

from worldsfair.server.http import schemas
from worldsfair.server.http.dependencies import Caller, Fair
from worldsfair.server.live.messages import parsed, shaped, turn_away
from worldsfair.server.live.protocol import Wire
from worldsfair.server.live.session import Line
from worldsfair.tables.errors import Refusal

HELLO_SECONDS = 20
UNWELCOME_SECONDS = 2


def welcome(wire: Wire, table: str, fair: Fair, address: str) -> None:
    try:
        fair.limits.sockets.take(address)
    except Refusal as refusal:
        wire.listen(Unwelcome(wire, refusal))
    else:
        wire.listen(Greeter(wire, table, fair, address))


class Unwelcome:
    """Answers the first message: a client that cannot send that may never read why."""

    def __init__(self, wire: Wire, refusal: Refusal) -> None:
        self._wire, self._refusal = wire, refusal
        self._timer = asyncio.get_running_loop().call_later(UNWELCOME_SECONDS, turn_away, wire, refusal)

    def received(self, message: bytes) -> None:
        turn_away(self._wire, self._refusal)

    def closed(self) -> None:
        self._timer.cancel()


class Greeter:
    """Has a socket until its first message says who is there."""

    def __init__(self, wire: Wire, table: str, fair: Fair, address: str) -> None:
        self._wire, self._table, self._fair, self._address = wire, table, fair, address
        self._early: list[bytes] = []
        self._greeting: asyncio.Task[None] | None = None
        silence = Refusal("invalid", 'The first message must be {"token": TOKEN or null}.')
        self._timer = asyncio.get_running_loop().call_later(HELLO_SECONDS, turn_away, wire, silence)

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
            hello = shaped(schemas.Hello, parsed(first))
            caller = Caller(await self._fair.hall.room(self._table), hello.token, self._fair.limits)
            line = Line(self._wire, caller, hello.page, self._address)
        except Exception as error:
            turn_away(self._wire, error)
            return
        self._wire.resume()
        for message in self._early:
            line.received(message)
