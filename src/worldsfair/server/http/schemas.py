"""The shapes of requests and answers. They make the OpenAPI document, and so the page's types."""

import unicodedata
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints

from worldsfair.core.decks import LONGEST_CAPTION

LONGEST_NAME = 40
LONGEST_MOVE = 2000
LONGEST_MESSAGE = 500


def _readable(text: str) -> str:
    if all(
        unicodedata.category(letter)[0] == "Z" or unicodedata.category(letter) in ("Cc", "Cf")
        for letter in text
    ):
        raise ValueError("It is empty")
    return text


Id = Annotated[str, StringConstraints(min_length=1, max_length=200)]
Name = Annotated[
    str, StringConstraints(strip_whitespace=True, max_length=LONGEST_NAME), AfterValidator(_readable)
]


class Body(BaseModel):
    model_config = ConfigDict(strict=True)


class NewTable(Body):
    game: Id
    seats: list[Id] = Field(max_length=100)
    options: dict[str, Any] | None = None
    deck: Id | None = None
    edition: Id | None = None
    language: Id = "en"


class Sitting(Body):
    invite: Id
    name: Name


class Start(Body):
    bots: Id | None = Field(None, description="The level of the bots that take the open seats, if any do.")


class Move(Body):
    id: Id
    version: int
    move: str = Field(max_length=LONGEST_MOVE)


class Undo(Body):
    id: Id
    version: int


class Refill(Body):
    seat: int
    by: Literal["bot", "link"]


class Switch(Body):
    on: bool


class ReviewWanted(Body):
    record: dict[str, Any]


class PositionWanted(ReviewWanted):
    at: int = 0
    seat: int | None = None


class Message(Body):
    id: Id
    say: Annotated[
        str, StringConstraints(strip_whitespace=True, max_length=LONGEST_MESSAGE), AfterValidator(_readable)
    ]


class Hello(Body):
    token: Id | None
    page: bool = False


class NewCard(Body):
    picture: Id
    caption: Annotated[str, StringConstraints(strip_whitespace=True, max_length=LONGEST_CAPTION)] = ""


class NewDeck(Body):
    name: Name
    cards: list[NewCard]


class Problem(BaseModel):
    code: str
    message: str


class Error(BaseModel):
    error: Problem


class CreatedTable(BaseModel):
    table: str
    invite: str


class TakenSeat(BaseModel):
    seat: int
    token: str


class Seat(BaseModel):
    kind: Literal["open", "person", "bot"]
    name: str | None
    level: str | None
    online: bool


class DeckName(BaseModel):
    id: str
    name: str


class HouseRule(BaseModel):
    """A value in which a game's edition differs from the standard one."""

    name: str
    value: int | str | list[int] | list[str]
    instead_of: int | str | list[int] | list[str]


class TableInfo(BaseModel):
    id: str
    game: str
    host: int | None
    deck: DeckName | None
    house_rules: list[HouseRule]
    fewest_players: int
    bots_can_play: bool
    language: str
    hints: bool | None = Field(description="Whether hints are on; null in a game without a coach.")
    abandoned: bool
    rematch: str | None = Field(description="The table that follows this one. The same tokens open it.")
    undone: int = Field(description="The version that the latest undo made, or 0.")


class Talk(BaseModel):
    read: bool
    write: bool


class ChatLine(BaseModel):
    number: int
    seat: int
    name: str
    text: str


class News(BaseModel):
    number: int
    key: str
    name: str
    by: str


class Result(BaseModel):
    winners: list[int]
    scores: list[int] | None = None
    ending: str | None = None


class State(BaseModel):
    version: int
    seat: int | None
    view: dict[str, Any] | None
    legal: list[str]
    result: Result | None
    log: list[dict[str, Any]]
    log_from: int
    table: TableInfo
    seats: list[Seat]
    talk: Talk
    chat: list[ChatLine]
    news: list[News]
    can_undo: bool


class Position(BaseModel):
    at: int
    stops: list[int] = Field(description="After how many moves a seat is to move, or the game is over.")
    view: dict[str, Any]
    legal: list[str]
    log: list[dict[str, Any]]
    result: Result | None
    house_rules: list[HouseRule]


class Link(BaseModel):
    url: str
    qr: str = Field(description="The link as a QR code, in a data: URL.")


class Invitation(BaseModel):
    invite: str
    to_sit: Link
    to_watch: Link
    own_seat: Link
    reach: Literal["machine", "network", "public"] = Field(description="From where the link opens.")
    can_let_in: bool


class DeckSummary(DeckName):
    size: int
    captioned: bool


class CardInfo(BaseModel):
    picture: str
    caption: str


class DeckInfo(DeckSummary):
    cards: list[CardInfo]


class GameInfo(BaseModel):
    name: str
    players: list[int]
    levels: list[str]
    own_bots: list[str]
    editions: list[str]
    languages: list[str]
    decks: list[DeckSummary]
    fewest_cards: dict[int, int] = Field(description="By the number of players, for a game with decks.")


class Picture(BaseModel):
    picture: str


class ModelInfo(BaseModel):
    state: Literal["missing", "downloading", "ready", "failed"]
    progress: float
    reason: str


class Prompt(BaseModel):
    prompt: str
