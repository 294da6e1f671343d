"""A puzzle a day."""

import asyncio
from datetime import date
from typing import Annotated

from fastapi import Response
from pydantic import Field

from worldsfair.core.kind import GameKind
from worldsfair.core.puzzles import Attempt
from worldsfair.core.shapes import Entry
from worldsfair.server.errors import json_response
from worldsfair.server.http.body_limits import api_router
from worldsfair.server.http.dependencies import Address, Services, TheKind, ThePlayer, TheServices
from worldsfair.server.http.schemas import Body
from worldsfair.tables import puzzles
from worldsfair.tables.chat import LONGEST_MOVE
from worldsfair.tables.players import streaks
from worldsfair.tables.players.streaks import PuzzleProgress

router = api_router("/api")

MOST_MOVES = 40
COST = 10
"""Of an attempt, against the rate of positions."""


class Explanation(Entry):
    """Stands for the explanations of every game's puzzles."""


class PuzzleMoves(Body):
    moves: list[Annotated[str, Field(max_length=LONGEST_MOVE)]] = Field([], max_length=MOST_MOVES)
    give_up: bool = Field(False, description="Asks for the solution.")


@router.post("/games/{game}/puzzles/{day}", response_model=Attempt[Explanation])
async def attempt_puzzle(
    kind: TheKind, day: date, body: PuzzleMoves, services: TheServices, address: Address
) -> Response:
    """The day's puzzle after the player's moves so far. With none, it is the puzzle as it is set."""
    return json_response(await _judged(kind, day, body, services, address))


@router.get("/me/puzzles/{game}")
async def puzzle_progress(
    kind: TheKind, player: ThePlayer, services: TheServices, today: date | None = None
) -> PuzzleProgress:
    """`today` is by the player's own calendar. Without it, a streak lives while it could anywhere."""
    puzzles.puzzles_of(kind)
    results = await services.registry.store.puzzles.of(player.id)
    return streaks.progress(results, kind.name, today or puzzles.todays()[0])


@router.post("/me/puzzles/{game}/{day}", status_code=204)
async def keep_puzzle_result(
    kind: TheKind, day: date, body: PuzzleMoves, player: ThePlayer, services: TheServices, address: Address
) -> None:
    """The moves are judged again. A puzzle counts as solved unless `give_up` was kept for it first."""
    ended = await _judged(kind, day, body, services, address)
    await services.registry.store.puzzles.add(player.id, puzzles.result_of(kind, day, ended))


async def _judged(kind: GameKind, day: date, body: PuzzleMoves, services: Services, address: str) -> Attempt:
    services.limits.positions.spend(address, COST)
    return await asyncio.to_thread(puzzles.attempt, kind, day, body.moves, body.give_up)
