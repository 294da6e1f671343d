"""A bot's own way of seeing. Bots that all saw alike would share a code, which P7 forbids."""

import random
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from worldsfair.paris.bots.play.memory import Story

# How far each level's tastes may sway it, in log odds.
SWAY = {"easy": 1.7, "normal": 0.8, "hard": 0.15}
# A Main Investigator wants to be guessed, and so holds its tastes back.
RESTRAINT = 0.2


@dataclass(frozen=True)
class Tastes:
    seed: str
    sway: float

    def fit(self, signs: Mapping[str, float], weights: Mapping[str, float], story: Story, card: int) -> float:
        """Trusts each sign more or less than others do, and has associations of its own between cards."""
        trusted = sum(
            weights.get(sign, 0.0) * value * max(1 + 0.2 * self._leaning(sign), 0.2)
            for sign, value in signs.items()
        )
        return trusted + self._leaning(f"{story.cards[-1:]} {card}")

    def _leaning(self, toward: str) -> float:
        return self.sway * _draw(f"{self.seed} {toward}")


@lru_cache(maxsize=1024)
def _draw(seed: str) -> float:
    return random.Random(seed).gauss(0, 1)
