"""A game looked back on: the chances at each turn, and each seat's costliest moves.

A quick search of every decision names suspects. Picking the worst of many estimates favours those that
erred, so each suspect is searched afresh, for longer, and is a mistake only if both searches say so.
"""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from worldsfair.bruxelles.bots.timed_search import Branch, Clock, branches, run_until
from worldsfair.bruxelles.coach.hints import advice, best_of, new_search
from worldsfair.bruxelles.coach.reasons import card_taken
from worldsfair.bruxelles.game import Bruxelles
from worldsfair.bruxelles.kind import WITHOUT_COACH
from worldsfair.bruxelles.shapes.reasons import BruxellesReason
from worldsfair.bruxelles.state import State
from worldsfair.bruxelles.view import state_from
from worldsfair.core import records
from worldsfair.core.coach import Mistake, Point, Review
from worldsfair.core.game import CHANCE

KINDS = {WITHOUT_COACH.name: WITHOUT_COACH}
SHOWN = 3
SUSPECTS = 5
"""For each seat."""
LEAST_COST = 0.04
"""In chance of winning. Below this, the evaluation's own error is as large."""
FIRST_LOOK = 0.55
"""Its share of the time."""


class Decision(NamedTuple):
    number: int
    seat: int
    move: str
    state: State


class Verdict(NamedTuple):
    chances: list[float]
    best: Branch
    cost: float


def review(record: Mapping[str, Any], clock: Clock, deadline: float) -> Review[BruxellesReason]:
    game = records.load(record, KINDS)
    decisions = list(_decisions(game))
    halfway = clock() + FIRST_LOOK * (deadline - clock())
    first = _judge_all(decisions, clock, halfway, seed=1)
    curve: list[Point] = [
        {"move": decision.number, "round": decision.state.round, "chances": first[decision.number].chances}
        for decision in decisions
        if decision.state.agenda[-1].name == "turn"
    ]
    if result := game.result():
        shares = [(seat in result["winners"]) / len(result["winners"]) for seat in range(game.players)]
        curve.append({"move": game.moves_played, "round": game.view(None)["round"], "chances": shares})

    doubtful = [decision for decision in decisions if first[decision.number].cost >= LEAST_COST]
    doubtful.sort(key=lambda decision: -first[decision.number].cost)
    suspects = [[d for d in doubtful if d.seat == seat][:SUSPECTS] for seat in range(game.players)]
    second = _judge_all([decision for own in suspects for decision in own], clock, deadline, seed=2)
    return {"curve": curve, "mistakes": [_costliest(own, second) for own in suspects]}


def _decisions(game: Bruxelles) -> Iterator[Decision]:
    """Where a seat had a choice."""
    past = records.load(game.record() | {"moves": []}, KINDS)
    for number, (mover, move) in enumerate(game.moves()):
        if mover != CHANCE and len(past.legal_moves(mover)) > 1:
            yield Decision(number, mover, move, state_from(past.view(mover)))
        past.play(mover, move)


def _judge_all(decisions: list[Decision], clock: Clock, deadline: float, seed: int) -> dict[int, Verdict]:
    verdicts = {}
    for done, decision in enumerate(decisions):
        now = clock()
        verdicts[decision.number] = _judge(
            decision, clock, now + (deadline - now) / (len(decisions) - done), seed
        )
    return verdicts


def _judge(decision: Decision, clock: Clock, deadline: float, seed: int) -> Verdict:
    search = new_search(decision.state, seed)
    run_until(search, clock, (clock() + deadline) / 2)
    ranked = branches(search)
    best, played = best_of(ranked), next(branch for branch in ranked if branch.move == decision.move)
    # The move played gets as good a hearing as its rival.
    run_until(search, clock, deadline, tuple({best.node, played.node}))
    latest = {branch.node: branch for branch in branches(search)}
    best, played = latest[best.node], latest[played.node]
    node = max(best, played, key=lambda branch: branch.chance).node
    chances = [round(chance, 3) for chance in search.values_of(node)[: len(decision.state.players)]]
    return Verdict(chances, best, best.chance - played.chance)


def _costliest(suspects: list[Decision], verdicts: dict[int, Verdict]) -> list[Mistake[BruxellesReason]]:
    mistakes: list[Mistake[BruxellesReason]] = [
        {
            "move": decision.number,
            "round": decision.state.round,
            "played": decision.move,
            "card": card_taken(decision.state, decision.move),
            "better": advice(decision.state, verdicts[decision.number].best),
            "cost": round(verdicts[decision.number].cost, 3),
        }
        for decision in suspects
        if verdicts[decision.number].cost >= LEAST_COST
    ]
    return sorted(mistakes, key=lambda mistake: -mistake["cost"])[:SHOWN]
