import secrets
from typing import Any

from fastapi import APIRouter, Response

from worldsfair.games import kind_of
from worldsfair.server import shapes
from worldsfair.server.context import Address, TheCaller, TheFair
from worldsfair.tables.commands import opening, play
from worldsfair.tables.errors import Refusal

router = APIRouter(prefix="/api/tables")


@router.post("", status_code=201)
async def create_table(body: shapes.NewTable, fair: TheFair, address: Address) -> shapes.CreatedTable:
    try:
        kind = kind_of(body.game)
    except ValueError as error:
        raise Refusal("invalid", str(error)) from None
    fair.limits.tables.spend(address)
    table = await fair.hall.create(
        opening.Wish(kind, body.seats, body.options or {}, body.deck, body.edition, body.language)
    )
    return shapes.CreatedTable(table=table.id, invite=table.invite)


@router.post("/{table}/seats", status_code=201)
async def take_seat(table: str, body: shapes.Sitting, fair: TheFair) -> shapes.TakenSeat:
    room = await fair.hall.room(table)
    token = secrets.token_urlsafe(24)
    events = await room.do(lambda now: opening.sit(now, body.invite, body.name, token))
    return shapes.TakenSeat(seat=events[0]["seat"], token=token)


@router.post("/{table}/start", response_model=shapes.State)
async def start(body: shapes.Start, caller: TheCaller) -> Response:
    return await caller.answer(lambda now, seat: opening.start(now, seat, body.bots))


@router.get("/{table}", response_model=shapes.State)
async def state(caller: TheCaller) -> Response:
    return caller.state()


@router.post("/{table}/moves", response_model=shapes.State)
async def move(body: shapes.Move, caller: TheCaller) -> Response:
    return await caller.answer(lambda now, seat: play.move(now, seat, body.id, body.version, body.move))


@router.post("/{table}/undo", response_model=shapes.State)
async def undo(body: shapes.Undo, caller: TheCaller) -> Response:
    return await caller.answer(lambda now, seat: play.undo(now, seat, body.id, body.version))


@router.post("/{table}/chat", response_model=shapes.State)
async def say(body: shapes.Message, caller: TheCaller) -> Response:
    return await caller.answer(lambda now, seat: play.say(now, seat, body.id, body.say))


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
    return shapes.Prompt(
        prompt=table.kind.prompt(table.game.view(seat) | table.surroundings(), deck, abs(asked))
    )
