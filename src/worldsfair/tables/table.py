"""A table is its setup and its events. Everything here derives from those two."""

import time
from collections import defaultdict
from collections.abc import Sequence
from typing import cast

from worldsfair.core.asides import Aside
from worldsfair.core.game import CHANCE, Game
from worldsfair.core.messages import Message
from worldsfair.core.shapes import Lead
from worldsfair.games import kind_of
from worldsfair.tables import rewinding
from worldsfair.tables.chat import Chat, Said
from worldsfair.tables.clock import Clock
from worldsfair.tables.errors import Refusal, damaged, event_part, setup_part
from worldsfair.tables.events import (
    TABLE_FORMAT,
    Arrangement,
    ChatEvent,
    Event,
    MoveEvent,
    Options,
    Setup,
    StartEvent,
    UndoEvent,
)
from worldsfair.tables.news import Announcements
from worldsfair.tables.seating import Seat, Seating
from worldsfair.tables.state import Surroundings, TableRecord

UNANNOUNCED = ("answer", "speaker", "claim", "prepare")


class Table:
    def __init__(self, id: str, setup: Setup) -> None:
        if setup["format"] > TABLE_FORMAT:
            raise ValueError(f"It has format {setup['format']}, which needs a newer worldsfair.")
        if lacking := Setup.__required_keys__ - setup.keys():
            raise ValueError(f"It lacks {', '.join(sorted(lacking))}.")
        self.id = id
        self.setup = setup
        self.kind = kind_of(setup["game"])
        self.seating = Seating(setup)
        self.chat = Chat()
        self.asides: list[Aside] = []
        self.game: Game | None = None
        """Replaced by each change and never altered, so that views of it stay true."""
        self.hints = self.kind.coach is not None
        self.abandoned = False
        self.quitters: list[int] = []
        """The seats whose first player left the game under way, or abandoned it, in that order."""
        self.clock = Clock(setup["clock"]) if "clock" in setup else None
        self.prepared: dict[int, str] = {}
        self.is_listed = "clock" in setup or "group" in setup
        """Whether it has a summary in the store. It gets one, too, once a player sits at it."""
        self.speaker: str | None = None
        self.rematches: list[str] = []
        self.told = Announcements()
        self.events = 0
        self.changes = 0
        """How many of the events were neither a move, an undo nor chat."""
        self.moves_at = [0]
        """For each version, how many moves had been played."""
        self.sealed = 0
        """How many moves lie before the latest draw or reveal, and so can never be taken back."""
        self.undone = 0
        """The version that the latest undo made."""
        self.move_ids: defaultdict[int, set[str]] = defaultdict(set)
        self.chat_ids: defaultdict[int, set[str]] = defaultdict(set)
        self._round_at = -1, 0
        self._rewinder = rewinding.Rewinder()

    @property
    def seats(self) -> list[Seat]:
        return self.seating.seats

    @property
    def version(self) -> int:
        return len(self.moves_at) - 1

    @property
    def over(self) -> bool:
        return self.abandoned or (self.game is not None and self.game.result() is not None)

    @property
    def lead(self) -> Lead:
        return self.setup.get("lead", "bots")

    @property
    def marked(self) -> bool:
        """Whether it began from a position, and so counts in no record or standings."""
        return "start" in self.setup

    @property
    def inherited(self) -> int:
        """How many of its game's moves were made before it was opened."""
        return len(self.setup["start"]["moves"]) if "start" in self.setup else 0

    def new_game(self, players: int, options: Options) -> Game:
        """Before its first draw, or at the position that it begins from."""
        game = self.kind.start(players, options, self.setup["edition"])
        for step in self.setup["start"]["moves"] if "start" in self.setup else ():
            game.play(*step)
        return game

    def is_late(self, seat: int) -> bool:
        """Whether a bot is finishing the turn of a person whose clock ran out."""
        return self.clock is not None and seat in self.clock.late

    def people(self) -> list[int]:
        """The seats whose moves are up to a person just now."""
        return [seat for seat in self.seating.of_kind("person") if not self.is_late(seat)]

    def awaited_people(self) -> list[int]:
        awaited = self.game.awaited() if self.game and not self.abandoned else []
        return [seat for seat in self.people() if seat in awaited and seat not in self.prepared]

    def stamp(self, events: Sequence[Event]) -> None:
        """Before they are stored."""
        if clock := self.clock:
            now = round(time.time(), 3)
            for event in events:
                event["at"] = clock.resumed_by_undo(event["seat"], now) if event["type"] == "undo" else now

    def surroundings(self) -> Surroundings:
        return {
            "people": self.people(),
            "language": self.setup["language"],
            "lead": self.lead,
            "names": [seat.name for seat in self.seats],
        }

    def record(self) -> TableRecord:
        if self.game is None:
            raise Refusal(
                "forbidden", Message("no_record_yet", "The game has not begun, so it has no record yet.")
            )
        if self.kind.secret_record and self.game.result() is None:
            raise Refusal(
                "forbidden",
                Message(
                    "record_is_secret",
                    "The record holds this game's secrets, so it opens when the game is over.",
                ),
            )
        record = cast(TableRecord, {**self.game.record(), "names": [seat.name for seat in self.seats]})
        if self.setup["deck"]:
            record["deck"] = self.setup["deck"]
        if self.marked:
            record["start"] = self.inherited
        return record

    def apply(self, events: Sequence[Event], outcome: Game | None = None) -> None:
        """`outcome` is the game after the events' one move, if it has been played already.

        Raises a Refusal that names the first event that cannot happen.
        """
        try:
            if outcome is None and self.game and any(event.get("type") == "move" for event in events):
                self.game = self.game.copy()
            # Moves that a later undo takes back are not played, so that the time grows only with the length.
            unplayed = (
                rewinding.taken_back(events, self.moves_at[-1], self.inherited) if outcome is None else set()
            )
            for index, event in enumerate(events):
                if event["type"] == "move":
                    self._move(event, outcome, index in unplayed)
                elif event["type"] == "undo":
                    self._undo(event)
                elif event["type"] == "chat":
                    self._say(event)
                elif event["type"] == "advice":
                    self.asides.append(event["aside"])
                    self.changes += 1
                elif event["type"] == "start":
                    self._start(event)
                else:
                    self._rearrange(event)
                if self.clock:
                    self.clock.follow(event, self.game)
                    self.clock.wait_for(self.awaited_people(), event["at"])
                self.events += 1
        except Exception as error:
            raise damaged(event_part(self.events), str(error)) from error

    def _begun(self) -> Game:
        if self.game is None:
            raise ValueError("The game has not begun.")
        return self.game

    def _start(self, event: StartEvent) -> None:
        self.changes += 1
        seats = self.seating.close_up()
        self.chat.renumber(seats)
        self.chat_ids = defaultdict(set, {new: self.chat_ids[old] for old, new in seats.items()})
        self.game = self.new_game(len(seats), event["options"])
        for move in event["chance"]:
            self.game.play(CHANCE, move)
        self.moves_at.append(self.game.moves_played)
        self.sealed = self.game.moves_played

    def _move(self, event: MoveEvent, outcome: Game | None, taken_back: bool) -> None:
        seat, game = event["seat"], self._begun()
        self.moves_at.append(self.moves_at[-1] + 1 + len(event["chance"]))
        if event["id"] is not None:
            self.move_ids[seat].add(event["id"])
        self.seating.warned.pop(seat, None)
        self.prepared.pop(seat, None)
        if taken_back:
            return
        if outcome:
            game = self.game = outcome
        else:
            game.play(seat, event["move"])
            for move in event["chance"]:
                game.play(CHANCE, move)
        self.asides += event.get("asides", ())
        if event["chance"] or "asides" in event or game.reveals(event["move"]):
            self.sealed = game.moves_played

    def _undo(self, event: UndoEvent) -> None:
        game, kept = self._begun(), event["to"]
        if not 0 <= kept <= self.moves_at[-1]:
            raise ValueError(f"It keeps {kept} moves of {self.moves_at[-1]}.")
        if game.moves_played > kept:
            game = self.game = self._rewinder.rewound(game, kept)
            if self.told.former_names:
                self.told.rewind(len(game.peek_log(0)))
        self.moves_at.append(kept)
        self.undone = self.version
        self.chat.rewind(kept)
        self.move_ids[event["seat"]].add(event["id"])
        self.seating.warned.pop(event["seat"], None)
        self._announce("undo", event["seat"])

    def _say(self, event: ChatEvent) -> None:
        seat, id = event["seat"], event["id"]
        said = Said(self.events, seat, self.seats[seat].name or "", event["text"], id is None, self._round())
        self.chat.add(said, self.moves_at[-1])
        self.seating.warned.pop(seat, None)
        if id is not None:
            self.chat_ids[seat].add(id)

    def _round(self) -> int:
        # A round begins with a draw or a reveal, so a flood of chat need not make a view for each line.
        if self.game and self._round_at[0] != self.sealed:
            self._round_at = self.sealed, self.game.peek_view(None)["round"]
        return self._round_at[1]

    def _rearrange(self, event: Arrangement) -> None:
        seat, host, name = event["seat"], self.seating.host, self.seats[event["seat"]].name
        by = seat
        self._note_quitter(event)
        self.is_listed |= "player" in event
        if event["type"] in ("seat_bot", "vacate"):
            self.prepared.pop(seat, None)
        match event["type"]:
            case "sit":
                # Ids are the client's own, and a new client may well begin where the last one did.
                self.move_ids.pop(seat, None)
                self.chat_ids.pop(seat, None)
            case "seat_bot" | "vacate" | "warn":
                by = event.get("by", seat)
            case "hints_on" | "hints_off":
                self.hints = event["type"] == "hints_on"
            case "abandon":
                self.abandoned = True
            case "speaker":
                self.speaker = event["device"]
            case "rematch":
                self.rematches.append(event["table"])
            case "prepare":
                self.prepared.pop(seat, None)
                self.prepared |= {seat: event["move"]} if event["move"] else {}
            case "stand_in" | "resume" | "host" | "answer" | "hint" | "claim" | "timeout":
                pass
            case _:
                raise ValueError(f"An event of type {event['type']!r} cannot happen here.")
        if event["type"] not in UNANNOUNCED and (self.game or event["type"] not in ("sit", "seat_bot")):
            self._announce(event["type"], seat, by, event["name"] if event["type"] == "sit" else None)
        self.changes += 1
        self.seating.apply(event, self.events, begun=self.game is not None)
        if self.game and name and name != self.seats[seat].name:
            log = len(self.game.peek_log(0))
            self.told.remember({"seat": seat, "name": name, "log": log, "chat": self.events})
        if event["type"] != "host" and host is not None and self.seating.host not in (None, host):
            self._announce("host", self.seating.host or 0)

    def _note_quitter(self, event: Arrangement) -> None:
        """One whom the host replaces has not quit: the seat's score stays theirs."""
        seat = event["seat"]
        goes = event["type"] in ("seat_bot", "vacate", "abandon") and "by" not in event
        if goes and not self.over and self.seating.has_starter(seat):
            self.quitters.append(seat)

    def _announce(self, key: str, seat: int, by: int | None = None, newcomer: str | None = None) -> None:
        by = seat if by is None else by
        key = key if by == seat else f"{key}_by"
        self.told.announce(self.events, key, self.seats[seat].name, newcomer or self.seats[by].name)


def replay(id: str, setup: Setup, events: Sequence[Event]) -> Table:
    """Raises a Refusal that names the first thing wrong with a stored table."""
    try:
        table = Table(id, setup)
    except Exception as error:
        raise damaged(setup_part(), str(error)) from error
    table.apply(events)
    return table
