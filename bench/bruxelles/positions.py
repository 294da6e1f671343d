"""Turns from sensible games, to measure searches on."""

import random

import worldsfair
from worldsfair import Game


def turns(players: int, count: int) -> list[Game]:
    """Every seventh turn with a choice, from games between `normal` bots."""
    rng, bot = random.Random(players), worldsfair.make_bot("bruxelles", "normal", seed=0)
    found: list[Game] = []
    while len(found) < 7 * count:
        game = worldsfair.new_game("bruxelles", players)
        game.resolve_chance(rng)
        while seats := game.to_act():
            moves = game.legal_moves(seats[0])
            if "pass" in moves and len(moves) > 1:
                found.append(game.copy())
            game.play(seats[0], bot.choose(game.view(seats[0]), moves))
            game.resolve_chance(rng)
    return found[::7][:count]
