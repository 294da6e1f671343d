import secrets
from typing import Any

from fastapi import APIRouter, Response

from worldsfair.games import kind_of
from worldsfair.server import shapes
from worldsfair.server.context import Address, TheCaller, TheFair
from worldsfair.server.errors import json_response
from worldsfair.tables import commands
from worldsfair.tables.errors import Refusal
from worldsfair.tables.room import Room
from worldsfair.tables.states import state_of

router = APIRouter(prefix="/api/tables")


def _state(room: Room, seat: int | None) -> Response:
    return json_response(state_of(room.table, seat, room.online))


@router.post("", status_code=201)
async def create_table(body: shapes.NewTable, fair: TheFair, address: Address) -> shapes.CreatedTable:
    try:
        kind = kind_of(body.game)
    except ValueError as error:
        raise Refusal("invalid", str(error)) from None
    fair.limits.tables.spend(address)
    table = await fair.hall.create(kind, body.seats, body.options or {}, body.deck)
    return shapes.CreatedTable(table=table.id, invite=table.setup["invite"])


@router.post("/{table}/seats", status_code=201)
async def take_seat(table: str, body: shapes.Sitting, fair: TheFair) -> shapes.TakenSeat:
    room = await fair.hall.room(table)
    token = secrets.token_urlsafe(24)
    events = await room.do(lambda now: commands.sit(now, body.invite, body.name, token))
    return shapes.TakenSeat(seat=events[0]["seat"], token=token)


@router.post("/{table}/start", response_model=shapes.State)
async def start(body: shapes.Start, caller: TheCaller) -> Response:
    seat = caller.seated()
    await caller.room.do(lambda now: commands.start(now, seat, body.bots))
    return _state(caller.room, seat)


@router.get("/{table}", response_model=shapes.State)
async def state(caller: TheCaller) -> Response:
    return _state(caller.room, caller.seat)


@router.post("/{table}/moves", response_model=shapes.State)
async def play(body: shapes.Move, caller: TheCaller, fair: TheFair) -> Response:
    seat = caller.seated()
    fair.limits.moves.spend((caller.room.table.id, seat))
    await caller.room.do(lambda now: commands.move(now, seat, body.id, body.version, body.move))
    return _state(caller.room, seat)


@router.post("/{table}/chat", response_model=shapes.State)
async def say(body: shapes.Message, caller: TheCaller, fair: TheFair) -> Response:
    seat = caller.seated()
    fair.limits.moves.spend((caller.room.table.id, seat))
    await caller.room.do(lambda now: commands.say(now, seat, body.id, body.say))
    return _state(caller.room, seat)


@router.get("/{table}/record")
async def record(caller: TheCaller) -> dict[str, Any]:
    return caller.room.table.record()


@router.get("/{table}/prompt")
async def prompt(caller: TheCaller, fair: TheFair, asked: int = 0) -> shapes.Prompt:
    """Help for a player who is stuck for words. `asked` is how often they have asked already."""
    table = caller.room.table
    seat = caller.seated()
    if table.game is None or table.kind.prompt is None:
        raise Refusal("not_found", "There is nothing to tell at this table.")
    deck = await fair.hall.shelf.own_deck(table.kind, table.setup["deck"])
    return shapes.Prompt(prompt=table.kind.prompt(table.game.view(seat), deck, abs(asked)))
