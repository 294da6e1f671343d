"""A table's chat, and what counts as text that people can read."""

import unicodedata
from typing import NamedTuple

LONGEST_NAME = 40
LONGEST_MOVE = 2000
LONGEST_LINE = 500


def is_readable(text: str) -> bool:
    """False for spaces and control characters alone."""
    categories = map(unicodedata.category, text)
    return any(category[0] != "Z" and category not in ("Cc", "Cf", "Cs") for category in categories)


class Said(NamedTuple):
    number: int
    """Of its event."""
    seat: int
    name: str
    text: str
    by_bot: bool
    round: int


class Chat:
    """Each line belongs to a point in the game, since the rules can hide what was said before some move."""

    def __init__(self) -> None:
        self.lines: list[Said] = []
        self._runs: list[tuple[int, int]] = []
        """For each point at which something was said: how many moves had been played, and its first line."""

    def add(self, said: Said, moves_played: int) -> None:
        if not self._runs or self._runs[-1][0] != moves_played:
            self._runs.append((moves_played, len(self.lines)))
        self.lines.append(said)

    def rewind(self, moves_kept: int) -> None:
        """Or a line from an undone future could outlast the point at which the rules hide older chat."""
        first = None
        while self._runs and self._runs[-1][0] >= moves_kept:
            first = self._runs.pop()[1]
        if first is not None:
            self._runs.append((moves_kept, first))

    def renumber(self, seats: dict[int, int]) -> None:
        """At the start, when the seats close up."""
        self.lines = [said._replace(seat=seats[said.seat]) for said in self.lines if said.seat in seats]

    def latest(self, count: int, since_moves: int) -> list[Said]:
        first = len(self.lines)
        for moves_played, start in reversed(self._runs):
            if moves_played < since_moves or len(self.lines) - first >= count:
                break
            first = start
        return self.lines[max(first, len(self.lines) - count) :]
