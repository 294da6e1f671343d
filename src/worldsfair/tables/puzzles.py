"""Which days have a puzzle, and attempts at them."""

from collections.abc import Sequence
from datetime import UTC, date, datetime, timedelta

from worldsfair.core.kind import GameKind
from worldsfair.core.messages import Message
from worldsfair.core.puzzles import Attempt, Puzzles
from worldsfair.tables.errors import Refusal, refused_as
from worldsfair.tables.players.streaks import PuzzleResult

FIRST_DAY = date(2025, 1, 1)


def todays() -> tuple[date, date]:
    """The earliest and the latest date that it now is somewhere on Earth."""
    now = datetime.now(UTC)
    return (now - timedelta(hours=12)).date(), (now + timedelta(hours=14)).date()


def puzzles_of(kind: GameKind) -> Puzzles:
    if kind.puzzles is None:
        raise Refusal("not_found", Message("no_puzzles", "{game} has no puzzles.", game=kind.title))
    return kind.puzzles


def attempt(kind: GameKind, day: date, moves: Sequence[str], give_up: bool) -> Attempt:
    puzzles = puzzles_of(kind)
    if not FIRST_DAY <= day <= todays()[1]:
        raise Refusal(
            "not_found",
            Message(
                "no_puzzle_that_day",
                "There is no puzzle for {day}. There is one for each day from {first} until today.",
                day=day.isoformat(),
                first=FIRST_DAY.isoformat(),
            ),
        )
    with refused_as("illegal"):
        return puzzles.solution(day) if give_up else puzzles.attempt(day, moves)


def result_of(kind: GameKind, day: date, ended: Attempt) -> PuzzleResult:
    if ended["status"] not in ("solved", "shown"):
        raise Refusal("illegal", Message("puzzle_not_solved", "These moves do not solve the puzzle."))
    result: PuzzleResult = {"game": kind.name, "day": day.isoformat(), "outcome": "shown"}
    if ended["status"] == "solved":
        result["outcome"] = "on_the_day" if day >= todays()[0] else "later"
    return result
