"""A position of Bruxelles as bytes, from one seat's side of the table. Nothing in the game is hidden."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from worldsfair.bruxelles.components import ROUNDS, rows
from worldsfair.bruxelles.kernel import codes as c
from worldsfair.bruxelles.kernel.position import Position
from worldsfair.bruxelles.kernel.tables import Tables
from worldsfair.research.encoding.layout import Field, Layout

QUESTIONS = c.JAIL - c.TURN + 1
NOBLES = c.MONEY - c.FIRST_NOBLE
COLOURS = c.FIRST_MATERIAL
MOST = 255


def _one_hots(size: int) -> list[bytes]:
    """The last, which NOTHING picks, is all zeros."""
    return [bytes(index == hot for index in range(size)) for hot in range(size + 1)]


@cache
def _flags(size: int) -> list[bytes]:
    """For each number of `size` bits, a byte for each bit, the lowest first."""
    bits = (np.arange(1 << size)[:, None] >> np.arange(size) & 1).astype(np.uint8)
    return [row.tobytes() for row in bits]


CARD, ROUND, QUESTION, BONUS = map(_one_hots, (c.CARDS, ROUNDS, QUESTIONS, c.COLUMNS))


class Observer:
    """It runs at every step of training, so it only joins pieces that were made beforehand."""

    def __init__(self, players: int, tables: Tables) -> None:
        spaces = rows(players) * c.COLUMNS
        self._orders = [[(seat + after) % players for after in range(players)] for seat in range(players)]
        kinds, copies = len(tables.kinds), tables.copies
        self._bundles = [bytes(copies[at : at + kinds]) for at in range(0, len(copies), c.KINDS)]
        self._grid_flags, self._nobles, self._colours = _flags(spaces), _flags(NOBLES), _flags(COLOURS)
        self.layout = Layout(
            [
                Field("round", (ROUNDS,)),
                Field("question", (QUESTIONS,)),
                Field("grid", (rows(players), c.COLUMNS, c.CARDS)),
                Field("bonuses", (c.COLUMNS, c.COLUMNS)),
                Field("taken", (c.CARDS,)),
                Field("offer", (2, c.CARDS)),
                Field("shown", (COLOURS,)),
                Field("visits", (c.PLACES,), 7),
                Field("uses", (1,), 30),
                Field("piles", (c.CARDS,), 16),
                Field("discards", (c.CARDS,), 16),
                *(field for after in range(players) for field in _seat_fields(after, kinds, rows(players))),
            ]
        )

    def observe(self, at: Position, seat: int) -> NDArray[np.uint8]:
        phase, bundles = at.phase, self._bundles
        asked = at.seat if phase >= c.TURN else c.NOTHING
        a, b, c_, d = at.bonuses
        low, high = sorted(at.offer)
        parts: list[bytes | bytearray] = [
            ROUND[at.round - 1],
            QUESTION[phase - c.TURN if phase >= c.TURN else c.NOTHING],
            self._cards_on_grid(at),
            BONUS[a],
            BONUS[b],
            BONUS[c_],
            BONUS[d],
            CARD[at.taken],
            CARD[high],
            CARD[low],
            self._colours[at.shown],
            bytearray([*at.visits, at.uses, *at.deck, *at.discards]),
        ]
        vp, bef, untapped, spaces = at.vp, at.bef, at.untapped, at.spaces
        hand, prison, placed, in_brussels = at.hand, at.prison, at.placed, at.in_brussels
        markers, totals, owned = bytearray(at.markers), bytearray(at.totals), bytearray(at.owned)
        first, passed, expo = at.first, at.passed, at.expo
        for s in self._orders[seat]:
            points = vp[s] if 0 <= vp[s] <= MOST else MOST * (vp[s] > 0)
            parts += (
                bytes((s == asked, s == first, passed >> s & 1, s == expo, points, bef[s])),
                markers[s * c.TRACKS : (s + 1) * c.TRACKS],
                owned[s * c.CARDS : (s + 1) * c.CARDS],
                self._nobles[untapped[s] >> c.FIRST_NOBLE],
                bundles[hand[s]],
                bundles[prison[s]],
                bundles[placed[s]],
                bundles[in_brussels[s]],
                self._grid_flags[spaces[s]],
                totals[s * c.COLUMNS : (s + 1) * c.COLUMNS],
            )
        return np.frombuffer(bytearray().join(parts), np.uint8)

    def _cards_on_grid(self, at: Position) -> bytes:
        is_open = self._grid_flags[at.open]
        return b"".join([CARD[card if there else c.NOTHING] for card, there in zip(at.grid, is_open)])  # noqa: B905


def _seat_fields(after: int, kinds: int, grid_rows: int) -> list[Field]:
    fields = [
        *(Field(flag, (1,)) for flag in ("to_act", "first", "passed", "expo")),
        Field("vp", (1,), MOST),
        Field("bef", (1,), MOST),
        Field("markers", (c.TRACKS,), c.TRACK_SPACES - 1),
        Field("cards", (c.CARDS,), 16),
        Field("untapped", (NOBLES,)),
        *(Field(place, (kinds,), 7) for place in ("hand", "prison", "placed", "in_brussels")),
        Field("spaces", (grid_rows, c.COLUMNS)),
        Field("columns", (c.COLUMNS,), grid_rows * c.HIGHEST_VALUE),
    ]
    return [field._replace(name=f"{field.name}_{after}") for field in fields]
