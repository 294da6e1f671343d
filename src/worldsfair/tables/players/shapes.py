"""The shapes of what a player is shown of their games and groups. Times are in ISO 8601."""

from typing import Literal

from typing_extensions import TypedDict

from worldsfair.core.shapes import Result
from worldsfair.tables.events import SeatKind

Status = Literal["waiting", "playing", "finished", "abandoned"]


class SeatSummary(TypedDict):
    """`name` is null for an open seat, and for a player who has been forgotten."""

    kind: SeatKind
    name: str | None
    level: str | None
    awaited: bool
    points: int | None
    place: int | None


class TableSummary(TypedDict):
    """`cards` are some of a finished game's, by number in `deck`. A game that is `marked` counts nowhere."""

    table: str
    game: str
    status: Status
    round: int
    seats: list[SeatSummary]
    result: Result | None
    clock: int | None
    deadline: str | None
    created: str
    updated: str
    deck: str | None
    cards: list[int]
    marked: bool


class GroupName(TypedDict):
    group: str
    name: str


class OwnTable(TableSummary):
    seat: int
    your_turn: bool
    group: str | None


class Tally(TypedDict):
    games: int
    wins: int


class GameRecord(Tally):
    game: str
    best: list[int]
    """The highest scores, best first."""


class LevelRecord(Tally):
    game: str
    level: str


class FriendRecord(Tally):
    """In a game of rivals, a win is a better place than theirs. In one of partners, it is shared."""

    game: str
    name: str
    losses: int


class PlayerRecord(TypedDict):
    games: list[GameRecord]
    levels: list[LevelRecord]
    friends: list[FriendRecord]


class Me(TypedDict):
    """`next` is the `page` to ask for next, if there is one."""

    name: str
    tables: list[OwnTable]
    next: int | None
    groups: list[GroupName]
    record: PlayerRecord


class Member(TypedDict):
    member: str
    name: str
    organiser: bool
    you: bool


class GroupTable(TableSummary):
    seat: int | None
    """The caller's."""
    can_sit: bool
    deleted: bool


class Standing(Tally):
    name: str
    rating: int


class Reading(TypedDict):
    """Of the `tokens` that `reader` placed for `teller`'s stories, so many were `right`."""

    reader: str
    teller: str
    tokens: int
    right: int


class TeamRecord(Tally):
    readings: list[Reading]


class Group(TypedDict):
    """`standings` is by game. `tables` has those that are not over first, and then the newest."""

    group: str
    name: str
    invite: str
    members: list[Member]
    tables: list[GroupTable]
    next: int | None
    standings: dict[str, list[Standing] | TeamRecord]
