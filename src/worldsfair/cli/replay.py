import json
from typing import Annotated

import typer

from worldsfair.cli.game_files import GameFile, GameNumber, forfeit_in_words, open_game, seat_names
from worldsfair.cli.output import say
from worldsfair.core.game import CHANCE
from worldsfair.games import kind_of


def replay(
    file: GameFile,
    game_number: GameNumber = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the game as a record.")] = False,
) -> None:
    """Print a recorded game and its result."""
    record, game = open_game(file, game_number)
    if as_json:
        say(json.dumps(record))
        return
    names = seat_names(record, game.players)
    say(f"{kind_of(game.name).title}, {game.players} players")
    if isinstance(deck := record.get("deck"), dict):
        say(f"Deck: {deck.get('name')}. Cards are given by number; their pictures cannot be shown here.")
    for number, (mover, move) in enumerate(game.moves(), 1):
        say(f"{number:4}  {CHANCE if mover == CHANCE else names[mover]}: {move}")
    result = game.result()
    if result is None:
        to_move = ", ".join(names[seat] for seat in game.to_act()) or CHANCE
        say(forfeit_in_words(record, names) or f"The game is not over. To move: {to_move}.")
        return
    if "scores" in result:
        scores = (f"{name}: {vp} VP" for name, vp in zip(names, result["scores"], strict=True))
        say(f"Scores: {', '.join(scores)}")
    if "ending" in result:
        say(f"Ending: {result['ending']}")
    say(f"Winners: {', '.join(names[seat] for seat in result['winners']) or 'none'}")
