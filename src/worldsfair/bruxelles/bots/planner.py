import math
from collections.abc import Sequence
from time import monotonic

from worldsfair.bruxelles import steps
from worldsfair.bruxelles.bots.worth import worth
from worldsfair.bruxelles.state import State
from worldsfair.bruxelles.view import state_from
from worldsfair.core.bot import Bot
from worldsfair.core.game import View


class Planner(Bot):
    """Plays each move to the end of its turn, and takes the one that leaves it furthest ahead."""

    def __init__(self, blur: float, seed: int | None, seconds: float | None) -> None:
        super().__init__(seed)
        self._blur = blur
        self._seconds = seconds or 1.0

    def choose(self, view: View, legal_moves: Sequence[str]) -> str:
        if not legal_moves:
            raise ValueError("The bot was given no legal move to choose from.")
        deadline = monotonic() + self._seconds
        state, rng = state_from(view), self.rng_for(view)
        # Shuffled, so that running out of time favours no corner of the grid.
        moves = rng.sample(legal_moves, len(legal_moves))
        # Follow-ups are judged sharply: a slip there, such as skipping the Park, looks absurd.
        blur = self._blur if view["prompt"]["key"] == "turn" else 0.0
        best, best_value = moves[0], -math.inf
        for move in moves if len(moves) > 1 else ():
            value = _after(state, move, view["seat"], deadline)
            value += rng.uniform(-blur, 0 if move == "pass" else blur)
            if value > best_value:
                best, best_value = move, value
            if monotonic() > deadline:
                break
        return best


def _after(before: State, move: str, seat: int, deadline: float) -> float:
    state = before.copy()
    steps.answer(state, move)
    while state.agenda[-1].name not in ("turn", "column", "coats_of_arms", "end_round"):
        step = state.agenda[-1]
        moves = step.moves(state)
        if not moves:
            state.agenda.pop().run(state)
        elif isinstance(step, steps.Question) and step.seat == seat and monotonic() < deadline:
            return max(
                _after(state, reply, seat, deadline) for reply in _worth_trying(step.name, list(moves))
            )
        else:
            # The likeliest card stands for a draw, and others' forced answers differ little.
            steps.answer(state, max(moves, key=moves.__getitem__))
    others = [worth(state, other) for other in range(len(state.players)) if other != seat]
    return worth(state, seat) - 0.7 * sum(others) / len(others) + _card_quality(state, seat)


def _worth_trying(question: str, moves: list[str]) -> list[str]:
    """Keeps chains of follow-ups from multiplying."""
    return moves[:1] if question in ("free", "exhibit") else moves[:6]


def _card_quality(state: State, seat: int) -> float:
    """Breaks ties toward keeping the cheap cards to hand, since money is scarce."""
    player = state.players[seat]
    return 0.05 * (sum(int(card[0]) for card in player.prison) - sum(int(card[0]) for card in player.hand))
