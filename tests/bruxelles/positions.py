"""Positions of Bruxelles, laid out by hand."""

import random

import worldsfair
from worldsfair.bruxelles.state import Architect

BONUSES = {"a": "architecture", "b": "nobility", "c": "prestige", "d": "pardon"}


def position(*seats, players=3, first=0, round=1, grid=None, piles=None, discards=None, bonuses=BONUSES):
    """The start of a round, on a grid of Money cards, with changes to the first seats.

    In `grid`, a pair is an Architect card's seat and value. A track is given as its space, from 1.
    """
    game = worldsfair.new_game("bruxelles", players, {"first": first})
    game.resolve_chance(random.Random(0))
    state = game._state
    state.round, state.bonuses = round, dict(bonuses)
    state.grid.update({space: "money" for space, card in state.grid.items() if isinstance(card, str)})
    for space, card in (grid or {}).items():
        state.grid[space] = card if isinstance(card, str) else Architect(*card, "2/4")
    state.piles.update(piles or {})
    state.discards = {pile: [] for pile in state.piles} | (discards or {})
    for player, changes in zip(state.players, seats, strict=False):
        for key, value in changes.items():
            if key in player.markers:
                player.markers[key] = value - 1
            else:
                setattr(player, key, sorted(value) if isinstance(value, list) else value)
    game._settle()
    return game


def play(game, *moves):
    """Each move is made by whoever is to act, or by chance."""
    for move in moves:
        game.play((game.to_act() or ["chance"])[0], move)
    return game


def choices(game):
    return sorted(game.legal_moves(game.to_act()[0]))


def all_pass(game):
    for player in game.view(None)["players"]:
        if not player["passed"]:
            play(game, "pass")
    return game


def each(game, key):
    return [player[key] for player in game.view(None)["players"]]


def discards(game, pile):
    return game.view(None)["discards"][pile]
