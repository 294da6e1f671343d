import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypeVar

from worldsfair.core.checks import brief, is_whole
from worldsfair.core.errors import BadRecord, IllegalMove
from worldsfair.core.game import RECORD_FORMAT, Game
from worldsfair.core.kind import GameKind
from worldsfair.core.text import read_text

G = TypeVar("G", bound=Game)


def read_record(path: Path) -> Any:
    text = read_text(path)
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        raise BadRecord(f"{path} is not JSON: {error}.") from None


def load(record: object, games: Mapping[str, GameKind[G]]) -> G:
    if not isinstance(record, Mapping):
        raise BadRecord(f"A record is an object with format, game, players and moves, not {brief(record)}.")
    game = _set_up(record, games)
    moves = _field(record, "moves")
    if not isinstance(moves, list | tuple):
        raise BadRecord(f"moves must be a list, not {brief(moves)}.")
    for index, step in enumerate(moves):
        if not isinstance(step, list | tuple) or len(step) != 2:
            raise BadRecord(f"moves[{index}] must be a seat and a move, not {brief(step)}.")
        try:
            game.play(*step)
        except IllegalMove as error:
            raise BadRecord(f"moves[{index}], {brief(list(step))}, cannot be played: {error}") from None
    return game


def _set_up(record: Mapping[str, Any], games: Mapping[str, GameKind[G]]) -> G:
    version = _field(record, "format")
    if not is_whole(version) or version < 1:
        raise BadRecord(f"format must be {RECORD_FORMAT}, not {brief(version)}.")
    if version > RECORD_FORMAT:
        raise BadRecord(f"format {version} needs a newer worldsfair; this one reads format {RECORD_FORMAT}.")
    name = _field(record, "game")
    if not isinstance(name, str) or name not in games:
        raise BadRecord(f"game must be {' or '.join(games)}, not {brief(name)}.")
    kind = games[name]
    players = _field(record, "players")
    try:
        kind.editions.make(record.get("edition"))
    except ValueError as error:
        raise BadRecord(f"edition: {error}") from None
    try:
        return kind.start(players, record.get("options"), record.get("edition"))
    except ValueError as error:
        raise BadRecord(str(error)) from None


def _field(record: Mapping[str, Any], key: str) -> Any:
    if key not in record:
        raise BadRecord(f"The record has no {key}.")
    return record[key]
