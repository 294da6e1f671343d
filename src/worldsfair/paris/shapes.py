"""The shapes of a view, a result and the log's entries. docs/library.md says what each key means."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from worldsfair.core.asides import Aside
from worldsfair.core.shapes import Result, View

UsableItem = Literal["map", "binoculars", "trap", "duck", "cube", "simon"]
Item = Literal[UsableItem, "vortex"]
Ending = Literal["rings", "escaped", "caught"]
PhaseName = Literal[
    "setup",
    "narration",
    "new_cards",
    "pairing",
    "investigation",
    "show",
    "swap",
    "item",
    "become",
    "redraw",
    "hunt",
    "over",
]


class ParisPlayer(TypedDict):
    row: int
    captured: bool
    cards: list[int] | None
    told: list[str] | None
    told_about: list[int | None] | None


class ParisClue(TypedDict):
    slot: int
    x: int | None
    y: int | None


class ParisFinding(TypedDict):
    item: UsableItem
    by: int
    seat: int | None
    slot: int | None
    other: int | None
    right: int | None
    marks: list[int | None]


class ParisReveal(TypedDict):
    round: int
    main: int
    slots: list[int | None]
    pairing: list[int]
    marks: list[int | None]
    resolved: int


class ParisBoard(TypedDict):
    start: int
    rings: list[int]
    item: int
    redraws: list[int]
    hunts: list[int]


class ParisScore(TypedDict):
    """Tokens that the seat `placed`, and how many were `right`; rounds `told`, and how many `followed`."""

    placed: int
    right: int
    told: int
    followed: int


class ParisView(View):
    game: Literal["paris"]
    phase: PhaseName
    to_tell: list[int]
    players: list[ParisPlayer]
    main: int
    final: bool
    beast: int
    rings: int
    item: Item | None
    slots: list[int]
    marks: list[int | None]
    placed_by: list[int | None]
    agreed: list[int]
    pairing: list[int] | None
    clues: list[ParisClue]
    finding: ParisFinding | None
    reveal: ParisReveal | None
    draw_pile: int
    discards: list[int] | None
    hunt_tokens: dict[str, int]
    board: ParisBoard
    scores: list[ParisScore]


class ParisAside(Aside):
    """The bot `by` would put `seat`'s token on `slot`, or says why it paired the two."""

    kind: Literal["advice", "why"]
    seat: int
    slot: int
    chance: NotRequired[float]
    """For advice: that the bot is right, as it sees it."""
    from_model: NotRequired[bool]
    """Whether the operator's language model wrote the reason."""


class ParisResult(Result):
    ending: Ending


class ParisRoundEntry(TypedDict):
    key: Literal["round", "final_scene"]
    round: int
    seat: int


class ParisSeatEntry(TypedDict):
    key: Literal["tell", "pair", "agree", "leave"]
    seat: int


class ParisCountEntry(TypedDict):
    key: Literal["new_cards", "clues", "ring"]
    seat: int
    count: int


class ParisMarkEntry(TypedDict):
    key: Literal["mark"]
    seat: int
    owner: int
    slot: int


class ParisUseEntry(TypedDict):
    key: Literal["map", "binoculars", "trap", "duck", "cube", "simon"]
    seat: int
    owner: int | None
    slot: int | None
    right: int | None


class ParisShowEntry(TypedDict):
    key: Literal["show"]
    seat: int
    slot: int


class ParisSwapEntry(TypedDict):
    key: Literal["swap"]
    seat: int
    slot: int | None
    other: int


class ParisRevealEntry(TypedDict):
    key: Literal["reveal"]
    round: int
    right: list[int]
    count: int


class ParisClimbEntry(TypedDict):
    key: Literal["climb"]
    seat: int
    row: int


class ParisItemEntry(TypedDict):
    key: Literal["item", "become"]
    seat: int
    item: Item


class ParisTrapEntry(TypedDict):
    key: Literal["trapped", "trap_missed"]
    slot: int | None


class ParisBeastEntry(TypedDict):
    key: Literal["beast"]
    row: int


class ParisSeatsEntry(TypedDict):
    key: Literal["captured", "redraw"]
    seats: list[int]


class ParisHuntEntry(TypedDict):
    key: Literal["hunt"]
    face: str


class ParisReshuffleEntry(TypedDict):
    key: Literal["reshuffle"]


class ParisEndEntry(TypedDict):
    key: Literal["end"]
    ending: Ending


ParisEntry = (
    ParisRoundEntry
    | ParisSeatEntry
    | ParisCountEntry
    | ParisMarkEntry
    | ParisUseEntry
    | ParisShowEntry
    | ParisSwapEntry
    | ParisRevealEntry
    | ParisClimbEntry
    | ParisItemEntry
    | ParisTrapEntry
    | ParisBeastEntry
    | ParisSeatsEntry
    | ParisHuntEntry
    | ParisReshuffleEntry
    | ParisEndEntry
)
