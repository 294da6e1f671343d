"""Looking at games rather than playing them: hints, forecasts, positions of a record, and reviews."""

from fastapi import Request, Response

from worldsfair.core.coach import Forecast
from worldsfair.core.messages import Message
from worldsfair.server.errors import json_response
from worldsfair.server.http import schemas
from worldsfair.server.http.body_limits import api_router, body_limit
from worldsfair.server.http.dependencies import Address, TheCaller, TheServices, while_wanted
from worldsfair.tables import commit, positions, quotas
from worldsfair.tables.commands import play
from worldsfair.tables.errors import Refusal
from worldsfair.tables.positions import RECORDS
from worldsfair.tables.state import Position

router = api_router("/api")

WITH_A_RECORD = body_limit(1_000_000)


@router.post("/tables/{table}/hint", response_model=schemas.Hint)
async def hint(request: Request, caller: TheCaller, services: TheServices) -> Response:
    """The best few moves. The table is told, but only of a hint that is given."""
    table, seat, announce = caller.room.table, caller.seated(), caller.command(play.hint)
    quotas.check_length(table, announce(table).events, services.settings.max_moves)
    version, view = table.version, play.game_for(table, seat, by_person=True).view(seat)
    advice = await while_wanted(request, services.registry.coaching.hint(table.kind.name, view))
    await commit.run(caller.room, announce)
    return json_response({"version": version, "advice": advice})


@router.get("/tables/{table}/forecast", response_model=Forecast)
async def forecast(caller: TheCaller, services: TheServices, address: Address) -> Response:
    """Each score if everyone passed from here on. It holds nothing secret, so the table is not told."""
    table = caller.room.table
    if not table.hints or table.kind.coach is None:
        raise Refusal("forbidden", play.no_hints())
    view = play.game_for(table, 0, by_person=False).view(None)
    services.limits.positions.spend(address, positions.FORECAST_COST)
    return json_response(await RECORDS.run(table.kind.coach.forecast, view))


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
    record = await RECORDS.run(positions.ended, body.record)
    return json_response(await while_wanted(request, services.registry.coaching.review(record, body.lessons)))


@router.post("/attempts", response_model=schemas.MoveJudgement, openapi_extra=WITH_A_RECORD)
async def attempt(
    request: Request, body: schemas.TriedMove, services: TheServices, address: Address
) -> Response:
    """Judges a move that is tried in a position of a game that is over."""
    services.limits.attempts.spend(address)
    moves = [body.move] if body.better is None else [body.move, body.better]
    game = await RECORDS.run(positions.decision, body.record, body.at, *moves)
    judging = services.registry.coaching.judge(game.name, game.view(game.to_act()[0]), body.move, body.better)
    return json_response(await while_wanted(request, judging))
