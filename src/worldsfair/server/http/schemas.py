"""The shapes of requests and answers. They make the OpenAPI document, and so the page's types."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints
from pydantic_core import PydanticCustomError
from typing_extensions import TypedDict

from worldsfair.core.coach import Advice, Judgement, Review
from worldsfair.core.decks import LONGEST_CAPTION, MOST_CARDS, too_many_cards
from worldsfair.core.shapes import Entry, Lead
from worldsfair.tables.chat import LONGEST_LINE, LONGEST_MOVE, LONGEST_NAME, is_readable
from worldsfair.tables.clock import LONGEST, SHORTEST
from worldsfair.tables.errors import Refusal

SHORTEST_SEAT_ID = 22


def _readable(text: str) -> str:
    if not is_readable(text):
        raise PydanticCustomError("unreadable", "It is empty")
    return text


Id = Annotated[str, StringConstraints(min_length=1, max_length=200)]
Name = Annotated[
    str, StringConstraints(strip_whitespace=True, max_length=LONGEST_NAME), AfterValidator(_readable)
]


class Body(BaseModel):
    model_config = ConfigDict(strict=True)


class Moment(Body):
    record: dict[str, Any]
    at: int = Field(description="After how many of its moves.")


class NewTable(Body):
    game: Id
    seats: list[Id] = Field(max_length=100)
    options: dict[str, Any] | None = None
    deck: Id | None = None
    edition: Id | None = None
    language: Id = "en"
    lead: Lead = "bots"
    clock: int | None = Field(None, ge=SHORTEST, le=LONGEST, description="Seconds for a turn.")
    group: Id | None = Field(None, description="It needs a member's key as the bearer token.")
    start: Moment | None = Field(None, description="A position to go on from. The table is marked.")


class Sitting(Body):
    invite: Id | None = Field(None, description="A member of the table's group needs none.")
    name: Name | None = Field(None, description="A player's own, unless it is given.")
    player: Id | None = Field(None, description="A player's key.")
    seat: int | None = Field(None, description="One open seat to ask for.")
    id: str | None = Field(
        None,
        min_length=SHORTEST_SEAT_ID,
        max_length=200,
        description="Random, and secret. The same id again gives the same seat and token.",
    )


class Claim(Body):
    player: Id


class Prepared(Body):
    round: int
    move: str | None = Field(max_length=LONGEST_MOVE)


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


class Warn(Body):
    seat: int


class AdviceWanted(Body):
    seat: int | None = Field(None, description="To ask about that seat's story.")


class Speaker(Body):
    device: Id | None = Field(description="A name that the device has made up for itself, or null for none.")


class NewScreen(Body):
    # The length is not in the pattern, where 200 repeats of \w would compile to 20 MB.
    speaker: str | None = Field(
        None,
        max_length=200,
        pattern=r"^[\w-]+$",
        description="The television's name for itself, if it can read aloud.",
    )


class TypedCode(Body):
    code: Id


class Switch(Body):
    on: bool


class ReviewWanted(Body):
    record: dict[str, Any]
    lessons: bool = False


class TriedMove(Moment):
    move: str = Field(max_length=LONGEST_MOVE)
    better: str | None = Field(None, max_length=LONGEST_MOVE, description="A review's, to compare it with.")


class PositionWanted(Body):
    record: dict[str, Any]
    at: int = 0
    seat: int | None = None


class Say(Body):
    id: Id
    say: Annotated[
        str, StringConstraints(strip_whitespace=True, max_length=LONGEST_LINE), AfterValidator(_readable)
    ]


class NewCard(Body):
    picture: Id
    caption: Annotated[str, StringConstraints(strip_whitespace=True, max_length=LONGEST_CAPTION)] = ""


def _counted(cards: object) -> object:
    """Before any of them is looked at."""
    if isinstance(cards, list) and len(cards) > MOST_CARDS:
        raise Refusal("invalid", too_many_cards(len(cards)))
    return cards


class NewDeck(Body):
    name: Name
    cards: Annotated[list[NewCard], Field(max_length=MOST_CARDS), BeforeValidator(_counted)]
    secret: str | None = Field(
        None,
        pattern=r"^[A-Za-z0-9_-]{22,200}$",
        description="Random. With the same secret, the same deck sent twice is one upload.",
    )


class CreatedTable(BaseModel):
    table: str
    invite: str


class TakenSeat(BaseModel):
    seat: int
    token: str


class Reason(Entry):
    """Stands for the reasons of every game's coach."""


class Hint(TypedDict):
    version: int
    advice: list[Advice[Reason]]


GameReview = Review[Reason]
MoveJudgement = Judgement[Reason]


class Link(BaseModel):
    url: str
    qr: str = Field(description="The link as a QR code, in a data: URL.")


class SeatInvite(BaseModel):
    seat: int
    invite: str
    to_sit: Link


class Invitation(BaseModel):
    invite: str = Field(description="The newest.")
    to_sit: Link
    open_seats: list[SeatInvite]
    to_watch: Link
    own_seat: Link
    television: str = Field(description="The address at which a television shows its code.")
    reach: Literal["machine", "network", "public"] = Field(description="From where the link opens.")
    can_let_in: bool
    ranked: bool = Field(
        description="Whether the caller would come last in a group's standings by giving up."
    )


class ScreenCode(BaseModel):
    code: str
    secret: str
    seconds: float


class ScreenTable(BaseModel):
    table: str | None = Field(description="Null until a player has typed the code.")
    to_sit: Link | None = Field(description="The invite, until the game begins.")


class DeckSummary(BaseModel):
    id: str
    name: str
    size: int
    captioned: bool


class CardInfo(BaseModel):
    picture: str
    caption: str


class DeckInfo(DeckSummary):
    cards: list[CardInfo]


class UploadedDeck(DeckInfo):
    secret: str = Field(description="As a bearer token, it removes the deck. It is given only this once.")


class GameInfo(BaseModel):
    name: str
    players: list[int]
    levels: list[str]
    ladder: list[str] = Field(description="More levels, weakest first, for a game that has a ladder.")
    out_of_reach: list[str] = Field(description="Those of the ladder that this server is too slow for.")
    puzzles: bool
    own_bots: list[str]
    editions: list[str]
    languages: list[str]
    decks: list[DeckSummary]
    fewest_cards: dict[int, int] = Field(description="By the number of players, for a game with decks.")
    language_model: str | None = Field(description="The operator's, if stories and photos go to one.")


class Caption(BaseModel):
    caption: str


class Picture(BaseModel):
    picture: str


class ModelInfo(BaseModel):
    state: Literal["missing", "downloading", "ready", "failed"]
    progress: float
    reason: str


class Prompt(BaseModel):
    prompt: str
