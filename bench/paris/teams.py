"""Whole games of four bots: `python -m bench.paris.teams [LEVEL] [--games N]`."""

import argparse
import random
import statistics
import time
from collections import Counter

import worldsfair
from bench.paris.rounds import PLAYERS
from worldsfair import Game
from worldsfair.core.bot import LEVELS
from worldsfair.core.game import View
from worldsfair.paris.languages import ENGLISH, LANGUAGES


def play(level: str, language: str, seed: int, times: list[float]) -> Game:
    """As at a table, where the bots take turns to place tokens."""
    game, rng = worldsfair.new_game("paris", PLAYERS), random.Random(seed)
    bots = [worldsfair.make_bot("paris", level, seed=seed * PLAYERS + seat) for seat in range(PLAYERS)]
    game.resolve_chance(rng)
    while game.result() is None:
        views: list[View] = [
            game.view(seat) | {"people": [], "language": language} for seat in range(PLAYERS)
        ]
        for bot, view in zip(bots, views, strict=True):
            bot.observe(view)
        start = time.perf_counter()
        for seat in game.to_act():
            if move := bots[seat].choose(views[seat], game.legal_moves(seat)):
                game.play(seat, move)
                break
        times.append(time.perf_counter() - start)
        game.resolve_chance(rng)
    return game


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("level", choices=LEVELS, nargs="?", default="normal")
    parser.add_argument("--games", type=int, default=50)
    parser.add_argument("--language", choices=LANGUAGES, default=ENGLISH)
    args = parser.parse_args()
    start = time.perf_counter()
    worldsfair.make_bot("paris", args.level)
    print(f"the first bot of a process takes {time.perf_counter() - start:.2f} s to make")
    times: list[float] = []
    games = [play(args.level, args.language, seed, times) for seed in range(args.games)]
    reveals = [entry for game in games for entry in game.log() if entry["key"] == "reveal"]
    right = sum(len(entry["right"]) for entry in reveals) / (len(reveals) * PLAYERS)
    print(f"{args.level}: {right:.1%} of {len(reveals) * PLAYERS} tokens right")
    print("endings:", dict(Counter(game.log()[-1]["ending"] for game in games)))
    print(f"a move takes {statistics.median(times):.3f} s (median), {max(times):.2f} s at most")


if __name__ == "__main__":
    main()
