"""What one caller may ask of a server. docs/limits.md lists it all."""

import ipaddress
import math
import sys
import time
from collections import Counter, OrderedDict
from collections.abc import Hashable

from starlette.types import Scope

from worldsfair.core.messages import Message
from worldsfair.server.settings import Settings
from worldsfair.tables import metrics
from worldsfair.tables.errors import Refusal

MOST_REMEMBERED = 50_000
ADVICE_PER_MINUTE = 120
PAGES_PER_MINUTE = 1200
DOWNLOADS_PER_HOUR = 10
ATTEMPTS_A_REVIEW = 10

SOCKETS = metrics.gauge("sockets", "Open WebSockets.")


def address_of(scope: Scope) -> str:
    """One IPv6 subscriber has a whole /64 to choose from, so that counts as one address."""
    host: str = scope["client"][0] if scope.get("client") else ""
    if ":" not in host:
        return host
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or address.exploded[:19])


class Rate:
    """A token bucket for each caller: a whole period's worth at once, refilled evenly."""

    def __init__(self, what: Message, count: int, seconds: int, on: bool) -> None:
        self._what, self._count, self._seconds, self._on = what, count, seconds, on
        self._full_at: OrderedDict[Hashable, float] = OrderedDict()

    def spend(self, caller: Hashable, cost: int = 1) -> None:
        if not self._on:
            return
        now = time.monotonic()
        full_at = max(self._full_at.get(caller, now), now) + self._seconds * min(cost / self._count, 1)
        if (wait := full_at - now - self._seconds) > 1e-6:
            raise Refusal(
                "too_many",
                Message(
                    "rate_limit",
                    "Too many {what}. Try again in {seconds} s.",
                    what=self._what,
                    seconds=math.ceil(wait),
                ),
            )
        self._full_at[caller] = full_at
        self._full_at.move_to_end(caller)
        while len(self._full_at) > MOST_REMEMBERED or next(iter(self._full_at.values())) <= now:
            self._full_at.popitem(last=False)


class Sockets:
    def __init__(self, most: int, most_each: int) -> None:
        self._most, self._most_each = most, most_each
        self._by_address: Counter[str] = Counter()
        self._open = 0
        SOCKETS.set_function(lambda: self._open)

    def take(self, address: str) -> None:
        if self._by_address[address] >= self._most_each:
            raise Refusal(
                "too_many",
                Message(
                    "too_many_own_sockets",
                    "Your address has reached its limit of {most} connections.",
                    most=self._most_each,
                ),
            )
        if self._open >= self._most:
            raise Refusal(
                "too_many",
                Message(
                    "too_many_sockets",
                    "This server has reached its limit of {most} connections.",
                    most=self._most,
                ),
            )
        self._by_address[address] += 1
        self._open += 1

    def give_back(self, address: str) -> None:
        self._open -= 1
        self._by_address[address] -= 1
        if not self._by_address[address]:
            del self._by_address[address]


class Limits:
    def __init__(self, settings: Settings) -> None:
        on = settings.rate_limits

        def most(limit: int) -> int:
            return limit if on else sys.maxsize

        self.requests = Rate(
            Message("rate_of_requests", "requests from your address"), settings.requests_per_minute, 60, on
        )
        self.tables = Rate(
            Message("rate_of_tables", "new tables from your address"), settings.tables_per_hour, 3600, on
        )
        self.pictures = Rate(
            Message("rate_of_pictures", "uploads from your address"), settings.pictures_per_hour, 3600, on
        )
        self.positions = Rate(
            Message("rate_of_positions", "positions from your address"), settings.moves_per_minute, 60, on
        )
        self.reviews = Rate(
            Message("rate_of_reviews", "reviews from your address"), settings.reviews_per_hour, 3600, on
        )
        self.attempts = Rate(
            Message("rate_of_attempts", "moves for the coach to judge from your address"),
            settings.reviews_per_hour * ATTEMPTS_A_REVIEW,
            3600,
            on,
        )
        self.screens = Rate(
            Message("rate_of_screens", "televisions from your address"), settings.screens_per_hour, 3600, on
        )
        self.codes = Rate(
            Message("rate_of_codes", "codes from your address"), settings.codes_per_hour, 3600, on
        )
        # By seat, so that a family behind one address shares no allowance for playing.
        self.moves = Rate(
            Message("rate_of_moves", "moves and messages from your seat"), settings.moves_per_minute, 60, on
        )
        self.players = Rate(
            Message("rate_of_players", "new players and groups from your address"),
            settings.players_per_hour,
            3600,
            on,
        )
        self.pages = Rate(Message("rate_of_pages", "requests with your key"), PAGES_PER_MINUTE, 60, on)
        self.downloads = Rate(
            Message("rate_of_downloads", "downloads of your data"), DOWNLOADS_PER_HOUR, 3600, on
        )
        self.advice = Rate(
            Message("rate_of_advice", "questions to the bots from your seat"), ADVICE_PER_MINUTE, 60, on
        )
        self.sockets = Sockets(most(settings.max_sockets), most(settings.sockets_per_address))
        self.tabs = most(settings.sockets_per_seat)
        self.spectators = most(settings.spectators_per_table)
