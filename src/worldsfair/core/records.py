import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypeVar

from worldsfair.core.checks import brief, either, is_whole
from worldsfair.core.errors import BadRecord, IllegalMove, UserError
from worldsfair.core.game import RECORD_FORMAT, Game
from worldsfair.core.kind import GameKind
from worldsfair.core.messages import Message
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
        raise BadRecord(
            Message(
                "record_not_object",
                "A record is an object with format, game, players and moves, not {given}.",
                given=brief(record),
            )
        )
    game = _set_up(record, games)
    moves = _field(record, "moves")
    if not isinstance(moves, list | tuple):
        raise BadRecord(Message("moves_not_list", "moves must be a list, not {given}.", given=brief(moves)))
    for index, step in enumerate(moves):
        if not isinstance(step, list | tuple) or len(step) != 2:
            raise BadRecord(
                Message(
                    "step_malformed",
                    "moves[{index}] must be a seat and a move, not {given}.",
                    index=index,
                    given=brief(step),
                )
            )
        try:
            game.play(*step)
        except IllegalMove as error:
            raise BadRecord(
                Message(
                    "step_illegal",
                    "moves[{index}], {step}, cannot be played: {cause}",
                    index=index,
                    step=brief(list(step)),
                    cause=error.message,
                )
            ) from None
    return game


def _set_up(record: Mapping[str, Any], games: Mapping[str, GameKind[G]]) -> G:
    version = _field(record, "format")
    if not is_whole(version) or version < 1:
        raise BadRecord(
            Message(
                "record_format_wrong",
                "format must be {format}, not {given}.",
                format=RECORD_FORMAT,
                given=brief(version),
            )
        )
    if version > RECORD_FORMAT:
        raise BadRecord(
            Message(
                "record_format_newer",
                "format {given} needs a newer worldsfair; this one reads format {format}.",
                given=version,
                format=RECORD_FORMAT,
            )
        )
    name = _field(record, "game")
    if not isinstance(name, str) or name not in games:
        raise BadRecord(
            Message(
                "record_game_unknown",
                "game must be {games}, not {given}.",
                games=either(games),
                given=brief(name),
            )
        )
    kind = games[name]
    players = _field(record, "players")
    try:
        kind.editions.make(record.get("edition"))
    except UserError as error:
        raise BadRecord(Message("edition_invalid", "edition: {cause}", cause=error.message)) from None
    try:
        return kind.start(players, record.get("options"), record.get("edition"))
    except UserError as error:
        raise BadRecord(error.message) from None


def _field(record: Mapping[str, Any], key: str) -> Any:
    if key not in record:
        raise BadRecord(Message("record_lacks", "The record has no {field}.", field=key))
    return record[key]
