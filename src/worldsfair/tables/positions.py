"""Any position of a record, for replays and tutorials. The caller holds the record, so nothing is secret."""

from typing import Any

from worldsfair.core.errors import BadRecord
from worldsfair.core.game import Game
from worldsfair.games import kind_of, load
from worldsfair.tables.errors import Refusal

MOST_MOVES = 10_000
MOVES_A_UNIT = 100


def cost(record: dict[str, Any]) -> int:
    """Against a rate: each position replays its whole record."""
    moves = record.get("moves")
    return 1 + (len(moves) // MOVES_A_UNIT if isinstance(moves, list) else 0)


def checked(record: dict[str, Any]) -> Game:
    if isinstance(moves := record.get("moves"), list) and len(moves) > MOST_MOVES:
        raise Refusal("too_large", f"A record may hold {MOST_MOVES} moves at most.")
    try:
        return load(record)
    except BadRecord as error:
        raise Refusal("invalid", str(error)) from None


def position(record: dict[str, Any], at: int, seat: int | None) -> dict[str, Any]:
    """The first stop after `at` moves or more. A stop is where a seat is to move, or the end."""
    moves = checked(record).moves()
    game = load(record | {"moves": []})
    if seat is not None and not 0 <= seat < game.players:
        raise Refusal("invalid", f"There is no seat {seat} in a game of {game.players}.")
    stops: list[int] = []
    shown = None
    for step in (*moves, None):
        if game.to_act() or game.result():
            if not stops or stops[-1] < at:
                shown = game.copy()
            stops.append(game.moves_played)
        if step:
            game.play(*step)
    if shown is None:
        raise Refusal("invalid", "The record ends before the first player's move.")
    return {
        "at": shown.moves_played,
        "stops": stops,
        "view": shown.view(seat),
        "legal": shown.move_shapes(seat),
        "log": shown.log(),
        "result": shown.result(),
        "house_rules": kind_of(shown.name).editions.differences(record.get("edition")),
    }
