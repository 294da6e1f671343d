"""Turns from sensible games, to measure searches on."""

import random

import worldsfair
from worldsfair import Game
from worldsfair.core import loop


def turns(players: int, count: int) -> list[Game]:
    """Every seventh turn with a choice, from games between `normal` bots."""
    rng, bot = random.Random(players), worldsfair.make_bot("bruxelles", "normal", seed=0)
    found: list[Game] = []
    while len(found) < 7 * count:
        for game in loop.play(worldsfair.new_game("bruxelles", players), [bot] * players, rng):
            moves = [move for seat in game.to_act() for move in game.legal_moves(seat)]
            if "pass" in moves and len(moves) > 1:
                found.append(game.copy())
    return found[::7][:count]
