"""Gives each seat a different slot, weighing all the seats at once. There are 5,040 ways at most."""

import math
from collections.abc import Callable, Sequence
from itertools import permutations

Pairing = tuple[int, ...]
Grid = list[list[float]]
"""A number for each seat and slot: `grid[seat][slot - 1]`."""


def pairings(grid: Grid, allowed: Callable[[Pairing], bool] | None = None) -> list[Pairing]:
    return list(filter(allowed, permutations(range(1, len(grid[0]) + 1), len(grid))))


def best(grid: Grid, among: Sequence[Pairing]) -> Pairing:
    return max(among, key=lambda pairing: _total(grid, pairing))


def chances(fits: Grid, among: Sequence[Pairing]) -> Grid:
    """How likely each seat is to have each slot, given fits in log odds."""
    totals = [_total(fits, pairing) for pairing in among]
    top = max(totals)
    odds = [math.exp(total - top) for total in totals]
    whole = sum(odds)
    grid = [[0.0] * len(row) for row in fits]
    for pairing, odd in zip(among, odds, strict=True):
        for row, slot in zip(grid, pairing, strict=True):
            row[slot - 1] += odd / whole
    return grid


def _total(grid: Grid, pairing: Pairing) -> float:
    return sum(row[slot - 1] for row, slot in zip(grid, pairing, strict=True))
