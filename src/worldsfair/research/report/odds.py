"""A Paris team's exact chance of winning, if each token is right by an independent chance.

Items and clues are left out. The Beast then moves regardless of the players, so along any one of its paths
the seats are independent, and following a single seat is enough. A test compares this with the rules.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from worldsfair.paris.edition import Edition

Chances = NDArray[np.floating[Any]]
NEGLIGIBLE = 1e-7


def chance_of_winning(edition: Edition, players: int, hard: bool, accuracy: Chances) -> Chances:
    top = edition.ring_rows(players)[-1]

    def from_round(rows: Chances, beast: int, tokens: tuple[int, int], weight: float) -> Chances:
        """`rows[r]` is the chance that a given seat is on row r, and has not ended the game."""
        moved = rows * (1 - accuracy)
        moved[1:] += rows[:-1] * accuracy
        short_of_the_ring = moved.sum(axis=0) ** players
        won: Chances = weight * (rows.sum(axis=0) ** players - short_of_the_ring)  # P11
        for row, left, chance in _beast_steps(edition, beast, tokens):
            free = moved * (np.arange(top) > row)[:, None]
            going_on = free.sum(axis=0) ** players
            won += weight * chance * (short_of_the_ring - going_on) * accuracy**players  # P16
            if weight * chance * going_on.max() > NEGLIGIBLE:
                won += from_round(free, row, left, weight * chance)
        return won

    start = np.zeros((top, len(accuracy)))
    start[0] = 1
    tokens = edition.hunt_tokens["beast"], edition.hunt_tokens["blank"]
    return from_round(start, edition.start_when_hard if hard else edition.start, tokens, 1.0)


def _beast_steps(
    edition: Edition, row: int, tokens: tuple[int, int]
) -> Iterator[tuple[int, tuple[int, int], float]]:  # P12
    """Each row on which the Beast may stop, with the tokens then left and its chance."""
    beasts, blanks = tokens
    if row + 1 not in edition.hunts:
        yield row + 1, tokens, 1.0
        return
    if blanks:
        yield row + 1, (beasts, blanks - 1), blanks / (beasts + blanks)
    if beasts:
        for further, left, chance in _beast_steps(edition, row + 1, (beasts - 1, blanks)):
            yield further, left, chance * beasts / (beasts + blanks)
