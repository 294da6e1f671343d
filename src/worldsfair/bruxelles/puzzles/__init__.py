"""A puzzle a day. docs/puzzles.md says how they are found, proved and played."""

from collections.abc import Sequence
from datetime import date

from worldsfair.bruxelles.shapes.puzzles import BruxellesExplanation
from worldsfair.core.puzzles import Attempt


class BruxellesPuzzles:
    """Imports are late, so that playing the rules alone loads no kernel."""

    def attempt(self, day: date, moves: Sequence[str] = ()) -> Attempt[BruxellesExplanation]:
        from worldsfair.bruxelles.puzzles.attempts import DailyPuzzle

        return DailyPuzzle(day).attempt(moves)

    def solution(self, day: date) -> Attempt[BruxellesExplanation]:
        from worldsfair.bruxelles.puzzles.attempts import DailyPuzzle

        return DailyPuzzle(day).solution()
