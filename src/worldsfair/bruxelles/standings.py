"""Who leads each column, each block and Brussels (B23 to B25), were the round to end now."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from worldsfair.bruxelles.components import COLUMNS, blocks, spaces
from worldsfair.bruxelles.shapes.view import BruxellesBlock, BruxellesStanding
from worldsfair.bruxelles.state import Architect, State, Visit

Stake = tuple[int | None, int]
"""A seat, or None for a neutral card, and what it adds to a majority."""


class Standing(NamedTuple):
    totals: list[int]
    """By seat."""
    neutral: int
    leaders: list[int]
    """Clockwise from the first player."""

    def as_data(self) -> BruxellesStanding:
        return {"totals": self.totals, "neutral": self.neutral, "leaders": self.leaders}


COLUMN_SPACES = {letter: [space for space in spaces(4) if space[0] == letter] for letter in COLUMNS}


def column(state: State, letter: str) -> Standing:
    cards = _architects(state, COLUMN_SPACES[letter])
    return _count(state.clockwise(state.first), [(card.seat, card.value) for card in cards])


def block(state: State, spaces: Sequence[str]) -> Standing:
    return _count(state.clockwise(state.first), [(card.seat, 1) for card in _architects(state, spaces)])


def is_full(state: State, spaces: Sequence[str]) -> bool:
    for space in spaces:  # noqa: SIM110 (a generator would take three times as long)
        if not isinstance(state.grid.get(space), Architect):
            return False
    return True


def brussels(state: State) -> Standing:
    return of_visits(state.clockwise(state.first), state.visits.values())


def of_visits(order: Sequence[int], places: Iterable[Sequence[Visit]]) -> Standing:
    return _count(order, [(seat, len(cards)) for visits in places for seat, cards in visits])


def on_the_grid(
    order: Sequence[int], grid: Iterable[tuple[str, str | Architect]]
) -> tuple[dict[str, BruxellesStanding], list[BruxellesBlock]]:
    """Columns and blocks as a view shows them. They are shared between games, so nobody may change them."""
    values: dict[str, Stake] = {}
    heads: dict[str, Stake] = {}
    for space, card in grid:
        if not isinstance(card, str):
            values[space], heads[space] = card[:2], (card.seat, 1)
    value, head = values.get, heads.get
    return (
        {letter: _column_shown(order, letter, *map(value, COLUMN_SPACES[letter])) for letter in COLUMNS},
        [_block_shown(order, block, *map(head, block)) for block in blocks(len(order))],
    )


# A move changes one column and a few blocks at most, and the same ones come up at every table.


@lru_cache(maxsize=2048)
def _column_shown(order: Sequence[int], letter: str, *stakes: Stake | None) -> BruxellesStanding:
    """The letter keeps two columns that stand alike from being one object in a view."""
    return _count(order, filter(None, stakes)).as_data()


@lru_cache(maxsize=2048)
def _block_shown(order: Sequence[int], spaces: Sequence[str], *stakes: Stake | None) -> BruxellesBlock:
    leaders = _count(order, filter(None, stakes)).leaders
    return {"spaces": list(spaces), "full": all(stakes), "leaders": leaders}


def _architects(state: State, spaces: Sequence[str]) -> list[Architect]:
    return [card for space in spaces if isinstance(card := state.grid.get(space), Architect)]


def _count(order: Sequence[int], stakes: Iterable[Stake]) -> Standing:
    totals, neutral = [0] * len(order), 0
    for seat, amount in stakes:
        if seat is None:
            neutral += amount
        else:
            totals[seat] += amount
    best = max(totals)
    if best == 0 or best < neutral:
        return Standing(totals, neutral, [])
    return Standing(totals, neutral, [seat for seat in order if totals[seat] == best])
