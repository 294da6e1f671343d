"""Coming and going, and what becomes of a table."""

from fastapi import APIRouter, Response

from worldsfair.server.http import schemas
from worldsfair.server.http.dependencies import Address, TheCaller, TheFair
from worldsfair.tables.commands import seats

router = APIRouter(prefix="/api/tables/{table}")


@router.post("/leave", status_code=204)
async def leave(caller: TheCaller) -> None:
    await caller.do(seats.leave)


@router.post("/stand-in", response_model=schemas.State)
async def hand_to_a_bot(caller: TheCaller) -> Response:
    return await caller.answer(seats.stand_in)


@router.post("/resume", response_model=schemas.State)
async def take_back(caller: TheCaller) -> Response:
    return await caller.answer(seats.resume)


@router.post("/refill", response_model=schemas.State)
async def refill(body: schemas.Refill, caller: TheCaller) -> Response:
    patience = caller.room.presence.patience
    return await caller.answer(lambda now, by: seats.refill(now, by, body.seat, body.by == "bot", patience))


@router.post("/host", response_model=schemas.State)
async def become_host(caller: TheCaller) -> Response:
    return await caller.answer(lambda now, seat: seats.become_host(now, seat, caller.room.presence.patience))


@router.post("/hints", response_model=schemas.State)
async def set_hints(body: schemas.Switch, caller: TheCaller) -> Response:
    return await caller.answer(lambda now, seat: seats.set_hints(now, seat, body.on))


@router.post("/abandon", response_model=schemas.State)
async def abandon(caller: TheCaller) -> Response:
    return await caller.answer(seats.abandon)


@router.post("/rematch", response_model=schemas.State)
async def rematch(caller: TheCaller, fair: TheFair, address: Address) -> Response:
    table = caller.room.table
    # Tried first, so that no table is opened for a rematch that would be refused.
    if not seats.rematch(table, caller.seated(), ""):
        return caller.state()
    fair.limits.tables.spend(address)
    new_table = await fair.hall.follow(table)
    return await caller.answer(lambda now, seat: seats.rematch(now, seat, new_table))


@router.delete("", status_code=204)
async def delete(caller: TheCaller, fair: TheFair) -> None:
    await fair.hall.delete(caller.room, lambda now: seats.as_host(now, caller.seated()))
