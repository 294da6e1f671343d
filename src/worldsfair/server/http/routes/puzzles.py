"""A puzzle a day."""

import asyncio
from datetime import date
from typing import Annotated

from fastapi import Response
from pydantic import Field

from worldsfair.core.puzzles import Attempt
from worldsfair.core.shapes import Entry
from worldsfair.server.errors import json_response
from worldsfair.server.http.body_limits import api_router
from worldsfair.server.http.dependencies import Address, TheKind, TheServices
from worldsfair.server.http.schemas import Body
from worldsfair.tables import puzzles
from worldsfair.tables.chat import LONGEST_MOVE

router = api_router("/api/games/{game}/puzzles")

MOST_MOVES = 40
COST = 10
"""Of an attempt, against the rate of positions."""


class Explanation(Entry):
    """Stands for the explanations of every game's puzzles."""


class PuzzleMoves(Body):
    moves: list[Annotated[str, Field(max_length=LONGEST_MOVE)]] = Field([], max_length=MOST_MOVES)
    give_up: bool = Field(False, description="Asks for the solution.")


@router.post("/{day}", response_model=Attempt[Explanation])
async def attempt_puzzle(
    kind: TheKind, day: date, body: PuzzleMoves, services: TheServices, address: Address
) -> Response:
    """The day's puzzle after the player's moves so far. With none, it is the puzzle as it is set."""
    services.limits.positions.spend(address, COST)
    return json_response(await asyncio.to_thread(puzzles.attempt, kind, day, body.moves, body.give_up))
