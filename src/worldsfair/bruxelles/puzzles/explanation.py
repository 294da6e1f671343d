"""Every figure here is read from a game that the rules have played to its end."""

from collections import defaultdict

from worldsfair.bruxelles.game import Bruxelles
from worldsfair.bruxelles.puzzles.collection import Puzzle
from worldsfair.bruxelles.puzzles.endgame import Endgame
from worldsfair.bruxelles.shapes.puzzles import (
    BruxellesDifference,
    BruxellesLine,
    BruxellesRefutation,
    BruxellesSolution,
    BruxellesStep,
)
from worldsfair.core.game import CHANCE


def solution(start: Endgame, puzzle: Puzzle) -> BruxellesSolution:
    best, tempting = start.played_out(puzzle.solution), start.played_out(puzzle.tempting)
    return {
        "key": "solution",
        "moves": len(start.game.legal_moves(start.judge.seat)),
        "best": _line(start.game, best),
        "tempting": _line(start.game, tempting),
        "differences": _differences(best, tempting),
    }


def refutation(before: Endgame, move: str) -> BruxellesRefutation:
    line = _line(before.game, before.played_out(move))
    return {"key": "refutation", "line": line, "luck": before.wins(move, lucky=True)}


def _line(start: Bruxelles, end: Bruxelles) -> BruxellesLine:
    game, moves, result = start.copy(), end.moves(start.moves_played), end.result()
    steps: list[BruxellesStep] = []
    for mover, move in moves:
        view = game.view(None)
        if mover != CHANCE and not all(player["passed"] for player in view["players"]):
            card = str(view["grid"][move.split()[1]]) if move.startswith("place") else view["taken"]
            steps.append({"seat": mover, "move": move, "card": card})
        game.play(mover, move)
    assert result is not None
    return {**result, "steps": steps, "draws": any(mover == CHANCE for mover, _ in moves)}


def _differences(best: Bruxelles, tempting: Bruxelles) -> list[BruxellesDifference]:
    first, second = _sources(best), _sources(tempting)
    found: list[BruxellesDifference] = []
    for key in first | second:
        if first[key] != second[key]:
            seat, source, column = key
            found.append(
                {
                    "seat": seat,
                    "source": source,
                    "column": column,
                    "best": first[key],
                    "tempting": second[key],
                }
            )
    return sorted(found, key=lambda difference: -abs(difference["best"] - difference["tempting"]))


def _sources(end: Bruxelles) -> dict[tuple[int, str, str | None], int]:
    """The score sheet, with a row for each Bonus card."""
    vp: dict[tuple[int, str, str | None], int] = defaultdict(int)
    for seat, player in enumerate(end.view(None)["players"]):
        vp |= {
            (seat, source, None): points for source, points in player["sheet"].items() if source != "bonuses"
        }
    for entry in end.peek_log(0):
        if entry["key"] == "score_bonuses":
            vp[entry["seat"], "bonuses", entry["column"]] = entry["vp"]
    return vp
