"""Coming and going, and what becomes of a table."""

from fastapi import Response

from worldsfair.server.http import schemas
from worldsfair.server.http.body_limits import api_router
from worldsfair.server.http.dependencies import Address, TheCaller, TheServices
from worldsfair.tables import commit
from worldsfair.tables.commands import seats
from worldsfair.tables.state import State

router = api_router("/api/tables/{table}")


@router.post("/leave", status_code=204)
async def leave(caller: TheCaller) -> None:
    await caller.do(seats.leave)


@router.post("/stand-in", response_model=State)
async def hand_to_a_bot(caller: TheCaller) -> Response:
    return await caller.answer(seats.stand_in)


@router.post("/resume", response_model=State)
async def take_back(caller: TheCaller) -> Response:
    return await caller.answer(seats.resume)


@router.post("/refill", response_model=State)
async def refill(body: schemas.Refill, caller: TheCaller) -> Response:
    presence = caller.room.presence
    return await caller.answer(
        lambda table, by: seats.refill(table, by, body.seat, body.by == "bot", presence)
    )


@router.post("/warn", response_model=State)
async def warn(body: schemas.Warn, caller: TheCaller, services: TheServices) -> Response:
    """Warns a player who has kept the table waiting that they may be replaced."""
    presence = caller.room.presence
    return await caller.answer(
        lambda table, by: seats.warn(table, by, body.seat, presence, services.settings)
    )


@router.post("/answer", response_model=State)
async def answer_warning(caller: TheCaller) -> Response:
    return await caller.answer(seats.answer)


@router.post("/host", response_model=State)
async def become_host(caller: TheCaller) -> Response:
    return await caller.answer(lambda table, seat: seats.become_host(table, seat, caller.room.presence))


@router.post("/hints", response_model=State)
async def set_hints(body: schemas.Switch, caller: TheCaller) -> Response:
    return await caller.answer(lambda table, seat: seats.set_hints(table, seat, body.on))


@router.post("/speaker", response_model=State)
async def set_speaker(body: schemas.Speaker, caller: TheCaller) -> Response:
    return await caller.answer(lambda table, seat: seats.set_speaker(table, seat, body.device))


@router.post("/abandon", response_model=State)
async def abandon(caller: TheCaller) -> Response:
    return await caller.answer(seats.abandon)


@router.post("/rematch", response_model=State)
async def rematch(caller: TheCaller, services: TheServices, address: Address) -> Response:
    table = caller.room.table
    caller.seated()
    seats.check_rematch(table)
    number = len(table.rematches)
    if await services.registry.has_rematch(table):
        return caller.state()
    services.limits.tables.spend(address)
    new_table = await services.registry.open_rematch(table, number)
    return await caller.answer(lambda now, seat: seats.rematch(now, seat, new_table))


@router.delete("", status_code=204)
async def delete(caller: TheCaller, services: TheServices) -> None:
    caller.come_back()
    if caller.room.table.game and "group" in caller.room.table.setup:
        # Its result stays, and a game under way counts as abandoned.
        await caller.do(seats.abandon)
        await commit.summarise(caller.room)
    await services.registry.delete(caller.room, lambda table: seats.as_host(table, caller.seated()))
