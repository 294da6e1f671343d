"""Who leads each column, each block and Brussels (B23 to B25), were the round to end now."""

from collections.abc import Sequence
from typing import NamedTuple

from worldsfair.bruxelles.state import Architect, State


class Standing(NamedTuple):
    totals: list[int]
    """By seat."""
    neutral: int
    leaders: list[int]
    """Clockwise from the first player."""


def column(state: State, letter: str) -> Standing:
    cards = [card for space, card in state.grid.items() if space[0] == letter and isinstance(card, Architect)]
    return _standing(state, [(card.seat, card.value) for card in cards])


def block(state: State, spaces: Sequence[str]) -> Standing:
    cards = [state.grid.get(space) for space in spaces]
    return _standing(state, [(card.seat, 1) for card in cards if isinstance(card, Architect)])


def is_full(state: State, spaces: Sequence[str]) -> bool:
    return all(isinstance(state.grid.get(space), Architect) for space in spaces)


def brussels(state: State) -> Standing:
    return _standing(state, [(v.seat, len(v.cards)) for visits in state.visits.values() for v in visits])


def _standing(state: State, shares: list[tuple[int | None, int]]) -> Standing:
    totals, neutral = [0] * len(state.players), 0
    for seat, amount in shares:
        if seat is None:
            neutral += amount
        else:
            totals[seat] += amount
    best = max(*totals, neutral, 1)
    return Standing(totals, neutral, [seat for seat in state.clockwise(state.first) if totals[seat] == best])
