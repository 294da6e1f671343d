"""One bot places all four tokens of each round. It keeps to the public calls, so any version can run it."""

import json
import sys

import worldsfair
from bench.paris.rounds import labelled


def guess(name: str, language: str, level: str, deck: str | None) -> list[list[int]]:
    guesses = []
    for round_, picks in labelled(name, language):
        game, bot = round_.game(), worldsfair.make_bot("paris", level, seed=round_.number, deck=deck)
        game.play(0, "pair " + " ".join(map(str, picks)))
        while None in game.view(1)["marks"]:
            game.play(1, bot.choose(game.view(1) | {"language": language}, game.legal_moves(1)) or "")
        guesses.append(list(game.view(1)["marks"]))
    return guesses


if __name__ == "__main__":
    print(json.dumps(guess(**json.load(sys.stdin))))
