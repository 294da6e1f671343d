"""Looking at games rather than playing them: hints, positions of a record, and reviews."""

from fastapi import Request, Response

from worldsfair.core.messages import Message
from worldsfair.server.errors import json_response
from worldsfair.server.http import schemas
from worldsfair.server.http.body_limits import api_router, body_limit
from worldsfair.server.http.dependencies import Address, TheCaller, TheServices, while_wanted
from worldsfair.tables import commit, positions, quotas
from worldsfair.tables.background import Background
from worldsfair.tables.commands import play
from worldsfair.tables.errors import Refusal
from worldsfair.tables.state import Position

router = api_router("/api")

WITH_A_RECORD = body_limit(1_000_000)
RECORDS = Background("record")


@router.post("/tables/{table}/hint", response_model=schemas.Hint)
async def hint(request: Request, caller: TheCaller, services: TheServices) -> Response:
    """The best few moves. The table is told, but only of a hint that is given."""
    table, seat, announce = caller.room.table, caller.seated(), caller.command(play.hint)
    quotas.check_length(table, announce(table).events, services.settings.max_moves)
    version, view = table.version, play.game_for(table, seat, by_person=True).view(seat)
    advice = await while_wanted(request, services.registry.coaching.hint(table.kind.name, view))
    await commit.run(caller.room, announce)
    return json_response({"version": version, "advice": advice})


@router.post("/positions", response_model=Position, openapi_extra=WITH_A_RECORD)
async def position(body: schemas.PositionWanted, services: TheServices, address: Address) -> Response:
    services.limits.positions.spend(address, positions.cost(body.record))
    found = await RECORDS.run(positions.position, body.record, body.at, body.seat)
    try:
        return json_response(found)
    except TypeError:
        raise Refusal(
            "invalid", Message("record_not_unicode", "The record holds text that is not Unicode.")
        ) from None


@router.post("/reviews", response_model=schemas.GameReview, openapi_extra=WITH_A_RECORD)
async def review(
    request: Request, body: schemas.ReviewWanted, services: TheServices, address: Address
) -> Response:
    services.limits.reviews.spend(address)
    game = await RECORDS.run(positions.checked, body.record)
    if game.result() is None:
        raise Refusal("invalid", Message("review_too_soon", "A review is for a game that is over."))
    return json_response(await while_wanted(request, services.registry.coaching.review(game.record())))
