"""The shapes of what a table shows. They reach the OpenAPI document, and from there the page's types."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from worldsfair.core.asides import Aside
from worldsfair.core.coach import Forecast
from worldsfair.core.shapes import Entry, Lead, Record, Result, View
from worldsfair.tables.events import DeckName, SeatKind


class SeatInfo(TypedDict):
    kind: SeatKind
    name: str | None
    level: str | None
    online: bool


class HouseRule(TypedDict):
    """A value in which a game's edition differs from the standard one."""

    name: str
    value: int | str | list[int] | list[str]
    instead_of: int | str | list[int] | list[str]


class FormerName(TypedDict):
    """Who had a seat for the log's entries before index `log`, and the chat's lines before number `chat`."""

    seat: int
    name: str
    log: int
    chat: int


class SeatWarning(TypedDict):
    """Unless they answer, this player may be replaced from `until`, which is in ISO 8601."""

    seat: int
    until: str


class TableInfo(TypedDict):
    """`hints` is null in a game without a coach. `undone` is the version that the latest undo made, or 0.

    `speaker` names the one device that reads bots' words aloud. `clock` is the seconds for a turn, `deadline`
    is in ISO 8601, and `late` has the seats whose turn a bot is finishing. A table that is `marked` began
    from a position, and counts in no standings. `unhurried` has the seats whose players a long clock keeps
    from being warned or replaced.
    """

    id: str
    game: str
    host: int | None
    deck: DeckName | None
    house_rules: list[HouseRule]
    fewest_players: int
    bots_can_play: bool
    language: str
    lead: Lead
    hints: bool | None
    abandoned: bool
    rematch: str | None
    undone: int
    former_names: list[FormerName]
    warnings: list[SeatWarning]
    speaker: str | None
    clock: int | None
    deadline: str | None
    late: list[int]
    marked: bool
    unhurried: list[int]


class TalkRights(TypedDict):
    read: bool
    write: bool


class ChatLine(TypedDict):
    """In a bot's line, `{seat:N}` stands for a seat's name. `round` is 0 before the start."""

    number: int
    seat: int
    name: str
    text: str
    by_bot: bool
    round: int


class News(TypedDict):
    """What the whole table is told, besides moves."""

    number: int
    key: str
    name: str
    by: str


class StateHead(TypedDict):
    version: int
    seat: int | None
    legal: list[str]
    result: Result | None
    can_undo: bool
    prepared: str | None
    can_ask_advice: bool
    advice: list[Aside]
    asides: list[Aside]
    talk: TalkRights
    chat: list[ChatLine]
    table: TableInfo
    seats: list[SeatInfo]
    news: list[News]


class State(StateHead):
    view: View | None
    log: list[Entry]
    log_from: int


class StateMessage(State):
    type: Literal["state"]


class PatchMessage(TypedDict):
    """What has changed since the socket's last state. docs/api.md says how to apply it."""

    type: Literal["patch"]
    patch: dict[str, object]


class Position(TypedDict):
    """`stops` lists after how many moves a seat is to move, or the game is over."""

    at: int
    stops: list[int]
    view: View
    legal: list[str]
    log: list[Entry]
    result: Result | None
    house_rules: list[HouseRule]
    forecast: Forecast | None


class TableRecord(Record):
    names: list[str | None]
    deck: NotRequired[DeckName]
    start: NotRequired[int]
    """How many of its moves led to the position that its table began from."""


class Surroundings(TypedDict):
    """What a table adds to each view that it gives a bot."""

    people: list[int]
    language: str
    lead: Lead
    names: list[str | None]
