"""Who sits where, who is the host, and which invites are alive."""

from dataclasses import dataclass, replace

from worldsfair.core.messages import Message
from worldsfair.tables.errors import Refusal
from worldsfair.tables.events import Arrangement, SeatKind, Setup
from worldsfair.tables.tokens import hashed, same_secret


@dataclass(frozen=True, slots=True)
class Seat:
    kind: SeatKind
    name: str | None = None
    level: str | None = None
    seed: int | None = None
    token_hash: str | None = None
    """A bot's seat has one while the bot stands in for a person."""
    id_hash: str | None = None
    since: int = 0
    """The number of the event by which its player sat down, or it was opened."""
    invite: str | None = None
    """For an open seat that no other invite leads to."""


class Seating:
    def __init__(self, setup: Setup) -> None:
        self.seats = [Seat(**seat) for seat in setup["seats"]]
        self.invite = setup["invite"]
        """Leads to any open seat that has no invite of its own."""
        self.last_made = self.invite
        """The latest invite of either kind, whether or not it has been used."""
        self.host: int | None = None
        self.owner: int | None = None
        """The host by right. While they are away, another player acts for them."""
        self.warned: dict[int, float] = {}
        """By seat, the Unix time after which its player may be replaced."""

    @property
    def newest_invite(self) -> str:
        """Of those that are alive."""
        return max(self.seats, key=lambda seat: seat.since if seat.invite else -1).invite or self.invite

    def of_kind(self, kind: SeatKind) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.kind == kind]

    def seat_of(self, token: str | None) -> int | None:
        """The seat that a token proves; without a token, a spectator."""
        if token is None:
            return None
        proof = hashed(token)
        for number, seat in enumerate(self.seats):
            if seat.token_hash and same_secret(seat.token_hash, proof):
                return number
        raise Refusal("bad_token", Message("bad_token", "That link opens no seat at this table."))

    def close_up(self) -> dict[int, int]:
        """Takes the open seats away, and gives each other seat's new number."""
        kept = [number for number, seat in enumerate(self.seats) if seat.kind != "open"]
        self.seats = [self.seats[number] for number in kept]
        self.host, self.owner = (None if old is None else kept.index(old) for old in (self.host, self.owner))
        return {old: new for new, old in enumerate(kept)}

    def apply(self, event: Arrangement, number: int, begun: bool) -> None:
        seat, before = event["seat"], self.seats[event["seat"]]
        match event["type"]:
            case "sit":
                self.seats[seat] = Seat(
                    "person", event["name"], None, None, event["token_hash"], event.get("id_hash"), number
                )
            case "seat_bot":
                self.seats[seat] = Seat(**event["bot"])
            case "vacate":
                self.last_made = event["invite"]
                own = event["invite"] if event.get("reserved") else None
                self.seats[seat] = Seat("open", before.name if begun else None, since=number, invite=own)
                self.invite = self.invite if own else event["invite"]
            case "stand_in":
                self.seats[seat] = replace(before, kind="bot", level=event["level"], seed=event["seed"])
            case "resume":
                self.seats[seat] = replace(before, kind="person", level=None, seed=None)
            case "host":
                self.host = seat
                self.owner = self.owner if event.get("acting") else seat
            case "warn":
                self.warned[seat] = event["until"]
        if event["type"] not in ("warn", "speaker"):
            self.warned.pop(seat, None)
        self._keep_a_host()

    def _keep_a_host(self) -> None:
        people, old = self.of_kind("person"), self.host
        if people and old not in people:
            self.host = next((seat for seat in people if old is not None and seat > old), people[0])
        elif not people:
            self.host = next((number for number, seat in enumerate(self.seats) if seat.token_hash), None)
        if self.owner is None or not self.seats[self.owner].token_hash:
            self.owner = self.host
