"""The game that `replay` and `analyse` are pointed at: a record, or one game of a saved arena run."""

from pathlib import Path
from typing import Annotated, Any

import typer

from worldsfair.core.errors import BadRecord, UserError
from worldsfair.core.game import Game
from worldsfair.core.records import read_record
from worldsfair.games import load

GameFile = Annotated[Path, typer.Argument(help="A game's record in JSON, or a file from `arena --save`.")]
GameNumber = Annotated[int | None, typer.Option("--game", min=0, help="Which game of an arena's file.")]

ARENA_HEADING = b'{"arena":'
LOSSES_NAMED = 8


def open_game(file: Path, number: int | None) -> tuple[dict[str, Any], Game[Any, Any, Any]]:
    record = _of_arena(file, number) if number is not None or _is_arena(file) else read_record(file)
    try:
        return record, load(record)
    except BadRecord as error:
        raise BadRecord(f"{file}: {error}") from None


def seat_names(record: dict[str, Any], players: int) -> list[str]:
    given = record.get("names")
    if isinstance(given, list) and len(given) == players:
        return [f"seat {seat} ({name})" for seat, name in enumerate(given)]
    return [f"seat {seat}" for seat in range(players)]


def forfeit_in_words(record: dict[str, Any], names: list[str]) -> str | None:
    match record.get("forfeit"):
        case {"seat": int(seat), "cause": str(cause), "detail": str(detail)} if 0 <= seat < len(names):
            return f"Forfeited by {names[seat]} ({cause}). {detail}"
    return None


def _is_arena(file: Path) -> bool:
    # A pipe can be read only once.
    if not file.is_file():
        return False
    with file.open("rb") as stream:
        return stream.read(len(ARENA_HEADING)) == ARENA_HEADING


def _of_arena(file: Path, number: int | None) -> dict[str, Any]:
    from worldsfair.research.arena import running
    from worldsfair.research.arena.records import record_of

    plan, games = running.read(file)
    for played in games:
        if played.number == number:
            return record_of(plan, played)
    lines = [f"{file} has no game {number}." if number is not None else f"{file} holds an arena's games."]
    for bot in dict.fromkeys(plan.bots):
        lost = [
            str(played.number)
            for played in games
            if bot in played.seats and bot not in (played.seats[seat] for seat in played.result["winners"])
        ]
        if lost:
            more = f" and {len(lost) - LOSSES_NAMED} more" if len(lost) > LOSSES_NAMED else ""
            lines.append(f"{bot} lost {', '.join(lost[:LOSSES_NAMED])}{more}.")
    raise UserError(" ".join([*lines, "Choose one with --game."]))
