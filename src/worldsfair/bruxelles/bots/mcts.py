"""The level `hard`."""

import time
from collections.abc import Sequence

from worldsfair.bruxelles.bots.move_filter import sensible_moves
from worldsfair.bruxelles.bots.timed_search import SOLVED_AFTER, Clock, batches, branches, evaluator_for
from worldsfair.bruxelles.kernel.loading import position_of
from worldsfair.bruxelles.kernel.position import Position
from worldsfair.bruxelles.kernel.search import Search
from worldsfair.bruxelles.shapes.view import BruxellesView
from worldsfair.bruxelles.view import state_from
from worldsfair.core.bot import Bot

DEFAULT_SECONDS = 1.0
MARGIN = 0.96
"""The share of its time that it searches for."""
DECIDED = 0.01
"""A chance of winning so near to 0 or 1 that it gets a fifth of the time."""


class MctsBot(Bot[BruxellesView]):
    def __init__(self, seed: int | None, seconds: float | None, clock: Clock = time.monotonic) -> None:
        super().__init__(seed)
        self._seconds = seconds or DEFAULT_SECONDS
        self._clock = clock

    def choose(self, view: BruxellesView, legal_moves: Sequence[str]) -> str:
        start, moves = self._clock(), sensible_moves(legal_moves)
        if len(moves) == 1:
            return moves[0]
        search = self.new_search(position_of(state_from(view)), self.rng_for(view).getrandbits(60))
        if self.simulations is None:
            self._think(search, start, MARGIN * self._seconds)
        else:
            search.run(self.simulations)
        return next((branch.move for branch in branches(search) if branch.move in moves), moves[0])

    def new_search(self, position: Position, seed: int) -> Search:
        return Search(position, evaluator_for(position), seed)

    def _think(self, search: Search, start: float, seconds: float) -> None:
        """Stops early when more time would change nothing, so that nobody waits for an obvious move."""
        done = idle = 0
        for size in batches(self._clock, start + seconds):
            before = search.size
            if not search.run(size):
                return
            done += size
            idle = idle + size if search.size == before else 0
            spent = (self._clock() - start) / seconds
            chance = search.values_of(0)[search.root.seat]
            if idle > SOLVED_AFTER or (spent > 0.2 and not DECIDED < chance < 1 - DECIDED):
                return
            if search.head_start() * spent > done * (1 - spent):
                return
