"""The ladder's upper levels: the search of `hard`, for a count of positions instead of a time."""

from collections.abc import Sequence

from worldsfair.bruxelles.bots.move_filter import sensible_moves
from worldsfair.bruxelles.bots.timed_search import SOLVED_AFTER, branches, evaluator_for
from worldsfair.bruxelles.kernel.loading import position_of
from worldsfair.bruxelles.kernel.search import Search
from worldsfair.bruxelles.shapes.view import BruxellesView
from worldsfair.bruxelles.view import state_from
from worldsfair.core.bot import Bot


class CountingBot(Bot[BruxellesView]):
    def __init__(self, seed: int | None, positions: int) -> None:
        super().__init__(seed)
        self._positions = positions

    def choose(self, view: BruxellesView, legal_moves: Sequence[str]) -> str:
        moves = sensible_moves(legal_moves)
        if len(moves) == 1:
            return moves[0]
        position = position_of(state_from(view))
        search = Search(position, evaluator_for(position), self.rng_for(view).getrandbits(60))
        look_at(search, self._positions)
        return next((branch.move for branch in branches(search) if branch.move in moves), moves[0])


def look_at(search: Search, positions: int) -> None:
    """Counts each position that is evaluated, and the one on which each simulation ends.

    Simulations alone would be a poor count: one costs a hundred times more early in a round than late.
    It stops sooner when the rest would change nothing.
    """
    done = idle = spent = 0
    while spent < positions and idle <= SOLVED_AFTER:
        size, before = 1 + done // 16, search.size
        if not search.run(size):
            return
        done += size
        idle = idle + size if search.size == before else 0
        spent = done + search.evaluator.evaluations
        if search.head_start() * spent > done * (positions - spent):
            return
