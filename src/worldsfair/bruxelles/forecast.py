"""What the game comes to if everyone passes from here on. The rules play it out, so nothing is estimated."""

from collections.abc import Sequence

from worldsfair.bruxelles import steps
from worldsfair.bruxelles.state import State
from worldsfair.core.coach import Forecast


def if_all_pass(state: State, seat: int | None = None) -> State:
    """The game's end. `seat` answers what is left of its turn as best serves its score.

    Any other question gets its first answer, and chance makes its first move. The cards of later rounds do
    not matter, since nobody takes them.
    """
    end = state.copy()
    while (moves := steps.settle(end)) and end.agenda[-1].name != "turn":
        step = end.agenda[-1]
        if isinstance(step, steps.Question) and step.seat == seat and not end.players[step.seat].passed:
            steps.answer(end, _best_answer(end, step.seat, moves))
        else:
            steps.answer(end, moves[0])
    return _pass_to_the_end(end)


def forecast(state: State) -> Forecast:
    """Its sources are named as in a view's `sheet`. Whoever is in the middle of a turn finishes it."""
    step = state.agenda[-1] if state.agenda else None
    players = if_all_pass(state, step.seat if isinstance(step, steps.Question) else None).players
    return {"scores": [player.vp for player in players], "sources": [player.sheet for player in players]}


def _best_answer(state: State, seat: int, moves: Sequence[str]) -> str:
    def score(move: str) -> int:
        trial = state.copy()
        steps.answer(trial, move)
        return _pass_to_the_end(trial).players[seat].vp

    return max(moves, key=score) if len(moves) > 1 else moves[0]


def _pass_to_the_end(state: State) -> State:
    while moves := steps.settle(state):
        steps.answer(state, "pass" if state.agenda[-1].name == "turn" else moves[0])
    return state
