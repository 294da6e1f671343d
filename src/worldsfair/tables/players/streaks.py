"""A player's solved puzzles, and their runs of days."""

from collections.abc import Iterable
from datetime import date
from typing import Literal

from typing_extensions import TypedDict


class PuzzleResult(TypedDict):
    """`shown` is for a player who asked for the solution first."""

    game: str
    day: str
    outcome: Literal["on_the_day", "later", "shown"]


class PuzzleProgress(TypedDict):
    """A streak is of puzzles solved on their own days. It is alive until a whole day has gone by without."""

    streak: int
    longest_streak: int
    solved: list[str]


def progress(results: Iterable[PuzzleResult], game: str, today: date) -> PuzzleProgress:
    """`results` come oldest first."""
    solved = [result for result in results if result["game"] == game and result["outcome"] != "shown"]
    streak = longest = last = 0
    for result in solved:
        if result["outcome"] == "on_the_day":
            day = date.fromisoformat(result["day"]).toordinal()
            streak, last = streak + 1 if day == last + 1 else 1, day
            longest = max(longest, streak)
    return {
        "streak": streak if last >= today.toordinal() - 1 else 0,
        "longest_streak": longest,
        "solved": [result["day"] for result in solved],
    }
