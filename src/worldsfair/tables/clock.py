"""For how long each person has kept a table waiting. All times are in Unix time, and come from the events."""

from collections.abc import Collection
from datetime import UTC, datetime

from worldsfair.core.game import Game
from worldsfair.tables.events import Event

SHORTEST, LONGEST = 10, 14 * 86_400
AFTER_AN_OUTAGE = 60
AFTER_AN_UNDO = 30
LONGEST_LIVE = 60


class Clock:
    def __init__(self, seconds: int) -> None:
        self.seconds = seconds
        self.since: dict[int, float] = {}
        """For each person who is awaited."""
        self.late: dict[int, int] = {}
        """For each person whose turn a bot is finishing, that bot's seed."""
        self.missed: set[int] = set()
        """Those who have not moved since their clock last ran out."""
        self.serving_since = 0.0
        """When the server last came up. It alone is not in the events."""
        self._began: dict[int, float] = {}

    @property
    def grace(self) -> int:
        return min(self.seconds, AFTER_AN_OUTAGE)

    @property
    def deadline(self) -> float | None:
        return min(map(self._deadline_of, self.since), default=None)

    def protects(self, seat: int) -> bool:
        """With a long clock, being offline is not being absent. Losing a turn to it is."""
        return self.seconds > LONGEST_LIVE and seat not in self.missed

    def overdue(self, now: float) -> list[int]:
        return [seat for seat in self.since if self._deadline_of(seat) <= now]

    def resumed_by_undo(self, seat: int, now: float) -> float:
        """The time from which a turn counts once it is taken back, so that an undo cannot wind the clock."""
        return min(now, max(self._began.get(seat, now), now + AFTER_AN_UNDO - self.seconds))

    def follow(self, event: Event, game: Game | None) -> None:
        """`game` is as the event left it."""
        match event["type"]:
            case "move":
                self.since = {seat: at for seat, at in self.since.items() if game and game.turn_goes_on(seat)}
                self.late = {
                    seat: seed for seat, seed in self.late.items() if game and game.turn_goes_on(seat)
                }
                if event["id"] is not None:
                    self.missed.discard(event["seat"])
            case "undo":
                self.since, self.late = {}, {}
            case "timeout":
                self.late[event["seat"]] = event["seed"]
                self.missed.add(event["seat"])
            case "seat_bot" | "vacate" | "stand_in":
                self.late.pop(event["seat"], None)
                self.missed.discard(event["seat"])

    def wait_for(self, people: Collection[int], at: float) -> None:
        self.since = {seat: self.since.get(seat, at) for seat in people}
        self._began |= self.since

    def _deadline_of(self, seat: int) -> float:
        return max(self.since[seat] + self.seconds, self.serving_since + self.grace)


def iso(unix_time: float) -> str:
    return datetime.fromtimestamp(unix_time, UTC).isoformat(timespec="milliseconds")
