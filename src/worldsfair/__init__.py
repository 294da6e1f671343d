"""Bruxelles 1897 and Paris 1889, as a library."""

from worldsfair.core.bot import Bot
from worldsfair.core.errors import BadRecord, IllegalMove
from worldsfair.core.game import Game
from worldsfair.games import load, make_bot, new_game

__all__ = ["BadRecord", "Bot", "Game", "IllegalMove", "load", "make_bot", "new_game"]
