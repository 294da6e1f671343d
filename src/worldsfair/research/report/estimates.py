"""Figures with their 95% intervals."""

import math
from collections.abc import Sequence
from statistics import fmean, stdev
from typing import NamedTuple

import numpy as np

from worldsfair.research.matches import Z_95, interval

CLEAR = 3.0
"""In standard errors. A page has so many figures that some would pass the usual 2 by luck."""
GAMES_FOR_EACH_EFFECT = 3


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    @property
    def error(self) -> float:
        return (self.high - self.low) / 2 / Z_95

    def clearly_not(self, other: "Estimate | float") -> bool:
        value, error = (other.value, other.error) if isinstance(other, Estimate) else (other, 0.0)
        return abs(self.value - value) > CLEAR * math.hypot(self.error, error) > 0


def mean(values: Sequence[float]) -> Estimate | None:
    """The values must be independent, so give one for each game."""
    if not values:
        return None
    middle = fmean(values)
    spread = Z_95 * stdev(values) / math.sqrt(len(values)) if len(values) > 1 else 0.0
    return Estimate(middle, middle - spread, middle + spread)


def average(estimates: Sequence[Estimate]) -> Estimate:
    """Of estimates from different games."""
    middle = fmean(estimate.value for estimate in estimates)
    spread = Z_95 * math.hypot(*(estimate.error for estimate in estimates)) / len(estimates)
    return Estimate(middle, middle - spread, middle + spread)


def share(wins: Sequence[float]) -> Estimate | None:
    return Estimate(fmean(wins), *interval(sum(wins), len(wins))) if wins else None


def effects(
    counts: Sequence[Sequence[Sequence[float]]], scores: Sequence[Sequence[float]]
) -> list[Estimate | None]:
    """What one more of each thing goes with, in score, between seats at the same table.

    `counts` is by game, seat and thing. This is least squares with each game's mean taken out, and errors
    clustered by game. A thing in which the seats never differ has no estimate.
    """
    x, y = np.array(counts, float), np.array(scores, float)
    x, y = x - x.mean(axis=1, keepdims=True), y - y.mean(axis=1, keepdims=True)
    games, _, things = x.shape
    if games < GAMES_FOR_EACH_EFFECT * things:
        return [None] * things
    inverse = np.linalg.pinv(np.einsum("gsi,gsj->ij", x, x))
    slopes = inverse @ np.einsum("gsi,gs->i", x, y)
    pulls = np.einsum("gsi,gs->gi", x, y - x @ slopes) @ inverse
    spreads = Z_95 * np.sqrt((pulls**2).sum(axis=0) * games / (games - things))
    return [
        Estimate(float(slope), float(slope - spread), float(slope + spread)) if varies else None
        for slope, spread, varies in zip(slopes, spreads, x.any(axis=(0, 1)), strict=True)
    ]
