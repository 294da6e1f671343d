from fastapi import Response

from worldsfair.core.messages import Message
from worldsfair.games import kind_of
from worldsfair.server.errors import json_response
from worldsfair.server.http import schemas
from worldsfair.server.http.body_limits import api_router
from worldsfair.server.http.dependencies import Address, TheCaller, TheServices
from worldsfair.tables import commit
from worldsfair.tables.commands import joining, opening, play, undo
from worldsfair.tables.errors import Refusal, refused_as
from worldsfair.tables.state import State, TableRecord
from worldsfair.tables.tokens import new_token

router = api_router("/api/tables")


@router.post("", status_code=201)
async def create_table(
    body: schemas.NewTable, services: TheServices, address: Address
) -> schemas.CreatedTable:
    with refused_as("invalid"):
        kind = kind_of(body.game)
    services.limits.tables.spend(address)
    table = await services.registry.create(
        opening.TableRequest(
            kind, body.seats, body.options or {}, body.deck, body.edition, body.language, body.lead
        )
    )
    return schemas.CreatedTable(table=table.id, invite=table.seating.invite)


@router.post("/{table}/seats", status_code=201)
async def take_seat(table: str, body: schemas.Sitting, services: TheServices) -> schemas.TakenSeat:
    room = await services.registry.room(table)
    request = joining.SeatRequest(body.invite, body.name, body.seat, body.id or new_token())
    await commit.run(room, lambda now: joining.sit(now, request))
    seat, token = joining.seat_and_token(room.table, request)
    return schemas.TakenSeat(seat=seat, token=token)


@router.post("/{table}/start", response_model=State)
async def start(body: schemas.Start, caller: TheCaller) -> Response:
    return await caller.answer(lambda table, seat: opening.start(table, seat, body.bots))


@router.get("/{table}", response_model=State)
async def state(caller: TheCaller) -> Response:
    return caller.state()


@router.post("/{table}/moves", response_model=State)
async def move(body: schemas.Move, caller: TheCaller) -> Response:
    return await caller.answer(lambda table, seat: play.move(table, seat, body.id, body.version, body.move))


@router.post("/{table}/undo", response_model=State)
async def take_back_move(body: schemas.Undo, caller: TheCaller) -> Response:
    return await caller.answer(lambda table, seat: undo.undo(table, seat, body.id, body.version))


@router.post("/{table}/chat", response_model=State)
async def say(body: schemas.Say, caller: TheCaller) -> Response:
    return await caller.answer(lambda table, seat: play.say(table, seat, body.id, body.say))


@router.post("/{table}/advice", response_model=State)
async def ask_for_advice(
    caller: TheCaller, services: TheServices, body: schemas.AdviceWanted | None = None
) -> Response:
    """One suggestion a round for the whole table, however often it is asked for."""
    about = body.seat if body else None
    services.limits.advice.spend((caller.room.table.id, caller.seated()))
    await services.registry.advising.ask(caller.room, caller.seated, about)
    return caller.state()


@router.get("/{table}/record", response_model=TableRecord)
async def record(caller: TheCaller) -> Response:
    return json_response(caller.room.table.record())


@router.get("/{table}/prompt")
async def prompt(caller: TheCaller, services: TheServices, asked: int = 0) -> schemas.Prompt:
    """Help for a player who is stuck for words. `asked` is how often they have asked already."""
    table = caller.room.table
    seat = caller.seated()
    if table.game is None or table.kind.prompt is None:
        raise Refusal("not_found", Message("nothing_to_tell", "There is nothing to tell at this table."))
    deck = await services.registry.decks.own_deck(table.kind, table.setup["deck"])
    return schemas.Prompt(
        prompt=table.kind.prompt({**table.game.view(seat), **table.surroundings()}, deck, abs(asked))
    )
