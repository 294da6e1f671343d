import secrets
from typing import Any

from fastapi import APIRouter, Response

from worldsfair.games import kind_of
from worldsfair.server.http import schemas
from worldsfair.server.http.dependencies import Address, TheCaller, TheFair
from worldsfair.tables.commands import opening, play
from worldsfair.tables.errors import Refusal

router = APIRouter(prefix="/api/tables")


@router.post("", status_code=201)
async def create_table(body: schemas.NewTable, fair: TheFair, address: Address) -> schemas.CreatedTable:
    try:
        kind = kind_of(body.game)
    except ValueError as error:
        raise Refusal("invalid", str(error)) from None
    fair.limits.tables.spend(address)
    table = await fair.hall.create(
        opening.Wish(kind, body.seats, body.options or {}, body.deck, body.edition, body.language)
    )
    return schemas.CreatedTable(table=table.id, invite=table.invite)


@router.post("/{table}/seats", status_code=201)
async def take_seat(table: str, body: schemas.Sitting, fair: TheFair) -> schemas.TakenSeat:
    room = await fair.hall.room(table)
    token = secrets.token_urlsafe(24)
    events = await room.do(lambda now: opening.sit(now, body.invite, body.name, token))
    return schemas.TakenSeat(seat=events[0]["seat"], token=token)


@router.post("/{table}/start", response_model=schemas.State)
async def start(body: schemas.Start, caller: TheCaller) -> Response:
    return await caller.answer(lambda now, seat: opening.start(now, seat, body.bots))


@router.get("/{table}", response_model=schemas.State)
async def state(caller: TheCaller) -> Response:
    return caller.state()


@router.post("/{table}/moves", response_model=schemas.State)
async def move(body: schemas.Move, caller: TheCaller) -> Response:
    return await caller.answer(lambda now, seat: play.move(now, seat, body.id, body.version, body.move))


@router.post("/{table}/undo", response_model=schemas.State)
async def undo(body: schemas.Undo, caller: TheCaller) -> Response:
    return await caller.answer(lambda now, seat: play.undo(now, seat, body.id, body.version))


@router.post("/{table}/chat", response_model=schemas.State)
async def say(body: schemas.Message, caller: TheCaller) -> Response:
    return await caller.answer(lambda now, seat: play.say(now, seat, body.id, body.say))


@router.get("/{table}/record")
async def record(caller: TheCaller) -> dict[str, Any]:
    return caller.room.table.record()


@router.get("/{table}/prompt")
async def prompt(caller: TheCaller, fair: TheFair, asked: int = 0) -> schemas.Prompt:
    """Help for a player who is stuck for words. `asked` is how often they have asked already."""
    table = caller.room.table
    seat = caller.seated()
    if table.game is None or table.kind.prompt is None:
        raise Refusal("not_found", "There is nothing to tell at this table.")
    deck = await fair.hall.shelf.own_deck(table.kind, table.setup["deck"])
    return schemas.Prompt(
        prompt=table.kind.prompt(table.game.view(seat) | table.surroundings(), deck, abs(asked))
    )
