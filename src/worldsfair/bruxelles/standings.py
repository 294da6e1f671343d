"""Who leads each column, each block and Brussels (B23 to B25), were the round to end now."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from worldsfair.bruxelles.components import COLUMNS, spaces
from worldsfair.bruxelles.state import Architect, State


class Standing(NamedTuple):
    totals: list[int]
    """By seat."""
    neutral: int
    leaders: list[int]
    """Clockwise from the first player."""

    def as_data(self) -> dict[str, Any]:
        return {"totals": self.totals, "neutral": self.neutral, "leaders": self.leaders}


COLUMN_SPACES = {letter: [space for space in spaces(4) if space[0] == letter] for letter in COLUMNS}


def column(state: State, letter: str) -> Standing:
    return _count(state, COLUMN_SPACES[letter], by_value=True)


def block(state: State, spaces: Sequence[str]) -> Standing:
    return _count(state, spaces, by_value=False)


def is_full(state: State, spaces: Sequence[str]) -> bool:
    for space in spaces:  # noqa: SIM110 (a generator would take three times as long)
        if not isinstance(state.grid.get(space), Architect):
            return False
    return True


def brussels(state: State) -> Standing:
    totals = [0] * len(state.players)
    for visits in state.visits.values():
        for seat, cards in visits:
            totals[seat] += len(cards)
    return _standing(state, totals, 0)


def _count(state: State, spaces: Sequence[str], by_value: bool) -> Standing:
    totals, neutral = [0] * len(state.players), 0
    for space in spaces:
        card = state.grid.get(space)
        if isinstance(card, Architect):
            if card.seat is None:
                neutral += card.value if by_value else 1
            else:
                totals[card.seat] += card.value if by_value else 1
    return _standing(state, totals, neutral)


def _standing(state: State, totals: list[int], neutral: int) -> Standing:
    best = max(totals)
    if best == 0 or best < neutral:
        return Standing(totals, neutral, [])
    return Standing(totals, neutral, [seat for seat in state.clockwise(state.first) if totals[seat] == best])
