"""The interface that every game offers, and the bookkeeping that they share."""

import copy
import random
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, Final, Generic, Literal, NamedTuple, Self

from typing_extensions import TypeVar

from worldsfair.core.checks import brief, is_whole
from worldsfair.core.errors import IllegalMove, UserError
from worldsfair.core.messages import Message
from worldsfair.core.shapes import EditionValues, Record, Result
from worldsfair.core.shapes import Entry as Entry
from worldsfair.core.shapes import View as View

CHANCE: Final = "chance"
RECORD_FORMAT = 1

Mover = int | Literal["chance"]

V_co = TypeVar("V_co", bound=View, default=View, covariant=True)
E_co = TypeVar("E_co", bound=Entry, default=Entry, covariant=True)
R_co = TypeVar("R_co", bound=Result, default=Result, covariant=True)


class Talk(NamedTuple):
    """What the rules let a seat do with the table's chat just now."""

    read: bool = True
    write: bool = True
    since: int = 0
    """What was said before this many moves had been played is hidden."""


FREE_TALK = Talk()


class Game(ABC, Generic[V_co, E_co, R_co]):
    """Its parameters are the shapes of its views, log entries and result."""

    name: ClassVar[str]

    def __init__(self, players: int, options: dict[str, bool | int], edition: EditionValues | None) -> None:
        self.players = players
        self._options = options
        self._edition = edition
        self._moves: list[tuple[Mover, str]] = []

    @abstractmethod
    def to_act(self) -> list[int]:
        """The seats that may move now, ascending. Empty at a chance move and at the end."""

    @abstractmethod
    def chance_outcomes(self) -> list[tuple[str, int]]:
        """Each move that chance may make now, with its number of copies."""

    @abstractmethod
    def result(self) -> R_co | None:
        """Who won, or None while the game goes on."""

    @abstractmethod
    def _legal(self, seat: int) -> list[str]:
        """The moves of a seat that is to act."""

    @abstractmethod
    def _play(self, mover: Mover, move: str) -> None:
        """Plays the move, or raises IllegalMove before changing anything."""

    @abstractmethod
    def _view(self, seat: int | None) -> V_co: ...

    @abstractmethod
    def _entries(self) -> Sequence[E_co]: ...

    @abstractmethod
    def _detach(self) -> None:
        """Gives a shallow copy a state of its own."""

    def legal_moves(self, seat: int | None) -> list[str]:
        self._check_seat(seat)
        return self._legal(seat) if seat is not None and seat in self.to_act() else []

    def move_shapes(self, seat: int | None) -> list[str]:
        """The legal moves, with a move of very many spellings given once, by its first word."""
        return self.legal_moves(seat)

    def play(self, seat: Mover, move: str) -> None:
        if not (self._is_seat(seat) or seat == CHANCE):
            raise IllegalMove(self._no_seat(seat))
        if not isinstance(move, str):
            raise IllegalMove(
                Message("move_not_text", "A move is a piece of text, not {given}.", given=brief(move))
            )
        if self.result() is not None:
            raise IllegalMove(Message("game_over", "The game is over."))
        self._play(seat, move)
        self._moves.append((seat, move))

    def resolve_chance(self, rng: random.Random) -> None:
        """Plays chance moves until a seat must act or the game ends."""
        while outcomes := self.chance_outcomes():
            moves, weights = zip(*outcomes, strict=True)
            self.play(CHANCE, rng.choices(moves, weights)[0])

    def view(self, seat: int | None) -> V_co:
        """All that this seat may know, and nothing else. None is a spectator."""
        self._check_seat(seat)
        return self._view(seat)

    def peek_view(self, seat: int | None) -> V_co:
        """The view, for a caller that changes none of its parts and is done with them by the next move."""
        return self.view(seat)

    def log(self, since: int = 0) -> list[E_co]:
        """What has happened, from entry `since` on. It holds only what everyone may know for good."""
        return copy.deepcopy(self.peek_log(since))

    def peek_log(self, since: int) -> list[E_co]:
        """The log's own entries, for a caller that changes none of them."""
        return list(self._entries()[since:])

    def awaited(self) -> list[int]:
        """Of the seats that may move, those that the game cannot go on without."""
        return self.to_act()

    def talk(self, seat: int | None) -> Talk:
        return FREE_TALK

    def still_holds(self, move: str, seen: int, by_person: bool) -> bool:
        """Whether a move chosen when `seen` moves had been played means the same now that there are more."""
        return False

    def reveals(self, move: str) -> bool:
        """Whether this move, just played, showed someone something, so that it cannot be taken back."""
        return False

    def is_formality(self, move: str) -> bool:
        """Whether a move is nothing to watch, so that a bot need not pause over it."""
        return False

    def occasions(self) -> int:
        """How many turns of fortune there have been that a bot might react to."""
        return 0

    def turn_goes_on(self, seat: int) -> bool:
        """Whether a turn that the seat had begun has outlasted the latest move."""
        return False

    def may_prepare(self, seat: int, move: str) -> bool:
        """Whether the seat's turn is coming, and this move is sure to be legal then."""
        return False

    def points(self) -> list[int]:
        """How each seat stands, in a game that has such a number."""
        return []

    def places(self) -> list[int]:
        """Once the game is over: each seat's, from 1."""
        result = self.result()
        return [1 if result and seat in result["winners"] else 2 for seat in range(self.players)]

    def readings(self) -> list[tuple[int, int, bool]]:
        """Each guess that one seat made about another: who, about whom, and whether it was right."""
        return []

    def keepsakes(self) -> list[int]:
        """Once the game is over: some cards of its deck to remember it by."""
        return []

    def opens_turn(self, move: str) -> bool:
        """Whether a seat's move begins a turn, rather than following from one."""
        return True

    @property
    def moves_played(self) -> int:
        return len(self._moves)

    def moves(self, since: int = 0) -> list[list[Any]]:
        """The record's moves. Like the record, they hold every secret."""
        return [[mover, move] for mover, move in self._moves[since:]]

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__)
        twin._moves = self._moves.copy()
        twin._detach()
        return twin

    def record(self) -> Record:
        record: Record = {
            "format": RECORD_FORMAT,
            "game": self.name,
            "players": self.players,
            "options": dict(self._options),
            "moves": self.moves(),
        }
        if self._edition is not None:
            record["edition"] = copy.deepcopy(self._edition)
        return record

    def _is_seat(self, seat: object) -> bool:
        return is_whole(seat) and 0 <= seat < self.players

    def _check_seat(self, seat: object) -> None:
        if seat is not None and not self._is_seat(seat):
            raise UserError(self._no_seat(seat))

    def _no_seat(self, seat: object) -> Message:
        return Message(
            "seat_not_in_game",
            "There is no seat {seat} in a game of {players}.",
            seat=brief(seat),
            players=self.players,
        )
