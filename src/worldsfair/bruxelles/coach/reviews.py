"""A game looked back on: the chances at each turn, each seat's costliest moves, and its lesson.

A quick search of every decision names suspects. Picking the worst of many estimates favours those that
erred, so each suspect is searched afresh, for longer, and is a mistake only if both searches say so.
"""

from collections.abc import Iterator, Mapping
from typing import Any

from worldsfair.bruxelles.bots.timed_search import Clock
from worldsfair.bruxelles.coach.hints import advice
from worldsfair.bruxelles.coach.lessons import findings
from worldsfair.bruxelles.coach.reasons import card_taken
from worldsfair.bruxelles.coach.verdicts import MISTAKE, Decision, Verdict, weigh
from worldsfair.bruxelles.game import Bruxelles
from worldsfair.bruxelles.kind import WITHOUT_COACH
from worldsfair.bruxelles.shapes.reasons import BruxellesReason
from worldsfair.bruxelles.state import State
from worldsfair.bruxelles.view import state_from
from worldsfair.core import records
from worldsfair.core.checks import is_whole
from worldsfair.core.coach import BestMove, Mistake, Point, Review
from worldsfair.core.game import CHANCE

KINDS = {WITHOUT_COACH.name: WITHOUT_COACH}
SHOWN = 3
SUSPECTS = 3
"""For each seat, in each half of the game."""
LAST_EARLY_ROUND = 2
FINE_MOVES = 2
"""Each seat's candidates for its best move."""
FIRST_LOOK = 0.55
"""Its share of the time."""

Verdicts = dict[int, Verdict]


def review(
    record: Mapping[str, Any], clock: Clock, deadline: float, lessons: bool
) -> Review[BruxellesReason]:
    game = records.load(record, KINDS)
    decisions = list(_decisions(game))
    halfway = clock() + FIRST_LOOK * (deadline - clock())
    first = _weigh_all(decisions, clock, halfway, seed=1)

    # Whoever took over a position did not make the moves that led to it.
    start = given if is_whole(given := record.get("start")) else 0
    worst_first = sorted(decisions, key=lambda decision: -first[decision.number].weight)
    own = [[d for d in worst_first if d.seat == seat and d.number >= start] for seat in range(game.players)]
    suspects = [_suspects(theirs, first) for theirs in own]
    fine = [_fine(theirs, first) if lessons else [] for theirs in own]
    second = _weigh_all([decision for some in suspects + fine for decision in some], clock, deadline, seed=2)

    found: Review[BruxellesReason] = {
        "curve": _curve(game, decisions, first),
        "mistakes": [_costliest(theirs, second) for theirs in suspects],
    }
    if lessons and game.result():
        latest = first | second
        found["lessons"] = [
            {
                "findings": findings(game, seat, [(d, latest[d.number]) for d in own[seat]]),
                "best": _best(fine[seat], second),
            }
            for seat in range(game.players)
        ]
    return found


def _decisions(game: Bruxelles) -> Iterator[Decision]:
    """Where a seat had a choice."""
    past = records.load(game.record() | {"moves": []}, KINDS)
    for number, (mover, move) in enumerate(game.moves()):
        if mover != CHANCE and len(past.legal_moves(mover)) > 1:
            yield Decision(number, mover, move, state_from(past.view(mover)))
        past.play(mover, move)


def _weigh_all(decisions: list[Decision], clock: Clock, deadline: float, seed: int) -> Verdicts:
    verdicts = {}
    for done, decision in enumerate(decisions):
        now = clock()
        until = now + (deadline - now) / (len(decisions) - done)
        verdicts[decision.number] = weigh(decision.state, decision.move, clock, until, seed)
    return verdicts


def _curve(game: Bruxelles, decisions: list[Decision], verdicts: Verdicts) -> list[Point]:
    curve: list[Point] = [
        {"move": decision.number, "round": decision.state.round, "chances": verdicts[decision.number].chances}
        for decision in decisions
        if _is_turn(decision.state)
    ]
    if result := game.result():
        shares = [(seat in result["winners"]) / len(result["winners"]) for seat in range(game.players)]
        curve.append({"move": game.moves_played, "round": game.view(None)["round"], "chances": shares})
    return curve


def _is_turn(state: State) -> bool:
    return state.agenda[-1].name == "turn"


def _is_early(decision: Decision) -> bool:
    return decision.state.round <= LAST_EARLY_ROUND


def _suspects(worst_first: list[Decision], verdicts: Verdicts) -> list[Decision]:
    doubtful = [decision for decision in worst_first if verdicts[decision.number].weight >= MISTAKE]
    early, late = ([d for d in doubtful if _is_early(d) == half] for half in (True, False))
    return early[:SUSPECTS] + late[:SUSPECTS]


def _costliest(suspects: list[Decision], verdicts: Verdicts) -> list[Mistake[BruxellesReason]]:
    confirmed = [decision for decision in suspects if verdicts[decision.number].weight >= MISTAKE]
    confirmed.sort(key=lambda decision: -verdicts[decision.number].weight)
    # The stakes rise as the game goes on, so the last round would crowd out what led up to it.
    earliest = [decision for decision in confirmed if _is_early(decision)][:1]
    shown = (earliest + [decision for decision in confirmed if decision not in earliest])[:SHOWN]
    mistakes = [_mistake(decision, verdicts[decision.number]) for decision in shown]
    return sorted(mistakes, key=lambda mistake: (-mistake["cost"], -mistake["vp"]))


def _mistake(decision: Decision, verdict: Verdict) -> Mistake[BruxellesReason]:
    return {
        "move": decision.number,
        "round": decision.state.round,
        "played": decision.move,
        "card": card_taken(decision.state, decision.move),
        "better": advice(decision.state, verdict.rival),
        "cost": round(max(0.0, verdict.cost), 3),
        "vp": round(verdict.vp, 1),
    }


def _fine(worst_first: list[Decision], verdicts: Verdicts) -> list[Decision]:
    """To do better than passing is no feat."""
    return [
        decision
        for decision in reversed(worst_first)
        if _is_turn(decision.state)
        and verdicts[decision.number].weight < 0
        and "pass" not in (decision.move, verdicts[decision.number].rival.move)
    ][:FINE_MOVES]


def _best(fine: list[Decision], verdicts: Verdicts) -> BestMove[BruxellesReason] | None:
    decision = min(fine, key=lambda decision: verdicts[decision.number].weight, default=None)
    if decision is None or (verdict := verdicts[decision.number]).weight >= 0:
        return None
    return {
        "move": decision.number,
        "round": decision.state.round,
        "played": advice(decision.state, verdict.played),
        "gain": round(max(0.0, -verdict.cost), 3),
        "vp": round(-verdict.vp, 1),
    }
