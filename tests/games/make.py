"""Finds a seeded random game for each ending, and writes its record: `python -m tests.games.make`.

The files pin what old records mean. Add to them; rewrite one only when a rule is meant to change.
"""

import itertools
import json
from pathlib import Path

import worldsfair
from tests.core.playing import finished

# For each file: the game, its players and options, and how it must end.
WANTED = {
    "bruxelles-most-vp": ("bruxelles", 4, {"first": 2}, None),
    "bruxelles-tie-by-prison": ("bruxelles", 3, {"first": 1}, "prison"),
    "bruxelles-tie-by-tracks": ("bruxelles", 2, {}, "tracks"),
    "bruxelles-shared-win": ("bruxelles", 2, {"first": 1}, "shared"),
    "paris-rings": ("paris", 5, {}, "rings"),
    "paris-rings-by-map": ("paris", 3, {"cards": 23}, "map"),
    "paris-escaped": ("paris", 4, {"hard": True, "first": 3}, "escaped"),
    "paris-caught": ("paris", 6, {"hard": True}, "caught"),
}


def ending(game):
    if game.name == "bruxelles":
        return game.log()[-1]["tie_break"]
    return "map" if game.moves()[-1][1].startswith("map") else game.result()["ending"]


def choices(game, seat):
    return len(game.chance_outcomes() if seat == "chance" else game.legal_moves(seat))


def make(name, players, options, wanted):
    games = (finished(worldsfair.new_game(name, players, options), seed) for seed in itertools.count())
    record = next(game for game in games if ending(game) == wanted).record()
    game, counts = worldsfair.new_game(name, players, options), []
    for seat, move in record["moves"]:
        counts.append(choices(game, seat))
        game.play(seat, move)
    return record | {"choices": counts, "result": game.result()}


if __name__ == "__main__":
    for stem, wish in WANTED.items():
        file = Path(__file__).with_name(f"{stem}.json")
        if not file.exists():
            file.write_text(json.dumps(make(*wish)) + "\n", encoding="utf-8")
