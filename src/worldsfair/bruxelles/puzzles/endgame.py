"""The end of a game, on the rules and on the kernel side by side, with what exhaustive search says of it."""

from typing import Self

from worldsfair.bruxelles.game import Bruxelles
from worldsfair.bruxelles.kernel import notation
from worldsfair.bruxelles.kernel.loading import position_of
from worldsfair.bruxelles.kernel.position import Position
from worldsfair.bruxelles.kernel.solver import Solver
from worldsfair.bruxelles.view import state_from
from worldsfair.core.game import CHANCE, Mover

BEYOND = 10_000
"""Any value of the solver's."""
LONGEST_LINE = 64


class TooLarge(Exception):
    """The search would visit more positions than it was allowed."""


class Judge:
    """Values are the solver's, for one seat: above zero is a win."""

    def __init__(self, start: Position, positions: int) -> None:
        """`positions` is for all of its searches together."""
        self.seat, self.left = start.seat, positions
        self._solver, self._after = Solver(start.tables, LONGEST_LINE), Position(start.tables)

    def value(
        self, position: Position, move: int, lucky: bool = False, low: int = -BEYOND, high: int = BEYOND
    ) -> int:
        self._after.become(position)
        self._after.play(move)
        value = self._solver.solve(self._after, self.seat, lucky, low, high, self.left)
        self.left = self._solver.left
        if value is None:
            raise TooLarge
        return value

    def wins(self, position: Position, move: int, lucky: bool = False) -> bool:
        return self.value(position, move, lucky, 0, 1) > 0


class Endgame:
    def __init__(self, game: Bruxelles, judge: Judge, position: Position) -> None:
        self.game, self.judge, self._position = game, judge, position

    @classmethod
    def of(cls, game: Bruxelles, positions: int) -> Self:
        """For the seat that is to move."""
        position = position_of(state_from(game.view(None)))
        return cls(game.copy(), Judge(position, positions), position)

    def copy(self) -> Self:
        position = Position(self._position.tables)
        position.become(self._position)
        return type(self)(self.game.copy(), self.judge, position)

    @property
    def mover(self) -> Mover:
        return next(iter(self.game.to_act()), CHANCE)

    def play(self, move: str) -> None:
        """The rules go first, and refuse what is not legal."""
        self.game.play(self.mover, move)
        self._position.play(self._number(move))

    def wins(self, move: str, lucky: bool = False) -> bool:
        """Whether the seat wins after this move, against any defence: whatever is drawn, unless `lucky`."""
        return self.judge.wins(self._position, self._number(move), lucky)

    def best_move(self) -> str:
        """Of whoever is to move. Chance sides with the defence. Of equal moves, it takes the first."""
        moves = notation.legal_moves(self._position)
        best, low, high = next(iter(moves)), -BEYOND, BEYOND
        for move, number in moves.items() if len(moves) > 1 else ():
            value = self.judge.value(self._position, number, False, low, high)
            if self.mover == self.judge.seat and value > low:
                best, low = move, value
            elif self.mover != self.judge.seat and value < high:
                best, high = move, value
        return best

    def played_out(self, move: str) -> Bruxelles:
        """The finished game, after this move and the best from both sides."""
        line = self.copy()
        line.play(move)
        while line.game.result() is None:
            line.play(line.best_move())
        return line.game

    def _number(self, move: str) -> int:
        return notation.legal_moves(self._position)[move]
