"""A move that somebody tries in a position, beside the best one, with what would follow from each."""

from worldsfair.bruxelles import steps
from worldsfair.bruxelles.bots.timed_search import Branch, Clock, branches, run_until
from worldsfair.bruxelles.coach.hints import advice, best_of, new_search
from worldsfair.bruxelles.coach.reasons import card_taken
from worldsfair.bruxelles.coach.verdicts import MISTAKE, margin, weigh
from worldsfair.bruxelles.refusals import explain
from worldsfair.bruxelles.shapes.reasons import BruxellesReason
from worldsfair.bruxelles.shapes.view import BruxellesView
from worldsfair.bruxelles.state import State
from worldsfair.bruxelles.view import state_from
from worldsfair.core.coach import Continuation, Judgement, Reply
from worldsfair.core.errors import UserError
from worldsfair.core.messages import Message

ABOUT_AS_GOOD = 0.6 * MISTAKE
REPLIES = 4
WEIGHING = 0.75
"""Its share of the time. The rest finds the replies."""


def judge(
    view: BruxellesView, move: str, better: str | None, clock: Clock, deadline: float
) -> Judgement[BruxellesReason]:
    if not view["to_act"]:
        raise UserError(Message("nobody_to_move", "Nobody is to move in this position."))
    state = state_from(view)
    for named in (move, move if better is None else better):
        if named not in steps.settle(state):
            raise explain(state, view["to_act"][0], named)
    verdict = weigh(state, move, clock, clock() + WEIGHING * (deadline - clock()), seed=3, against=better)
    if verdict.weight <= 0 and better in (None, move):
        best = tried = _continuation(state, verdict.played, clock, deadline)
    else:
        tried = _continuation(state, verdict.played, clock, (clock() + deadline) / 2)
        best = _continuation(state, verdict.rival, clock, deadline)
    return {"good": verdict.weight < ABOUT_AS_GOOD, "tried": tried, "best": best}


def _continuation(
    state: State, branch: Branch, clock: Clock, deadline: float
) -> Continuation[BruxellesReason]:
    return {
        **advice(state, branch),
        "margin": round(margin(branch, len(state.players)), 1),
        "replies": _replies(state, branch.move, clock, deadline),
    }


def _replies(before: State, move: str, clock: Clock, deadline: float) -> list[Reply]:
    """They stop at a draw, since what comes after hangs on it."""
    state = before.copy()
    steps.answer(state, move)
    replies: list[Reply] = []
    while len(replies) < REPLIES and (moves := steps.settle(state)):
        step = state.agenda[-1]
        if not isinstance(step, steps.Question):
            break
        move = moves[0]
        if len(moves) > 1:
            search = new_search(state, seed=4)
            run_until(search, clock, clock() + (deadline - clock()) / (REPLIES - len(replies)))
            move = best_of(branches(search)).move
        replies.append({"seat": step.seat, "move": move, "card": card_taken(state, move)})
        steps.answer(state, move)
    return replies
