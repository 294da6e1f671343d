"""Who sits where, who is the host, and which invites are alive."""

from dataclasses import dataclass, replace

from worldsfair.tables.errors import bad_token
from worldsfair.tables.events import Arrangement, SeatKind, Setup
from worldsfair.tables.tokens import same_secret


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
    player: str | None = None
    """Whose key opens it, for as long as its token does."""
    named_after: str | None = None
    """That player, even once they have left it their name."""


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
        self.starters: list[Seat] = []
        """The seats as the game began."""
        self.claimed_late: dict[int, str] = {}
        """By seat, the player that its starter has joined since."""

    @property
    def newest_invite(self) -> str:
        """Of those that are alive."""
        return max(self.seats, key=lambda seat: seat.since if seat.invite else -1).invite or self.invite

    def of_kind(self, kind: SeatKind) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.kind == kind]

    def holder(self, proof: str) -> int | None:
        """The seat that the hash of a token, or a player's id, opens."""
        for number, seat in enumerate(self.seats):
            if seat.token_hash and (same_secret(seat.token_hash, proof) or seat.player == proof):
                return number
        return None

    def seat_of(self, proof: str | None) -> int | None:
        """Without a proof, a spectator."""
        seat = None if proof is None else self.holder(proof)
        if proof is not None and seat is None:
            raise bad_token()
        return seat

    def has_starter(self, seat: int) -> bool:
        """Whether it is still held by the person who began the game in it."""
        token_hash = self.seats[seat].token_hash
        return bool(self.starters and token_hash and token_hash == self.starters[seat].token_hash)

    def close_up(self) -> dict[int, int]:
        """Takes the open seats away, and gives each other seat's new number."""
        kept = [number for number, seat in enumerate(self.seats) if seat.kind != "open"]
        self.seats = [self.seats[number] for number in kept]
        self.starters = self.seats.copy()
        self.host, self.owner = (None if old is None else kept.index(old) for old in (self.host, self.owner))
        return {old: new for new, old in enumerate(kept)}

    def apply(self, event: Arrangement, number: int, begun: bool) -> None:
        seat, before = event["seat"], self.seats[event["seat"]]
        match event["type"]:
            case "sit":
                player = event.get("player")
                self.seats[seat] = Seat(
                    "person",
                    event["name"],
                    token_hash=event["token_hash"],
                    id_hash=event.get("id_hash"),
                    since=number,
                    player=player,
                    named_after=player,
                )
            case "claim":
                self.seats[seat] = replace(before, player=event["player"], named_after=event["player"])
                if self.has_starter(seat):
                    self.claimed_late[seat] = event["player"]
            case "seat_bot":
                self.seats[seat] = Seat(**event["bot"], named_after=before.named_after)
            case "vacate":
                self.last_made = event["invite"]
                own = event["invite"] if event.get("reserved") else None
                name, named_after = (before.name, before.named_after) if begun else (None, None)
                self.seats[seat] = Seat("open", name, since=number, invite=own, named_after=named_after)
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
        if event["type"] not in ("warn", "speaker", "claim"):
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
