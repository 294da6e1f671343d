"""What routes are given: the server's parts, and who is calling."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Response
from starlette.requests import HTTPConnection

from worldsfair.core.kind import GameKind
from worldsfair.games import kind_of
from worldsfair.server.listener import Door, is_loopback
from worldsfair.server.rate_limits import Limits, address_of
from worldsfair.tables.errors import Refusal
from worldsfair.tables.registry import Hall
from worldsfair.tables.room import Command, Room
from worldsfair.tables.table import Event, Table

SeatCommand = Callable[[Table, int], list[Event]]

PROXY_HEADERS = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip")


@dataclass(frozen=True)
class Fair:
    hall: Hall
    door: Door
    limits: Limits
    metrics_token: str | None = None


class Caller:
    def __init__(self, room: Room, token: str | None, limits: Limits) -> None:
        self.room, self.token, self.limits = room, token, limits
        self._seat, self._proved_at = room.table.seat_of(token), room.table.changes
        room.saw(self._seat)

    @property
    def seat(self) -> int | None:
        """Proved anew after each change of seats, since a seat can be taken from a token at any moment."""
        table = self.room.table
        if self._proved_at != table.changes:
            self._seat, self._proved_at = table.seat_of(self.token), table.changes
        return self._seat

    def seated(self) -> int:
        if (seat := self.seat) is None:
            raise Refusal("bad_token", "This needs a seat's token, sent as 'Authorization: Bearer TOKEN'.")
        return seat

    def state(self) -> Response:
        state, _ = self.room.states.of(self.seat, self.room.presence.online)
        return Response(b"{%b}" % state, media_type="application/json")

    def command(self, command: SeatCommand) -> Command:
        self.limits.moves.spend((self.room.table.id, self.seated()))
        return lambda now: command(now, self.seated())

    async def do(self, command: SeatCommand) -> None:
        await self.room.do(self.command(command))

    async def answer(self, command: SeatCommand) -> Response:
        await self.do(command)
        return self.state()


def bearer(connection: HTTPConnection) -> str | None:
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    # Any other scheme is a proxy's own password, and none of our business.
    return token.strip() if scheme.lower() == "bearer" else None


def at_this_machine(connection: HTTPConnection) -> bool:
    """A tunnel's visitors arrive from loopback too, but under another name or through a proxy."""
    return (
        is_loopback(connection.client and connection.client.host)
        and is_loopback(connection.url.hostname)
        and not any(header in connection.headers for header in PROXY_HEADERS)
    )


async def _fair(connection: HTTPConnection) -> Fair:
    fair: Fair = connection.app.state.fair
    return fair


TheFair = Annotated[Fair, Depends(_fair)]


async def _caller(table: str, connection: HTTPConnection, fair: TheFair) -> Caller:
    return Caller(await fair.hall.room(table), bearer(connection), fair.limits)


async def _kind(game: str) -> GameKind:
    try:
        return kind_of(game)
    except ValueError as error:
        raise Refusal("not_found", str(error)) from None


async def _address(connection: HTTPConnection) -> str:
    return address_of(connection.scope)


TheCaller = Annotated[Caller, Depends(_caller)]
TheKind = Annotated[GameKind, Depends(_kind)]
Address = Annotated[str, Depends(_address)]
