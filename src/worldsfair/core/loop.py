"""The one loop by which bots, or a person at the terminal, play a game. A server's tables wait for events."""

import random
from collections.abc import Iterator, Sequence
from typing import TypeVar

from worldsfair.core.bot import Bot
from worldsfair.core.game import Game

G = TypeVar("G", bound=Game)


class Stalled(RuntimeError):
    """Every seat that may move is waiting for another."""


def play(game: G, bots: Sequence[Bot], rng: random.Random) -> Iterator[G]:
    """Yields the game as it stands, and again after each seat's move or run of chance moves, to its end."""
    yield game
    while game.result() is None:
        if game.to_act():
            _move(game, bots)
        else:
            game.resolve_chance(rng)
        yield game


def play_to_end(game: G, bots: Sequence[Bot], rng: random.Random) -> G:
    for _ in play(game, bots, rng):
        pass
    return game


def _move(game: Game, bots: Sequence[Bot]) -> None:
    for seat, bot in enumerate(bots):
        if bot.remembers:
            bot.observe(game.view(seat))
    for seat in game.to_act():
        if move := bots[seat].choose(game.view(seat), game.legal_moves(seat)):
            game.play(seat, move)
            return
    raise Stalled(f"No bot moves after move {game.moves_played}: all of seats {game.to_act()} wait.")
