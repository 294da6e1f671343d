import math
import time
from collections.abc import Hashable

from worldsfair.server.settings import Settings
from worldsfair.tables.errors import Refusal

MOST_REMEMBERED = 50_000


class Rate:
    """A token bucket for each caller: a whole period's worth at once, refilled evenly."""

    def __init__(self, what: str, count: int, seconds: int, on: bool) -> None:
        self._what, self._count, self._seconds, self._on = what, count, seconds, on
        self._full_at: dict[Hashable, float] = {}

    def spend(self, caller: Hashable) -> None:
        if not self._on:
            return
        now = time.monotonic()
        full_at = max(self._full_at.get(caller, now), now) + self._seconds / self._count
        if (wait := full_at - now - self._seconds) > 1e-6:
            raise Refusal("too_many", f"Too many {self._what}. Try again in {math.ceil(wait)} s.")
        if len(self._full_at) >= MOST_REMEMBERED:
            self._full_at = {key: at for key, at in self._full_at.items() if at > now}
        self._full_at[caller] = full_at


class Limits:
    def __init__(self, settings: Settings) -> None:
        on = settings.rate_limits
        self.tables = Rate("new tables from your address", settings.tables_per_hour, 3600, on)
        self.pictures = Rate("uploads from your address", settings.pictures_per_hour, 3600, on)
        self.positions = Rate("positions from your address", settings.moves_per_minute, 60, on)
        self.reviews = Rate("reviews from your address", settings.reviews_per_hour, 3600, on)
        # By seat, so that a family behind one address shares no allowance for playing.
        self.moves = Rate("moves and messages from your seat", settings.moves_per_minute, 60, on)
