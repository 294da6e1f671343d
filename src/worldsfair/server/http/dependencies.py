"""What routes are given: the server's parts, and who is calling."""

import asyncio
from collections.abc import Awaitable
from dataclasses import dataclass
from typing import Annotated, TypeVar

from fastapi import Depends, Request, Response
from starlette.requests import HTTPConnection

from worldsfair.core.kind import GameKind
from worldsfair.core.messages import Message
from worldsfair.games import kind_of
from worldsfair.server.errors import json_response
from worldsfair.server.listener import Listener, is_loopback
from worldsfair.server.rate_limits import Limits, address_of
from worldsfair.server.settings import Settings
from worldsfair.tables import commit
from worldsfair.tables.commands import seats
from worldsfair.tables.commands.change import Command, SeatCommand
from worldsfair.tables.errors import Refusal, refused_as
from worldsfair.tables.players.accounts import Proof
from worldsfair.tables.registry import Registry
from worldsfair.tables.room import Room
from worldsfair.tables.store.players import Player

PROXY_HEADERS = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip")

Result = TypeVar("Result")


@dataclass(frozen=True)
class Services:
    settings: Settings
    registry: Registry
    listener: Listener
    limits: Limits


class Caller:
    def __init__(self, room: Room, proof: Proof, limits: Limits) -> None:
        self.room, self.proof, self.limits = room, proof, limits
        self._seat, self._proved_at = room.table.seating.seat_of(proof.of), room.table.changes
        room.saw(self._seat)

    @property
    def seat(self) -> int | None:
        """Proved anew after each change of seats, since a seat can be taken from a token at any moment."""
        table = self.room.table
        if self._proved_at != table.changes:
            self._seat, self._proved_at = table.seating.seat_of(self.proof.of), table.changes
        return self._seat

    def seated(self) -> int:
        if (seat := self.seat) is None:
            raise Refusal(
                "bad_token",
                Message("token_needed", "This needs a seat's token, sent as 'Authorization: Bearer TOKEN'."),
            )
        return seat

    def state(self) -> Response:
        return json_response(self.room.payloads.state(self.seat, self.room.presence.online))

    def come_back(self) -> None:
        """A host is back once they connect or do anything. Merely asking for the state is not enough."""
        seating = self.room.table.seating
        if seating.host != seating.owner == self.seat:
            commit.submit(self.room, lambda table: seats.come_back(table, self.seated()), lambda _: None)

    def command(self, command: SeatCommand) -> Command:
        self.limits.moves.spend((self.room.table.id, self.seated()))
        self.come_back()
        return lambda table: command(table, self.seated())

    async def do(self, command: SeatCommand) -> None:
        await commit.run(self.room, self.command(command))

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


async def while_wanted(request: Request, work: Awaitable[Result]) -> Result:
    """Gives the work up if its caller goes, so that it keeps nobody else waiting."""

    async def caller_gone() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass

    working, gone = asyncio.ensure_future(work), asyncio.create_task(caller_gone())
    try:
        await asyncio.wait([working, gone], return_when=asyncio.FIRST_COMPLETED)
        if not working.done():
            raise Refusal("invalid", Message("caller_gone", "The caller did not wait for the answer."))
        return working.result()
    finally:
        working.cancel()
        gone.cancel()


async def _services(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


TheServices = Annotated[Services, Depends(_services)]


async def caller_at(table: str, token: str | None, services: Services) -> Caller:
    room = await services.registry.room(table)
    return Caller(room, await services.registry.accounts.proof(room.table, token), services.limits)


async def _caller(table: str, connection: HTTPConnection, services: TheServices) -> Caller:
    return await caller_at(table, bearer(connection), services)


async def _player(connection: HTTPConnection, services: TheServices) -> Player:
    player = await services.registry.accounts.player(bearer(connection))
    services.limits.pages.spend(player.id)
    return player


async def _kind(game: str) -> GameKind:
    with refused_as("not_found"):
        return kind_of(game)


async def _address(connection: HTTPConnection) -> str:
    return address_of(connection.scope)


TheCaller = Annotated[Caller, Depends(_caller)]
ThePlayer = Annotated[Player, Depends(_player)]
TheKind = Annotated[GameKind, Depends(_kind)]
Address = Annotated[str, Depends(_address)]
