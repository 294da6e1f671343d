"""The best few moves in a position."""

from worldsfair.bruxelles.bots.move_filter import sensible_moves
from worldsfair.bruxelles.bots.timed_search import Branch, Clock, branches, evaluator_for, run_until
from worldsfair.bruxelles.coach.reasons import card_taken, reasons_for
from worldsfair.bruxelles.kernel.loading import position_of
from worldsfair.bruxelles.kernel.search import Search
from worldsfair.bruxelles.shapes.reasons import BruxellesReason
from worldsfair.bruxelles.shapes.view import BruxellesView
from worldsfair.bruxelles.state import State
from worldsfair.bruxelles.view import state_from
from worldsfair.core.coach import Advice

SHOWN = 3


def hint(view: BruxellesView, clock: Clock, deadline: float) -> list[Advice[BruxellesReason]]:
    if not view["to_act"]:
        return []
    state = state_from(view)
    search = new_search(state, seed=0)
    run_until(search, clock, (clock() + deadline) / 2)
    # The search has spent most of its time on its favourite. To be compared, the others need theirs.
    nodes = tuple(branch.node for branch in _varied(branches(search)))
    run_until(search, clock, deadline, nodes)
    chosen = [branch for branch in branches(search) if branch.node in nodes]
    chosen.sort(key=lambda branch: (round(branch.chance, 3), branch.merit), reverse=True)
    return [advice(state, branch) for branch in chosen]


def new_search(state: State, seed: int) -> Search:
    position = position_of(state)
    return Search(position, evaluator_for(position), seed)


def advice(state: State, branch: Branch) -> Advice[BruxellesReason]:
    return {
        "move": branch.move,
        "card": card_taken(state, branch.move),
        "chance": round(branch.chance, 3),
        "reasons": reasons_for(state, branch.move),
    }


def best_of(ranked: list[Branch]) -> Branch:
    moves = sensible_moves([branch.move for branch in ranked])
    return next(branch for branch in ranked if branch.move in moves)


def _varied(ranked: list[Branch]) -> list[Branch]:
    """Moves that differ only in what they spend teach little, so they come last."""
    moves = sensible_moves([branch.move for branch in ranked])
    ideas: dict[tuple[str, ...], Branch] = {}
    for branch in ranked:
        if branch.move in moves:
            ideas.setdefault(idea(branch.move), branch)
    repeats = [branch for branch in ranked if branch not in ideas.values()]
    return [*ideas.values(), *(branch for branch in repeats if branch.move in moves)][:SHOWN]


def idea(move: str) -> tuple[str, ...]:
    words = tuple(move.split())
    return words[:2] if words[0] in ("place", "visit") else words
