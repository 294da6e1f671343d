"""Which seats of one table are connected, to this server or to another."""

import time
from collections import Counter

# These events do not end a wait for a player.
IN_PASSING = ("chat", "hint", "warn", "host", "speaker")


class Presence:
    def __init__(self, absent_seconds: float) -> None:
        self.here: Counter[int] = Counter()
        """How many sockets each seat has on this server."""
        self.last_seen: dict[int, float] = {}
        self.online: frozenset[int] = frozenset()
        self._elsewhere: frozenset[int] = frozenset()
        self._seen_elsewhere: dict[int, float] = {}
        self._absent_seconds = absent_seconds
        self._watched_since = self._stirred_at = time.monotonic()

    @property
    def still_seconds(self) -> float:
        """For how long the table has been waiting, as far as this server has seen."""
        return time.monotonic() - self._stirred_at

    def heard_event(self, type: str) -> None:
        if type not in IN_PASSING:
            self._stirred_at = time.monotonic()

    def saw(self, seat: int) -> None:
        self.last_seen[seat] = time.monotonic()

    def connected(self, seats: list[int]) -> bool:
        """Takes the seat of each socket on this server, and says whether that changed `online`."""
        for seat in self.here:
            self.saw(seat)
        self.here = Counter(seats)
        return self._settle()

    def heard(self, online: frozenset[int], seen: dict[int, float]) -> bool:
        """Takes what the other servers say, and says whether that changed `online`."""
        self._elsewhere, self._seen_elsewhere = online, seen
        return self._settle()

    def start_over(self) -> None:
        """After a time in which nobody could be seen, nobody counts as long gone."""
        self._watched_since = time.monotonic()

    def patience(self, seat: int) -> float | None:
        """None while the seat is connected; else how long its player still has to come back."""
        if seat in self.online:
            return None
        since = self._watched_since
        seen = max(since, self.last_seen.get(seat, since), self._seen_elsewhere.get(seat, since))
        return seen + self._absent_seconds - time.monotonic()

    def _settle(self) -> bool:
        before, self.online = self.online, self._elsewhere.union(self.here)
        return before != self.online
