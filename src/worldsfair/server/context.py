"""What routes are given: the server's parts, and who is calling."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Response
from starlette.requests import HTTPConnection

from worldsfair.core.kind import GameKind
from worldsfair.games import kind_of
from worldsfair.server.door import Door
from worldsfair.server.errors import json_response
from worldsfair.server.limits import Limits
from worldsfair.tables.errors import Refusal
from worldsfair.tables.hall import Hall
from worldsfair.tables.room import Room
from worldsfair.tables.states import state_of
from worldsfair.tables.table import Event, Table

SeatCommand = Callable[[Table, int], list[Event]]


@dataclass(frozen=True)
class Fair:
    hall: Hall
    door: Door
    limits: Limits


@dataclass(frozen=True)
class Caller:
    room: Room
    token: str | None
    limits: Limits

    def __post_init__(self) -> None:
        self.room.saw(self.seat)

    @property
    def seat(self) -> int | None:
        """Asked anew each time, since a seat can be taken from a token at any moment."""
        return self.room.table.seat_of(self.token)

    def seated(self) -> int:
        if (seat := self.seat) is None:
            raise Refusal("bad_token", "This needs a seat's token, sent as 'Authorization: Bearer TOKEN'.")
        return seat

    def state(self) -> Response:
        return json_response(state_of(self.room.table, self.seat, self.room.online))

    async def do(self, command: SeatCommand) -> None:
        self.limits.moves.spend((self.room.table.id, self.seated()))
        await self.room.do(lambda now: command(now, self.seated()))

    async def answer(self, command: SeatCommand) -> Response:
        await self.do(command)
        return self.state()


async def _fair(connection: HTTPConnection) -> Fair:
    fair: Fair = connection.app.state.fair
    return fair


TheFair = Annotated[Fair, Depends(_fair)]


async def _caller(table: str, connection: HTTPConnection, fair: TheFair) -> Caller:
    room = await fair.hall.room(table)
    header = connection.headers.get("authorization")
    scheme, _, token = (header or "").partition(" ")
    # Any other scheme is a proxy's own password, and none of our business.
    return Caller(room, token.strip() if scheme.lower() == "bearer" else None, fair.limits)


async def _kind(game: str) -> GameKind:
    try:
        return kind_of(game)
    except ValueError as error:
        raise Refusal("not_found", str(error)) from None


async def _address(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


TheCaller = Annotated[Caller, Depends(_caller)]
TheKind = Annotated[GameKind, Depends(_kind)]
Address = Annotated[str, Depends(_address)]
