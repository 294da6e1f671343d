"""B26 and B27: the final scoring, and who wins."""

from worldsfair.bruxelles import standings
from worldsfair.bruxelles.components import (
    BRUGMANN,
    COLUMNS,
    EXPO_VP,
    NOBLE_UPKEEP_BEF,
    TRACKS,
    UNPAID_NOBLE_VP,
)
from worldsfair.bruxelles.shapes.log import BruxellesScore, TieBreak
from worldsfair.bruxelles.shapes.view import BruxellesResult
from worldsfair.bruxelles.state import Player, State


def score_game(state: State) -> None:
    seats = list(enumerate(state.players))
    state.note({"key": "final_scoring"})
    for seat, _ in seats:
        _pay_nobles(state, seat)
    for seat, player in seats:
        if count := len(player.houses):
            each = state.track_value(seat, "architecture")
            _award(
                state, {"key": "score_houses", "seat": seat, "vp": count * each, "count": count, "each": each}
            )
    for seat, player in seats:
        if player.materials:
            _award(state, {"key": "score_materials", "seat": seat, "vp": len(player.materials)})
    for seat, player in seats:
        if player.expo:
            _award(state, {"key": "score_expo", "seat": seat, "vp": EXPO_VP})
    for letter in COLUMNS:
        bonus = state.bonuses[letter]
        half = state.edition.bottom_halves[bonus]
        for seat in standings.column(state, letter).leaders:
            vp = bottom_half(state.players[seat], half)
            _award(
                state,
                {
                    "key": "score_bonuses",
                    "seat": seat,
                    "vp": vp,
                    "column": letter,
                    "bonus": bonus,
                    "half": half,
                },
            )
    state.note({"key": "end", **result(state), "tie_break": _tie_break(state)})


def bottom_half(player: Player, half: str) -> int:  # B4
    if half == "money":
        return min(3 * (player.bef // 2), 15)
    cards = {"houses": player.houses, "nobles": player.nobles, "artworks": player.artworks}[half]
    return 2 * len(set(cards))


def result(state: State) -> BruxellesResult:  # B27
    ranks = _ranks(state)
    return {
        "winners": [seat for seat, rank in enumerate(ranks) if rank == max(ranks)],
        "scores": [player.vp for player in state.players],
    }


def places(state: State) -> list[int]:  # B27
    ranks = _ranks(state)
    return [1 + sum(other > rank for other in ranks) for rank in ranks]


def _ranks(state: State) -> list[tuple[int, int, int]]:
    return [
        (player.vp, -len(player.prison), sum(state.track_value(seat, track) for track in TRACKS))
        for seat, player in enumerate(state.players)
    ]


def _tie_break(state: State) -> TieBreak | None:
    best, second = sorted(_ranks(state), reverse=True)[:2]
    reasons: tuple[TieBreak | None, ...] = (None, "prison", "tracks")
    for reason, mine, theirs in zip(reasons, best, second, strict=True):
        if mine != theirs:
            return reason
    return "shared"


def _pay_nobles(state: State, seat: int) -> None:
    player = state.players[seat]
    owed = [noble for noble in player.nobles if noble != BRUGMANN]
    if not owed:
        return
    paid = min(len(owed), player.bef // NOBLE_UPKEEP_BEF)
    player.bef -= paid * NOBLE_UPKEEP_BEF
    unpaid = owed[paid:]
    for noble in unpaid:
        player.nobles.remove(noble)
        state.discard(noble)
    player.tapped = [noble for noble in player.tapped if noble not in unpaid]
    vp, bef = len(unpaid) * UNPAID_NOBLE_VP, paid * NOBLE_UPKEEP_BEF
    _award(state, {"key": "score_nobles", "seat": seat, "vp": vp, "paid": paid, "bef": bef, "unpaid": unpaid})


def _award(state: State, score: BruxellesScore) -> None:
    state.players[score["seat"]].score(score["key"].removeprefix("score_"), score["vp"])
    state.note(score)
