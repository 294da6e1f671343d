"""From a bot's name in the arena to the bot."""

import random
import re
from collections.abc import Mapping, Sequence
from typing import Any

from worldsfair.core.bot import LEVELS, Bot, check_bot
from worldsfair.core.errors import UserError
from worldsfair.core.own_bots import find_bot, own_bot
from worldsfair.games import kind_of, make_bot

RANDOM = "random"


class AgreeingRandomBot(Bot):
    """Moves at random, but agrees whenever it may, or a game of Paris would never end."""

    def __init__(self, seed: int | None = None) -> None:
        super().__init__(seed)
        self._rng = random.Random(self.seed)

    def choose(self, view: Mapping[str, Any], legal_moves: Sequence[str]) -> str | None:
        if view["seat"] in view.get("agreed", ()):
            return None
        return "agree" if "agree" in legal_moves else self._rng.choice(legal_moves)


def make_entrant(game: str, name: str, seed: int, seconds: float | None, simulations: int | None) -> Bot:
    if name == RANDOM:
        return AgreeingRandomBot(seed)
    level, own_count = _level(game, name)
    if level is None:
        return own_bot(name, seed)
    return make_bot(game, level, seed, seconds, simulations=own_count or simulations)


def prepare(game: str, name: str) -> None:
    """Loads what the bot needs, off the clock. Raises a UserError if there is no such bot."""
    level, simulations = _level(game, name)
    if level is not None:
        check_bot(None, None, simulations)
        kind_of(game).make_bot(level, 0, None, None)
    elif name != RANDOM:
        try:
            find_bot(name)
        except UserError as error:
            ours = "" if ":" in name else f" Ours are {RANDOM}, {', '.join(kind_of(game).levels)}."
            raise UserError(f"{error}{ours}") from None


def _level(game: str, name: str) -> tuple[str | None, int | None]:
    """`hard@500` is `hard` with 500 simulations a move. A level of the ladder has its own count."""
    if name in kind_of(game).ladder:
        return name, None
    found = re.fullmatch(rf"({'|'.join(LEVELS)})(?:@([0-9]+))?", name)
    return (found[1], int(found[2]) if found[2] else None) if found else (None, None)
