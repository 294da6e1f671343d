"""What a position is worth to each seat: its expected lead in VP at the end, and its chance of winning."""

from __future__ import annotations

from array import array
from collections.abc import Sequence
from typing import Any

from worldsfair.bruxelles.kernel import codes as c
from worldsfair.bruxelles.kernel.arrays import reals, zeros
from worldsfair.bruxelles.kernel.features import Features
from worldsfair.bruxelles.kernel.position import Position
from worldsfair.bruxelles.kernel.tables import Tables


class Evaluator:
    def __init__(self, tables: Tables, weights: array[float], spreads: Sequence[float]) -> None:
        """`spreads` has two numbers for each count of players and each round; see `_spread`."""
        if len(weights) != 4 * c.WEIGHTS or len(spreads) != 3 * 4 * 2 or min(spreads) <= 0:
            raise ValueError("These weights were trained for another version of the evaluation.")
        self.weights = weights
        self.spreads = list(spreads)
        self.after = Position(tables)
        self.features = Features(self.after)
        self.leads = reals(c.SEATS)  # Over the table's mean score.
        self.chances = reals(c.SEATS)
        self.spread = 1.0
        self.evaluations = 0
        self.wide = reals(c.WIDE)
        self.firing = zeros(c.WIDE + 1)
        self.narrow = reals(c.NARROW)

    def try_move(self, position: Position, move: int) -> None:
        """Fills `leads` for the position that a seat's move leads to, which stays in `after`."""
        self.after.become(position)
        self.after.play(move)
        while self.after.phase in (c.SELL, c.BUILD, c.EXHIBIT, c.FREE, c.JAIL):
            self.after.play(self._usual_answer())
        self._judge()

    def _usual_answer(self) -> int:
        """These questions matter little, and answering them leaves the network less to learn."""
        seat, best, best_merit = self.after.seat, 0, -99
        for number in range(self.after.list_moves()):
            move, merit = self.after.moves[number], 0
            if self.after.phase == c.SELL:
                merit = self.after.owned[seat * c.CARDS + move]
            elif self.after.phase == c.BUILD:
                merit = self.after.variety(move, self.after.held[seat * c.PILES + c.HOUSES] + 1)
                merit -= 2 * self.after.payment_size(move)
            if merit > best_merit:
                best, best_merit = move, merit
        return best

    def _judge(self) -> None:
        self.evaluations += 1
        if self.after.phase != c.OVER:
            self.features.survey()
            self.spread = self._spread()
        mean = 0.0
        for seat in range(self.after.players):
            self.leads[seat] = self.after.vp[seat]
            if self.after.phase != c.OVER:
                self.features.describe(seat)
                self.leads[seat] += self.after.holdings(seat) + c.OUTPUT_VP * self._network()
            mean += self.leads[seat]
        for seat in range(self.after.players):
            self.leads[seat] -= mean / self.after.players

    def _network(self) -> float:
        """Two layers of rectified units.

        Each list of inputs ends in a mark. Were they counted, GCC would vectorise the outer loops instead
        of the inner ones, and take four times as long.
        """
        wide = self.wide  # In C these are copies, which can stay in registers.
        narrow = self.narrow
        start = (self.after.round - 1) * c.WEIGHTS
        for unit in range(c.WIDE):
            wide[unit] = self.weights[start + c.WIDE_BIAS + unit]
        number = 0
        while self.features.value[number]:
            row, value = start + self.features.index[number] * c.WIDE, self.features.value[number]
            for unit in range(c.WIDE):
                wide[unit] += value * self.weights[row + unit]
            number += 1
        for unit in range(c.WIDE):
            self.wide[unit] = wide[unit]
        number = 0
        for unit in range(c.WIDE):
            self.firing[number] = unit
            number += self.wide[unit] > 0
        self.firing[number] = c.NOTHING
        for unit in range(c.NARROW):
            narrow[unit] = self.weights[start + c.NARROW_BIAS + unit]
        number = 0
        while self.firing[number] != c.NOTHING:
            row, value = start + c.MIDDLE + self.firing[number] * c.NARROW, self.wide[self.firing[number]]
            for unit in range(c.NARROW):
                narrow[unit] += value * self.weights[row + unit]
            number += 1
        for unit in range(c.NARROW):
            self.narrow[unit] = narrow[unit]
        output = 0.0
        for unit in range(c.NARROW):
            output += (self.narrow[unit] > 0) * self.narrow[unit] * self.weights[start + c.LAST + unit]
        return output

    def _spread(self) -> float:
        """The lead in VP that multiplies a seat's odds by e. It shrinks as the cards are played."""
        row = 2 * (4 * (self.after.players - 2) + self.after.round - 1)
        return self.spreads[row] + self.spreads[row + 1] * self.features.cards_left / self.after.players

    def weigh_chances(self) -> None:
        """Fills `chances` for the move last tried."""
        best, total = self.leads[0], 0.0
        for seat in range(1, self.after.players):
            best = max(best, self.leads[seat])
        for seat in range(self.after.players):
            if self.after.phase == c.OVER:
                self.chances[seat] = self.after.winners >> seat & 1
            else:
                self.chances[seat] = self.fall((best - self.leads[seat]) / self.spread)
            total += self.chances[seat]
        for seat in range(self.after.players):
            self.chances[seat] /= total

    def fall(self, gap: float) -> float:
        """Close to exp(-gap), in plain arithmetic that every C library gets the same."""
        factor = 1 + min(gap, 60) / 256
        for _ in range(8):
            factor *= factor
        return 1 / factor

    def best_move(self, position: Position, noise: float) -> int:
        """The move with the best lead, when each is misjudged by up to `noise` VP."""
        best, best_lead = 0, -1e9
        for number in range(position.list_moves()):
            self.try_move(position, position.moves[number])
            lead = self.leads[position.seat] + noise * position.roll(1000) / 1000
            if lead > best_lead:
                best, best_lead = position.moves[number], lead
        return best

    def write_features(self, rows: Any) -> None:
        """For training: the features of the move last tried, into zeroed rows, one a seat."""
        for seat in range(self.after.players):
            self.features.describe(seat)
            for number in range(self.features.count):
                rows[seat, self.features.index[number]] = self.features.value[number]
