"""Exhaustive search to the end of a two-player game, by alpha-beta, from a position of round 4."""

from __future__ import annotations

from worldsfair.bruxelles.kernel import codes as c
from worldsfair.bruxelles.kernel.position import Position
from worldsfair.bruxelles.kernel.tables import Tables


class Solver:
    """One for each move of a line, so that nothing is allocated during the search."""

    def __init__(self, tables: Tables, depth: int) -> None:
        self.at = Position(tables)
        self.depth = depth
        self.deeper: Solver = Solver(tables, depth - 1) if depth else self
        self.left = 0  # The positions that it may still visit. Below zero, it has given up.
        self.killer = c.PASS  # The move that last settled a turn at this depth, and so is tried first.

    def solve(self, position: Position, seat: int, lucky: bool, low: int, high: int, most: int) -> int | None:
        """Twice the seat's final lead in VP, plus 1 if it wins and less 1 if it loses, kept within bounds.

        Every draw is the best for the seat if `lucky`, and else the worst. None if it takes over `most`
        positions.
        """
        if position.players != 2 or position.round != 4 or seat not in (0, 1):
            raise ValueError("Only the last round of a game of two can be solved.")
        self.at.become(position)
        self.left = most
        value = self._value(seat, lucky, low, high)
        return None if self.left < 0 else value

    def _value(self, seat: int, lucky: bool, low: int, high: int) -> int:
        if self.left <= 0 or not self.depth:
            self.left = -1
            return low
        self.left -= 1
        if self.at.phase == c.OVER:
            value = 2 * (self.at.vp[seat] - self.at.vp[1 - seat])
            value += (self.at.winners >> seat & 1) - (self.at.winners >> 1 - seat & 1)
            return min(max(value, low), high)
        gains = lucky if self.at.phase == c.OFFER else self.at.seat == seat
        count = self.at.list_moves()
        for number in range(1, count):
            if self.at.moves[number] == self.killer:
                self.at.moves[number] = self.at.moves[0]
                self.at.moves[0] = self.killer
        # After the last pass, which card goes to prison or leaves it changes nothing.
        for number in range(1 if self.at.passed == 3 else count):
            self.deeper.at.become(self.at)
            self.deeper.at.play(self.at.moves[number])
            self.deeper.left = self.left
            value = self.deeper._value(seat, lucky, low, high)
            self.left = self.deeper.left
            if gains:
                low = value
            else:
                high = value
            if low >= high or self.left < 0:
                if self.at.phase == c.TURN:
                    self.killer = self.at.moves[number]
                break
        return low if gains else high
