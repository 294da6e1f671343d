from fastapi import Request, Response

from worldsfair.core.messages import Message
from worldsfair.games import kind_of
from worldsfair.server.errors import invalid, json_response
from worldsfair.server.http import schemas
from worldsfair.server.http.body_limits import api_router
from worldsfair.server.http.dependencies import Address, TheCaller, TheServices, bearer
from worldsfair.tables import commit
from worldsfair.tables.commands import joining, opening, play, undo, waiting
from worldsfair.tables.errors import Refusal, refused_as
from worldsfair.tables.positions import RECORDS, starting_point
from worldsfair.tables.state import State, TableRecord
from worldsfair.tables.tokens import new_token

router = api_router("/api/tables")


@router.post("", status_code=201)
async def create_table(
    body: schemas.NewTable, request: Request, services: TheServices, address: Address
) -> schemas.CreatedTable:
    with refused_as("invalid"):
        kind = kind_of(body.game)
    if body.group:
        player = await services.registry.accounts.player(bearer(request))
        await services.registry.groups.check_new_table(body.group, player)
    services.limits.tables.spend(address)
    start = await RECORDS.run(starting_point, kind, body.start.record, body.start.at) if body.start else None
    table = await services.registry.create(
        opening.TableRequest(
            kind,
            body.seats,
            body.options or {},
            body.deck,
            body.edition,
            body.language,
            body.lead,
            body.clock,
            body.group,
            start,
        )
    )
    return schemas.CreatedTable(table=table.id, invite=table.seating.invite)


@router.post("/{table}/seats", status_code=201)
async def take_seat(table: str, body: schemas.Sitting, services: TheServices) -> schemas.TakenSeat:
    registry, key = services.registry, body.player
    if key is None and None in (body.invite, body.name):
        raise invalid(
            [{"type": "missing", "loc": ["name" if body.invite else "invite"], "msg": "Field required"}]
        )
    room = await registry.room(table)
    player = await registry.accounts.player(key) if key else None
    is_member = player is not None and await registry.groups.has_member(room.table.setup.get("group"), player)
    request = joining.SeatRequest(
        body.invite or (None if is_member else ""),
        body.name or (player.name if player else ""),
        body.seat,
        body.id or new_token(),
        player.id if player else None,
    )
    await commit.run(room, lambda now: joining.sit(now, request))
    seat, token = joining.seat_and_token(room.table, request)
    return schemas.TakenSeat(
        seat=seat, token=token or await registry.accounts.spare_token(key or "", room.table.seats[seat])
    )


@router.post("/{table}/claim", status_code=204)
async def claim_seat(body: schemas.Claim, caller: TheCaller, services: TheServices) -> None:
    """The caller's seat joins the player whose key is given."""
    caller.seated()
    player = await services.registry.accounts.player(body.player)
    await commit.run(caller.room, lambda table: joining.claim(table, caller.seated(), player.id))


@router.post("/{table}/start", response_model=State)
async def start(body: schemas.Start, caller: TheCaller) -> Response:
    return await caller.answer(lambda table, seat: opening.start(table, seat, body.bots))


@router.get("/{table}", response_model=State)
async def state(caller: TheCaller) -> Response:
    return caller.state()


@router.post("/{table}/moves", response_model=State)
async def move(body: schemas.Move, caller: TheCaller) -> Response:
    return await caller.answer(lambda table, seat: play.move(table, seat, body.id, body.version, body.move))


@router.post("/{table}/prepare", response_model=State)
async def prepare(body: schemas.Prepared, caller: TheCaller) -> Response:
    """A move to be played when the seat's turn comes. Nobody else sees it before."""
    return await caller.answer(lambda table, seat: waiting.prepare(table, seat, body.round, body.move))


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
