"""Any position of a record, for replays and tutorials. The caller holds the record, so nothing is secret."""

from typing import Any

from worldsfair.core.checks import brief
from worldsfair.core.game import Game
from worldsfair.core.messages import Message
from worldsfair.games import kind_of, load
from worldsfair.tables.errors import Refusal, refused_as
from worldsfair.tables.payloads import house_rules
from worldsfair.tables.state import Position

MOST_MOVES = 10_000
MOVES_A_UNIT = 100


def cost(record: dict[str, Any]) -> int:
    """Against a rate: each position replays its whole record."""
    moves = record.get("moves")
    return 1 + (len(moves) // MOVES_A_UNIT if isinstance(moves, list) else 0)


def checked(record: dict[str, Any]) -> Game:
    if isinstance(moves := record.get("moves"), list) and len(moves) > MOST_MOVES:
        raise Refusal(
            "too_large",
            Message("record_too_long", "A record may hold {most} moves at most.", most=MOST_MOVES),
        )
    with refused_as("invalid"):
        return load(record)


def position(record: dict[str, Any], at: int, seat: int | None) -> Position:
    """The first stop after `at` moves or more. A stop is where a seat is to move, or the end."""
    moves = checked(record).moves()
    game = load(record | {"moves": []})
    if seat is not None and not 0 <= seat < game.players:
        raise Refusal(
            "invalid",
            Message(
                "no_seat_in_record",
                "There is no seat {seat} in a game of {players}.",
                seat=brief(seat),
                players=game.players,
            ),
        )
    stops: list[int] = []
    shown = None
    for step in (*moves, None):
        if game.to_act() or game.result():
            if shown is None and game.moves_played >= at:
                shown = game.copy()
            stops.append(game.moves_played)
        if step:
            game.play(*step)
    if not stops:
        raise Refusal(
            "invalid", Message("record_too_short", "The record ends before the first player's move.")
        )
    if shown is None:
        shown = game if stops[-1] == len(moves) else load(record | {"moves": moves[: stops[-1]]})
    return {
        "at": shown.moves_played,
        "stops": stops,
        "view": shown.view(seat),
        "legal": shown.move_shapes(seat),
        "log": shown.log(),
        "result": shown.result(),
        "house_rules": house_rules(kind_of(shown.name), record.get("edition")),
    }
