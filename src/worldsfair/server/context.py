"""What routes are given: the server's parts, and who is calling."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from worldsfair.core.kind import GameKind
from worldsfair.games import kind_of
from worldsfair.server.door import Door
from worldsfair.server.limits import Limits
from worldsfair.tables.errors import Refusal
from worldsfair.tables.hall import Hall
from worldsfair.tables.room import Room


@dataclass(frozen=True)
class Fair:
    hall: Hall
    door: Door
    limits: Limits


@dataclass(frozen=True)
class Caller:
    room: Room
    seat: int | None

    def seated(self) -> int:
        if self.seat is None:
            raise Refusal("bad_token", "This needs a seat's token, sent as 'Authorization: Bearer TOKEN'.")
        return self.seat


async def _fair(connection: HTTPConnection) -> Fair:
    fair: Fair = connection.app.state.fair
    return fair


TheFair = Annotated[Fair, Depends(_fair)]


async def _caller(table: str, connection: HTTPConnection, fair: TheFair) -> Caller:
    room = await fair.hall.room(table)
    header = connection.headers.get("authorization")
    scheme, _, token = (header or "").partition(" ")
    # Any other scheme is a proxy's own password, and none of our business.
    return Caller(room, room.table.seat_of(token.strip() if scheme.lower() == "bearer" else None))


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
