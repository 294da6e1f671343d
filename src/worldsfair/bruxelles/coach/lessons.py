"""What one seat can take from a finished game: where the gap came from, and a habit that cost it.

Every figure is counted from the score sheet or the log, but for what a habit cost, which is an estimate.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from worldsfair.bruxelles.coach.verdicts import MISTAKE, Decision, Verdict
from worldsfair.bruxelles.game import Bruxelles
from worldsfair.bruxelles.shapes.lessons import BruxellesFinding, Habit
from worldsfair.bruxelles.state import State
from worldsfair.core.coach import Finding

MOST = 3
SLIP = MISTAKE / 2
"""A habit may be made of moves too slight to be shown one by one."""
HABITS: tuple[Habit, ...] = (
    "overpaid",
    "underpaid",
    "passed_early",
    "went_to_brussels",
    "stayed_out_of_brussels",
)


def findings(game: Bruxelles, seat: int, weighed: Sequence[tuple[Decision, Verdict]]) -> list[Finding]:
    """Two or three."""
    places = game.places()
    rival = min((other for other in range(game.players) if other != seat), key=places.__getitem__)
    found: list[Finding] = [_gap(game, seat, rival), *_habit(weighed), *_costs(game, seat, rival)]
    if len(found) < 2:
        found.append(_columns(game, seat, rival))
    return found[:MOST]


def _gap(game: Bruxelles, seat: int, rival: int) -> BruxellesFinding:
    players = game.view(None)["players"]
    own, theirs = players[seat]["sheet"], players[rival]["sheet"]
    gap = players[seat]["vp"] - players[rival]["vp"]
    if not gap:
        return {"key": "level", "rival": rival, "vp": players[seat]["vp"]}
    source = max(sorted(own | theirs), key=lambda name: gap * (own.get(name, 0) - theirs.get(name, 0)))
    return {
        "key": "won_on" if gap > 0 else "lost_on",
        "rival": rival,
        "gap": abs(gap),
        "source": source,
        "own": own.get(source, 0),
        "theirs": theirs.get(source, 0),
    }


def _habit(weighed: Sequence[tuple[Decision, Verdict]]) -> Iterator[BruxellesFinding]:
    """The costliest kind of slip among those that came more than once, if there is one."""
    kinds: defaultdict[str, dict[int, float]] = defaultdict(dict)
    for decision, verdict in weighed:
        if verdict.weight >= SLIP and verdict.vp >= 1:
            for kind in kinds_of_slip(decision.state, decision.move, verdict.rival.move):
                kinds[kind][decision.number] = verdict.vp
    repeated = {kind: round(sum(slips.values())) for kind, slips in kinds.items() if len(slips) > 1}
    if repeated:
        kind = max(repeated, key=repeated.__getitem__)
        moves, vp = sorted(kinds[kind]), repeated[kind]
        if kind in HABITS:
            yield {"key": kind, "count": len(moves), "moves": moves, "vp": vp}
        else:
            yield {"key": "overlooked", "pile": kind, "count": len(moves), "moves": moves, "vp": vp}


def kinds_of_slip(state: State, played: str, better: str) -> Iterator[str]:
    """Each is a habit, or the pile of the card that the better move takes."""
    match played.split(), better.split():
        case ["pass"], _:
            yield "passed_early"
        case ["place", space, _, paid], ["place", same, _, right] if space == same and paid != right:
            yield "overpaid" if int(paid) > int(right) else "underpaid"
        case ["visit", *_], ["place", *_]:
            yield "went_to_brussels"
        case ["place", *_], ["visit", *_]:
            yield "stayed_out_of_brussels"
    if (pile := _pile_taken(state, better)) and pile != _pile_taken(state, played):
        yield pile


def _pile_taken(state: State, move: str) -> str | None:
    verb, *words = move.split()
    return state.edition.pile_of.get(str(state.grid[words[0]])) if verb == "place" else None


def _costs(game: Bruxelles, seat: int, rival: int) -> Iterator[BruxellesFinding]:
    log, players = game.peek_log(0), game.view(None)["players"]
    for entry in log:
        if entry["key"] == "score_nobles" and entry["seat"] == seat and entry["unpaid"]:
            yield {"key": "unpaid_nobles", "count": len(entry["unpaid"]), "vp": -entry["vp"]}
    own, theirs = len(players[seat]["houses"]), len(players[rival]["houses"])
    if own < theirs and players[seat]["vp"] < players[rival]["vp"]:
        yield {"key": "houses", "rival": rival, "count": own, "theirs": theirs}
    jailed = [entry["seat"] for entry in log if entry["key"] == "jail"]
    if jailed.count(seat) > jailed.count(rival) + 1:
        yield {
            "key": "imprisoned",
            "rival": rival,
            "count": jailed.count(seat),
            "theirs": jailed.count(rival),
        }


def _columns(game: Bruxelles, seat: int, rival: int) -> BruxellesFinding:
    led = [leader for entry in game.peek_log(0) if entry["key"] == "column" for leader in entry["leaders"]]
    return {"key": "columns", "rival": rival, "count": led.count(seat), "theirs": led.count(rival)}
