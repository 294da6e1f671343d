"""Any position of a record, for replays, reviews and new tables. Nothing in it is secret to its holder."""

from typing import Any, cast

from worldsfair.core.checks import brief, is_whole
from worldsfair.core.game import Game
from worldsfair.core.kind import GameKind
from worldsfair.core.messages import Message
from worldsfair.core.shapes import Record
from worldsfair.games import kind_of, load
from worldsfair.tables.background import Background
from worldsfair.tables.errors import Refusal, refused_as
from worldsfair.tables.payloads import house_rules
from worldsfair.tables.state import Position

MOST_MOVES = 10_000
MOVES_A_UNIT = 100
FORECAST_COST = 5
RECORDS = Background("record")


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


def starting_point(kind: GameKind, record: dict[str, Any], at: int) -> Game:
    """The game after `at` moves, for a table to go on from. A draw that is due is left to the table."""
    # Whoever holds such a record knows every hand, and the bots would have no memory of earlier rounds.
    if kind.secret_record:
        raise Refusal(
            "invalid",
            Message(
                "start_has_secrets",
                "{game} cannot go on from a position, since its record gives every secret away.",
                game=kind.title,
            ),
        )
    if record.get("game", kind.name) != kind.name:
        raise Refusal(
            "invalid", Message("start_other_game", "That record is not of {game}.", game=kind.title)
        )
    game = _after(record, at)
    if game.result():
        raise Refusal("invalid", Message("start_is_over", "The game is over in that position."))
    return game


def ended(record: dict[str, Any]) -> Record:
    """For the coach, who helps with no game under way: the record, with nothing else that came with it."""
    game = checked(record)
    if game.result() is None and not record.get("forfeit"):
        raise Refusal("invalid", Message("review_too_soon", "A review is for a game that is over."))
    start = record.get("start")
    return cast(Record, {**game.record(), "start": start}) if is_whole(start) else game.record()


def decision(record: dict[str, Any], at: int, *moves: str) -> Game:
    """The position after `at` moves of a game that has ended, in which each of `moves` is legal."""
    game = _after(dict(ended(record)), at)
    if not game.to_act():
        raise Refusal("invalid", Message("nobody_to_move", "Nobody is to move in this position."))
    with refused_as("illegal"):
        for move in moves:
            game.copy().play(game.to_act()[0], move)
    return game


def _after(record: dict[str, Any], at: int) -> Game:
    moves = checked(record).moves()
    if not 0 <= at <= len(moves):
        raise Refusal(
            "invalid",
            Message(
                "no_such_position",
                "The record has {count} moves, so it has no position after {at}.",
                count=len(moves),
                at=brief(at),
            ),
        )
    return load(record | {"moves": moves[:at]})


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
    kind = kind_of(shown.name)
    return {
        "at": shown.moves_played,
        "stops": stops,
        "view": shown.view(seat),
        "legal": shown.move_shapes(seat),
        "log": shown.log(),
        "result": shown.result(),
        "house_rules": house_rules(kind, record.get("edition")),
        "forecast": kind.coach.forecast(shown.view(None)) if kind.coach else None,
    }
