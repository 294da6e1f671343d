"""Putting a table on a television."""

from fastapi import Request, Response

from worldsfair.server.http import schemas
from worldsfair.server.http.body_limits import api_router
from worldsfair.server.http.dependencies import Address, TheCaller, TheServices, bearer
from worldsfair.server.http.links import link, widest_address
from worldsfair.tables import screens
from worldsfair.tables.commands import seats
from worldsfair.tables.state import State

router = api_router("/api")


@router.post("/screens", status_code=201)
async def offer_code(body: schemas.NewScreen, services: TheServices, address: Address) -> schemas.ScreenCode:
    services.limits.screens.spend(address)
    seconds = services.settings.code_seconds
    offer = await screens.offer(services.registry.store, body.speaker, seconds)
    return schemas.ScreenCode(code=offer.code, secret=offer.secret, seconds=seconds)


@router.get("/screens/mine")
async def screen_table(request: Request, services: TheServices) -> schemas.ScreenTable:
    """For the television, with its secret as the bearer token."""
    id = await screens.table_of(services.registry.store, bearer(request) or "")
    if id is None:
        return schemas.ScreenTable(table=None, to_sit=None)
    table = (await services.registry.room(id)).table
    base, reach = widest_address(request, services.listener)
    invites = table.game is None and reach != "machine"
    return schemas.ScreenTable(
        table=id, to_sit=await link(f"{base}/t/{id}#invite={table.seating.invite}") if invites else None
    )


@router.post("/tables/{table}/screen", response_model=State)
async def type_code(
    body: schemas.TypedCode, caller: TheCaller, services: TheServices, address: Address
) -> Response:
    caller.seated()
    services.limits.codes.spend(address)
    speaker = await screens.claim(services.registry.store, body.code, caller.room.table.id)
    if speaker is None:
        return caller.state()
    return await caller.answer(lambda table, seat: seats.set_speaker(table, seat, speaker))
