"""The levels `easy` and `normal`: they look one move ahead, and misjudge it."""

from collections import defaultdict
from collections.abc import Sequence

from worldsfair.bruxelles.bots.move_filter import sensible_moves
from worldsfair.bruxelles.bots.timed_search import evaluator_for
from worldsfair.bruxelles.kernel import notation
from worldsfair.bruxelles.kernel.loading import position_of
from worldsfair.bruxelles.shapes.view import BruxellesView
from worldsfair.bruxelles.view import state_from
from worldsfair.core.bot import Bot

EASING_VP = 20
"""A lead that doubles its errors. Behind, it takes more care. Both keep a game close."""


class GreedyBot(Bot[BruxellesView]):
    def __init__(self, seed: int | None, noise: float) -> None:
        """`noise` is the standard deviation, in VP, of its error about a space or a place."""
        super().__init__(seed)
        self._noise = noise

    def choose(self, view: BruxellesView, legal_moves: Sequence[str]) -> str:
        moves = sensible_moves(legal_moves)
        if len(moves) == 1:
            return moves[0]
        leads = _leads(view, moves)
        best = max(leads, key=leads.__getitem__)
        # A slip in a follow-up, or playing on with nothing to gain, would look absurd.
        prompt = view["prompt"]
        if prompt is None or prompt["key"] != "turn" or best == "pass":
            return best
        # So would passing early, or paying for a card that it cannot use.
        useless = {where for where, why in prompt["cautions"].items() if why != "only_artwork"}
        plausible = {
            move: lead
            for move, lead in leads.items()
            if move == best or (move != "pass" and move.split()[1] not in useless)
        }
        return self._misjudge(view, plausible, self._noise * 2 ** min(max(leads[best] / EASING_VP, -0.5), 1))

    def _misjudge(self, view: BruxellesView, leads: dict[str, float], noise: float) -> str:
        rng = self.rng_for(view)
        errors: dict[str, float] = defaultdict(lambda: rng.gauss(0, noise))
        return max(leads, key=lambda move: leads[move] + errors[move.split()[1]] + rng.gauss(0, noise / 2))


def _leads(view: BruxellesView, moves: list[str]) -> dict[str, float]:
    position = position_of(state_from(view))
    evaluator, leads = evaluator_for(position), {}
    for move, number in notation.legal_moves(position).items():
        if move in moves:
            evaluator.try_move(position, number)
            leads[move] = evaluator.leads[position.seat]
    return leads or dict.fromkeys(moves[:1], 0.0)
