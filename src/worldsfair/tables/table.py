"""A table is its setup and its events. Everything here derives from those two."""

import hashlib
import hmac
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple

from worldsfair.core.game import CHANCE, Game
from worldsfair.games import kind_of, load
from worldsfair.tables.errors import Refusal

TABLE_FORMAT = 1
SETUP_KEYS = {"game", "seats", "options", "edition", "language", "invite", "deck", "bots_can_play"}
UNDO_REACH = 64

Setup = dict[str, Any]
Event = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Seat:
    kind: Literal["open", "person", "bot"]
    name: str | None = None
    level: str | None = None
    seed: int | None = None
    token_hash: str | None = None
    """A bot's seat has one while the bot stands in for a person."""


class Said(NamedTuple):
    number: int
    seat: int
    name: str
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
        if lacking := SETUP_KEYS - setup.keys():
            raise ValueError(f"It lacks {', '.join(sorted(lacking))}.")
        self.kind = kind_of(setup["game"])
        self.seats = [Seat(**seat) for seat in setup["seats"]]
        self.invite: str = setup["invite"]
        self.host: int | None = None
        self.hints = self.kind.coach is not None
        self.game: Game | None = None
        self.abandoned = False
        self.rematch: str | None = None
        self.chat: list[Said] = []
        self.news: list[dict[str, Any]] = []
        """What the whole table is told, besides moves."""
        self.events = 0
        self.changes = 0
        """How many of the events were neither a move, an undo nor chat."""
        self.moves_at = [0]
        """For each version, how many moves had been played."""
        self.sealed = 0
        """How many moves lie before the latest draw or reveal, and so can never be taken back."""
        self.undone = 0
        """The version that the latest undo made."""
        self.ids: set[tuple[int, str]] = set()
        self.chat_ids: set[tuple[int, str]] = set()
        self._foreseen: tuple[Event, Game] | None = None
        self._earlier: Game | None = None
        """The game some moves before the latest undo, so that many undos do not each replay it all."""

    @property
    def version(self) -> int:
        return len(self.moves_at) - 1

    @property
    def over(self) -> bool:
        return self.abandoned or (self.game is not None and self.game.result() is not None)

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

    def surroundings(self) -> dict[str, Any]:
        """What a table adds to each view of its game."""
        return {"people": self.seats_of("person"), "language": self.setup["language"]}

    def record(self) -> dict[str, Any]:
        if self.game is None:
            raise Refusal("forbidden", "The game has not begun, so it has no record yet.")
        if self.kind.secret_record and self.game.result() is None:
            raise Refusal(
                "forbidden", "The record holds this game's secrets, so it opens when the game is over."
            )
        deck = {"deck": self.setup["deck"]} if self.setup["deck"] else {}
        return {**self.game.record(), **deck, "names": [seat.name for seat in self.seats]}

    def foresee(self, event: Event, outcome: Game) -> None:
        """Keeps the game in which a move was tried, so that it need not be played again once it is stored."""
        self._foreseen = event, outcome

    def apply(self, event: Event) -> None:
        if self.game and event["type"] == "move":
            self._move(self.game, event)
        elif self.game and event["type"] == "undo":
            self._undo(self.game, event)
        elif event["type"] == "start":
            self._start(event)
        elif event["type"] == "chat":
            self._say(event)
        else:
            self._rearrange(event)
        self.events += 1

    def _start(self, event: Event) -> None:
        self.changes += 1
        kept = [number for number, seat in enumerate(self.seats) if seat.kind != "open"]
        self.seats = [self.seats[number] for number in kept]
        self.host = None if self.host is None else kept.index(self.host)
        self.chat = [said._replace(seat=kept.index(said.seat)) for said in self.chat if said.seat in kept]
        self.game = self.kind.start(len(kept), event["options"], self.setup["edition"])
        self._follow(self.game, event["chance"], reveals=True)

    def _move(self, game: Game, event: Event) -> None:
        foreseen, self._foreseen = self._foreseen, None
        if foreseen and foreseen[0] is event:
            game = self.game = foreseen[1]
            self._follow(game, [], bool(event["chance"]) or game.reveals(event["move"]))
        else:
            game.play(event["seat"], event["move"])
            self._follow(game, event["chance"], game.reveals(event["move"]))
        if event["id"] is not None:
            self.ids.add((event["seat"], event["id"]))

    def _follow(self, game: Game, chance: list[str], reveals: bool) -> None:
        for move in chance:
            game.play(CHANCE, move)
        self.moves_at.append(game.moves_played)
        if chance or reveals:
            self.sealed = game.moves_played

    def _undo(self, game: Game, event: Event) -> None:
        kept = event["to"]
        if self._earlier is None or self._earlier.moves_played > kept:
            self._earlier = load(game.record() | {"moves": []})
        _play_on(self._earlier, game, kept - UNDO_REACH)
        self.game = _play_on(self._earlier.copy(), game, kept)
        self.moves_at.append(kept)
        self.undone = self.version
        # Or a line from the abandoned future could outlast the point at which the rules hide older chat.
        self.chat = [said._replace(moves_played=min(said.moves_played, kept)) for said in self.chat]
        self.ids.add((event["seat"], event["id"]))
        self._announce("undo", event)

    def _say(self, event: Event) -> None:
        seat = event["seat"]
        self.chat.append(
            Said(self.events, seat, self.seats[seat].name or "", event["text"], self.moves_at[-1])
        )
        if event["id"] is not None:
            self.chat_ids.add((seat, event["id"]))

    def _rearrange(self, event: Event) -> None:
        self.changes += 1
        number, key = event["seat"], event["type"]
        before = self.seats[number]
        if self.game or key not in ("sit", "seat_bot"):
            self._announce(key, event)
        match key:
            case "sit":
                self.seats[number] = Seat("person", event["name"], token_hash=event["token_hash"])
                # Ids are the client's own, and a new client may well begin where the last one did.
                self.ids = {sent for sent in self.ids if sent[0] != number}
                self.chat_ids = {sent for sent in self.chat_ids if sent[0] != number}
            case "seat_bot":
                self.seats[number] = Seat(**event["bot"])
            case "vacate":
                self.seats[number] = Seat("open", before.name if self.game else None)
                self.invite = event["invite"]
            case "stand_in":
                self.seats[number] = replace(before, kind="bot", level=event["level"], seed=event["seed"])
            case "resume":
                self.seats[number] = replace(before, kind="person", level=None, seed=None)
            case "host":
                self.host = number
            case "hints_on" | "hints_off":
                self.hints = key == "hints_on"
            case "abandon":
                self.abandoned = True
            case "rematch":
                self.rematch = event["table"]
            case "hint":
                pass
            case _:
                raise ValueError(f"An event of type {key!r} cannot happen here.")
        self._keep_a_host()

    def _keep_a_host(self) -> None:
        people, old = self.seats_of("person"), self.host
        if old in people:
            return
        if people:
            self.host = next((seat for seat in people if old is not None and seat > old), people[0])
        else:
            self.host = next((number for number, seat in enumerate(self.seats) if seat.token_hash), None)
        if old is not None and self.host not in (None, old):
            self._announce("host", {"seat": self.host})

    def _announce(self, key: str, event: Event) -> None:
        seat: int = event["seat"]
        by: int = event.get("by", seat)
        self.news.append(
            {
                "number": self.events,
                "key": key if by == seat else f"{key}_by",
                "name": self.seats[seat].name or "",
                "by": event.get("name") or self.seats[by].name or "",
            }
        )


def _play_on(game: Game, model: Game, until: int) -> Game:
    for mover, move in model.moves(game.moves_played)[: max(0, until - game.moves_played)]:
        game.play(mover, move)
    return game


def replay(id: str, setup: Setup, events: list[Event]) -> Table:
    """Raises a Refusal that names the first thing wrong with a stored table."""
    try:
        table = Table(id, setup)
    except Exception as error:
        raise _damaged("its setup", error) from error
    catch_up(table, events)
    return table


def catch_up(table: Table, events: list[Event]) -> None:
    try:
        for event in events:
            table.apply(event)
    except Exception as error:
        raise _damaged(f"event {table.events}", error) from error


def _damaged(where: str, error: Exception) -> Refusal:
    return Refusal("damaged", f"This table cannot be opened, because of {where}: {error}")
