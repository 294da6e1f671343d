from pathlib import Path
from typing import Annotated, Any

import typer

from worldsfair.cli.output import say
from worldsfair.core.errors import BadRecord
from worldsfair.core.game import CHANCE
from worldsfair.core.records import read_record
from worldsfair.games import kind_of, load


def replay(file: Annotated[Path, typer.Argument(help="A game's record, in JSON.")]) -> None:
    """Print a recorded game and its result."""
    record = read_record(file)
    try:
        game = load(record)
    except BadRecord as error:
        raise BadRecord(f"{file}: {error}") from None
    names = seat_names(record, game.players)
    say(f"{kind_of(game.name).title}, {game.players} players")
    if isinstance(deck := record.get("deck"), dict):
        say(f"Deck: {deck.get('name')}. Cards are given by number; their pictures cannot be shown here.")
    for number, (mover, move) in enumerate(game.moves(), 1):
        say(f"{number:4}  {CHANCE if mover == CHANCE else names[mover]}: {move}")
    result = game.result()
    if result is None:
        say(f"The game is not over. To move: {', '.join(names[seat] for seat in game.to_act()) or CHANCE}.")
        return
    if "scores" in result:
        scores = (f"{name}: {vp} VP" for name, vp in zip(names, result["scores"], strict=True))
        say(f"Scores: {', '.join(scores)}")
    if "ending" in result:
        say(f"Ending: {result['ending']}")
    say(f"Winners: {', '.join(names[seat] for seat in result['winners']) or 'none'}")


def seat_names(record: dict[str, Any], players: int) -> list[str]:
    given = record.get("names")
    if isinstance(given, list) and len(given) == players:
        return [f"seat {seat} ({name})" for seat, name in enumerate(given)]
    return [f"seat {seat}" for seat in range(players)]
