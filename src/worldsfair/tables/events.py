"""What is stored of a table: its setup, and its events in order. docs/storage.md has the format.

Whatever a release has stored must open in every later one, so a key may be added here, as NotRequired, and
none may go or change its meaning.
"""

from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

from worldsfair.core.asides import Aside
from worldsfair.core.shapes import EditionValues, Lead

TABLE_FORMAT = 1

SeatKind = Literal["open", "person", "bot"]
Options = dict[str, bool | int]


class StoredSeat(TypedDict):
    kind: SeatKind
    name: NotRequired[str | None]
    level: NotRequired[str | None]
    seed: NotRequired[int | None]
    token_hash: NotRequired[str | None]


class DeckName(TypedDict):
    id: str
    name: str


class StartingPosition(TypedDict):
    """The position from which a table's game goes on."""

    moves: list[list[Any]]


class Setup(TypedDict):
    format: int
    game: str
    seats: list[StoredSeat]
    options: Options
    edition: EditionValues | None
    """Every value, so that the table outlives the edition's file."""
    language: str
    invite: str
    deck: DeckName | None
    bots_can_play: bool
    lead: NotRequired[Lead]
    clock: NotRequired[int]
    """Seconds for a turn."""
    group: NotRequired[str]
    start: NotRequired[StartingPosition]


class Timed(TypedDict):
    at: NotRequired[float]
    """Unix time, at a table with a clock. An undo's is when the turn that it returns to counts from."""


class StartEvent(Timed):
    """Open seats are taken away, and the others close up."""

    type: Literal["start"]
    options: Options
    chance: list[str]


class MoveEvent(Timed):
    type: Literal["move"]
    seat: int
    id: str | None
    """The client's own. A bot's move has none."""
    move: str
    chance: list[str]
    """The chance moves that it called for."""
    asides: NotRequired[list[Aside]]


class UndoEvent(Timed):
    type: Literal["undo"]
    seat: int
    id: str
    to: int
    """How many moves are kept."""


class ChatEvent(Timed):
    type: Literal["chat"]
    seat: int
    id: str | None
    text: str


class AdviceEvent(Timed):
    type: Literal["advice"]
    seat: int
    """The one who asked."""
    aside: Aside


class SitEvent(Timed):
    type: Literal["sit"]
    seat: int
    name: str
    token_hash: str
    id_hash: NotRequired[str]
    """Of the id with which the client may ask for this seat again."""
    player: NotRequired[str]


class ClaimEvent(Timed):
    """A seat that was taken without a player joins one."""

    type: Literal["claim"]
    seat: int
    player: str


class TimeoutEvent(Timed):
    type: Literal["timeout"]
    seat: int
    seed: int


class PrepareEvent(Timed):
    """A move that is played for the seat when its turn comes. Null takes it back."""

    type: Literal["prepare"]
    seat: int
    move: str | None


class SeatBotEvent(Timed):
    type: Literal["seat_bot"]
    seat: int
    bot: StoredSeat
    by: NotRequired[int]


class VacateEvent(Timed):
    type: Literal["vacate"]
    seat: int
    invite: str
    reserved: NotRequired[bool]
    """Whether the invite is to this seat alone. If not, it replaces the table's."""
    by: NotRequired[int]


class StandInEvent(Timed):
    type: Literal["stand_in"]
    seat: int
    level: str
    seed: int


class HostEvent(Timed):
    type: Literal["host"]
    seat: int
    acting: NotRequired[bool]
    """Whether it is only until the host comes back."""


class WarnEvent(Timed):
    type: Literal["warn"]
    seat: int
    by: int
    until: float
    """In Unix time. The seat's next move, line of chat or `answer` lifts the warning."""


class SpeakerEvent(Timed):
    type: Literal["speaker"]
    seat: int
    device: str | None


class RematchEvent(Timed):
    type: Literal["rematch"]
    seat: int
    table: str


class PlainEvent(Timed):
    type: Literal["resume", "answer", "hint", "hints_on", "hints_off", "abandon"]
    seat: int


Arrangement = (
    SitEvent
    | ClaimEvent
    | TimeoutEvent
    | PrepareEvent
    | SeatBotEvent
    | VacateEvent
    | StandInEvent
    | HostEvent
    | WarnEvent
    | SpeakerEvent
    | RematchEvent
    | PlainEvent
)
"""An event that changes the table, and not its game or its chat."""
Event = StartEvent | MoveEvent | UndoEvent | ChatEvent | AdviceEvent | Arrangement
