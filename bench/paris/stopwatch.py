"""Times a `hard` bot's Pairings in a fresh process. It keeps to the calls that any version has."""

import json
import sys
from time import process_time

import worldsfair
from bench.paris.rounds import read_rounds


def pairings(name: str, numbers: list[int], deck: str | None) -> list[float]:
    """Processor seconds for each of those rounds. Making the bot, which loads the model, is left out."""
    rounds, seconds = read_rounds(name), []
    for number in numbers:
        game, bot = rounds[number].game(), worldsfair.make_bot("paris", "hard", seed=number, deck=deck)
        view, moves, start = game.view(0), game.legal_moves(0), process_time()
        bot.choose(view, moves)
        seconds.append(process_time() - start)
    return seconds


if __name__ == "__main__":
    print(json.dumps(pairings(**json.load(sys.stdin))))
