"""Fits what each sign is worth, taking a labeller's odds of a card to grow as the exponential of its fit."""

from collections.abc import Sequence
from itertools import permutations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bench.paris.rounds import PLAYERS

Numbers = NDArray[np.float64]
PAIRINGS = np.array(list(permutations(range(PLAYERS + 2), PLAYERS)))
# For each pairing, a 1 for each seat and slot that it joins.
JOINED = np.eye(PLAYERS + 2)[PAIRINGS].reshape(len(PAIRINGS), -1)
# Pulls the weights toward nothing, as the data cannot settle them all.
SHRINK = 0.1


class Choices(NamedTuple):
    signs: Numbers
    """By story, card on offer and sign."""
    chosen: Numbers
    """By story and card on offer. A story's shares add up to one."""
    worth: float


def shares(fits: Numbers) -> Numbers:
    odds: Numbers = np.exp(fits - fits.max(axis=-1, keepdims=True))
    odds /= odds.sum(axis=-1, keepdims=True)
    return odds


def fit(sets: Sequence[Choices]) -> Numbers:
    """Newton's method. A sign that would count the wrong way is dropped: more of a link is never worse."""
    weights = np.zeros(sets[0].signs.shape[2])
    kept = np.ones(len(weights), dtype=bool)
    for step in range(200):
        slope, curve = -SHRINK * weights, SHRINK * np.eye(len(weights))
        for signs, chosen, worth in sets:
            chance = shares(signs @ weights)
            spread = (signs - chance[:, None] @ signs).reshape(-1, len(weights))
            slope += worth * chosen.ravel() @ spread
            curve += worth * (spread * chance.reshape(-1, 1)).T @ spread
        change = np.linalg.solve(curve[kept][:, kept], slope[kept])
        weights[kept] += change / (2 if step < 2 else 1)
        if np.abs(change).max() < 0.01:
            if weights.min() >= 0:
                break
            kept[weights.argmin()] = False
            weights[~kept] = 0
    return weights


def chances(fits: Numbers) -> Numbers:
    """From fits by story and slot, a round's stories together, to the chance of each."""
    return (shares(fits.reshape(-1, JOINED.shape[1]) @ JOINED.T) @ JOINED).reshape(fits.shape)


def guesses(fits: Numbers) -> Numbers:
    """A 1 where a bot would put each token."""
    best = (chances(fits).reshape(-1, JOINED.shape[1]) @ JOINED.T).argmax(axis=1)
    return JOINED[best].reshape(fits.shape)
