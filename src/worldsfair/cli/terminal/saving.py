"""A saved game is its record, with the key `terminal` to say who sits where."""

import json
from pathlib import Path
from typing import NamedTuple

from worldsfair.core.errors import BadRecord, UserError
from worldsfair.core.game import Game
from worldsfair.core.records import read_record
from worldsfair.games import load


class Seating(NamedTuple):
    seat: int = 0
    level: str = "normal"
    seed: int | None = None

    def names(self, players: int) -> list[str]:
        bots = iter(["Bot"] if players == 2 else [f"Bot {letter}" for letter in "ABC"])
        return ["You" if seat == self.seat else next(bots) for seat in range(players)]


def save(file: Path, game: Game, seating: Seating) -> None:
    record = game.record() | {"names": seating.names(game.players), "terminal": seating._asdict()}
    # Renamed into place, so that an interruption never leaves half a game.
    draft = file.with_name(f".{file.name}.part")
    try:
        draft.write_text(json.dumps(record) + "\n", encoding="utf-8")
        draft.replace(file)
    except OSError as error:
        raise UserError(f"The game cannot be saved as {file}: {error.strerror}.") from None


def restore(file: Path) -> tuple[Game, Seating | None]:
    """Any record will do, but only the terminal's own say who sits where."""
    record = read_record(file)
    try:
        game = load(record)
    except BadRecord as error:
        raise BadRecord(f"{file}: {error}") from None
    if "terminal" not in record:
        return game, None
    if not isinstance(record["terminal"], dict) or record["terminal"].keys() != set(Seating._fields):
        raise BadRecord(f"{file}: terminal must hold a seat, a level and a seed.")
    return game, Seating(**record["terminal"])
