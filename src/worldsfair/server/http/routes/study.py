"""Looking at games rather than playing them: hints, positions of a record, and reviews."""

import asyncio
from typing import Any

from fastapi import APIRouter, Response

from worldsfair.server.errors import json_response
from worldsfair.server.http import schemas
from worldsfair.server.http.dependencies import Address, TheCaller, TheFair
from worldsfair.tables import positions
from worldsfair.tables.commands import play
from worldsfair.tables.errors import Refusal

router = APIRouter(prefix="/api")


@router.post("/tables/{table}/hint")
async def hint(caller: TheCaller, fair: TheFair) -> dict[str, Any]:
    """The best few moves. The table is told first."""
    await caller.do(play.hint)
    table, seat = caller.room.table, caller.seated()
    if table.game is None or seat not in table.game.to_act():
        raise Refusal("illegal", "Hints are for your own turn.")
    return {"version": table.version, "advice": await fair.hall.coaching.hint(table.game.view(seat))}


@router.post("/positions", response_model=schemas.Position)
async def position(body: schemas.PositionWanted, fair: TheFair, address: Address) -> Response:
    fair.limits.positions.spend(address, positions.cost(body.record))
    try:
        return json_response(await asyncio.to_thread(positions.position, body.record, body.at, body.seat))
    except TypeError:
        raise Refusal("invalid", "The record holds text that is not Unicode.") from None


@router.post("/reviews")
async def review(body: schemas.ReviewWanted, fair: TheFair, address: Address) -> dict[str, Any]:
    fair.limits.reviews.spend(address)
    game = await asyncio.to_thread(positions.checked, body.record)
    if game.result() is None:
        raise Refusal("invalid", "A review is for a game that is over.")
    return dict(await fair.hall.coaching.review(game.record()))
