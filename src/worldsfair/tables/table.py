"""A table is its setup and its events. Everything here derives from those two."""

import hashlib
import hmac
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from worldsfair.core.game import CHANCE, Game
from worldsfair.games import kind_of
from worldsfair.tables.errors import Refusal

TABLE_FORMAT = 1

Setup = dict[str, Any]
Event = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Seat:
    kind: Literal["open", "person", "bot"]
    name: str | None = None
    level: str | None = None
    seed: int | None = None
    token_hash: str | None = None


class Said(NamedTuple):
    seat: int
    text: str
    moves_played: int


def hashed(token: str) -> str:
    # A token is 192 random bits, so a plain hash is as good as a slow one.
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


class Table:
    def __init__(self, id: str, setup: Setup) -> None:
        if setup["format"] > TABLE_FORMAT:
            raise ValueError(f"It has format {setup['format']}, which needs a newer worldsfair.")
        self.id = id
        self.setup = setup
        self.kind = kind_of(setup["game"])
        self.seats = [Seat(**seat) for seat in setup["seats"]]
        self.host: int | None = None
        self.game: Game | None = None
        self.chat: list[Said] = []
        self.events = 0
        self.moves_at = [0]
        """For each version, how many moves had been played."""
        self.ids: set[tuple[str, int, str]] = set()
        """The type, seat and id of each move and message, so that one sent twice counts once."""

    @property
    def version(self) -> int:
        return len(self.moves_at) - 1

    def seats_of(self, kind: str) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.kind == kind]

    def seat_of(self, token: str | None) -> int | None:
        """The seat that a token proves; without a token, a spectator."""
        if token is None:
            return None
        proof = hashed(token)
        for number, seat in enumerate(self.seats):
            if seat.token_hash and hmac.compare_digest(seat.token_hash, proof):
                return number
        raise Refusal("bad_token", "That link opens no seat at this table.")

    def record(self) -> dict[str, Any]:
        if self.game is None:
            raise Refusal("forbidden", "The game has not begun, so it has no record yet.")
        if self.kind.secret_record and self.game.result() is None:
            raise Refusal(
                "forbidden", "The record holds this game's secrets, so it opens when the game is over."
            )
        deck = {"deck": self.setup["deck"]} if self.setup["deck"] else {}
        return {**self.game.record(), **deck, "names": [seat.name for seat in self.seats]}

    def apply(self, event: Event) -> None:
        match event["type"]:
            case "sit":
                self.seats[event["seat"]] = Seat("person", event["name"], token_hash=event["token_hash"])
                self.host = event["seat"] if self.host is None else self.host
            case "seat_bot":
                self.seats[event["seat"]] = Seat(**event["bot"])
            case "start":
                # People sit in the lowest open seats, so dropping the rest renumbers bots only.
                self.seats = [seat for seat in self.seats if seat.kind != "open"]
                self.game = self.kind.start(len(self.seats), event["options"])
                self._follow(self.game, event["chance"])
            case "move" if self.game:
                self.game.play(event["seat"], event["move"])
                self._follow(self.game, event["chance"])
            case "chat":
                self.chat.append(Said(event["seat"], event["text"], self.moves_at[-1]))
            case other:
                raise ValueError(f"An event of type {other!r} cannot happen here.")
        if event.get("id") is not None:
            self.ids.add((event["type"], event["seat"], event["id"]))
        self.events += 1

    def _follow(self, game: Game, chance: list[str]) -> None:
        for move in chance:
            game.play(CHANCE, move)
        self.moves_at.append(game.moves_played)


def replay(id: str, setup: Setup, events: list[Event]) -> Table:
    """Raises a Refusal that names the first thing wrong with a stored table."""
    where = "its setup"
    try:
        table = Table(id, setup)
        for number, event in enumerate(events):
            where = f"event {number}"
            table.apply(event)
    except (ValueError, LookupError, TypeError) as error:
        raise Refusal("damaged", f"This table cannot be opened, because of {where}: {error}") from error
    return table
