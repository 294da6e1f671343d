"""A player's moves in a day's puzzle, each judged by exhaustive search and answered by the best defence."""

from collections.abc import Sequence
from datetime import date
from typing import Literal

from worldsfair.bruxelles.game import Bruxelles
from worldsfair.bruxelles.puzzles import collection, explanation
from worldsfair.bruxelles.puzzles.endgame import Endgame
from worldsfair.bruxelles.shapes.puzzles import BruxellesExplanation
from worldsfair.core.puzzles import Attempt

MOST_POSITIONS = 2**31 - 1
"""No limit: only positions with a small proof became puzzles."""


class DailyPuzzle:
    def __init__(self, day: date) -> None:
        self._day, self._index = day, collection.index_for(day)
        self._puzzle = collection.stored()[self._index]
        self._start = Endgame.of(self._puzzle.game(), MOST_POSITIONS)
        self._seat = self._start.judge.seat

    def attempt(self, moves: Sequence[str]) -> Attempt[BruxellesExplanation]:
        now = self._start.copy()
        for move in moves:
            before = now.copy()
            now.play(move)
            if not before.wins(move):
                self._play_on(now, answering=True)
                return self._state(now.game, "failed", explanation.refutation(before, move))
            self._play_on(now, answering=False)
        if now.game.result() is None:
            return self._state(now.game, "playing", None)
        return self._state(now.game, "solved", explanation.solution(self._start, self._puzzle))

    def solution(self) -> Attempt[BruxellesExplanation]:
        end = self._start.played_out(self._puzzle.solution)
        return self._state(end, "shown", explanation.solution(self._start, self._puzzle))

    def _play_on(self, now: Endgame, answering: bool) -> None:
        """To the player's next choice; if `answering` their questions for them, to their next turn."""
        while now.game.result() is None:
            moves, player = now.game.legal_moves(self._seat), now.game.view(None)["players"][self._seat]
            if moves not in ([], ["pass"]) and not player["passed"] and ("pass" in moves or not answering):
                return
            now.play(now.best_move())

    def _state(
        self,
        game: Bruxelles,
        status: Literal["playing", "solved", "failed", "shown"],
        why: BruxellesExplanation | None,
    ) -> Attempt[BruxellesExplanation]:
        return {
            "day": self._day.isoformat(),
            "number": self._index + 1,
            "difficulty": self._day.weekday() + 1,
            "hardest": collection.GRADES,
            "seat": self._seat,
            "start": self._start.game.moves_played,
            "record": game.record(),
            "status": status,
            "explanation": why,
        }
