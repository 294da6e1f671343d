"""A view and a result. docs/library.md says what each key means."""

from typing import Literal

from typing_extensions import TypedDict

from worldsfair.bruxelles.components import Bonus, BottomHalf
from worldsfair.core.shapes import EditionValues, Result, View

Caution = Literal["no_artwork", "only_artwork", "already_hired", "no_materials", "all_tapped"]
PlainQuestion = Literal["sell", "exhibit", "keep", "free", "jail"]
Barred = Literal["no_materials", "no_cards", "no_artwork"]


class BruxellesMarkers(TypedDict):
    architecture: int
    nobility: int
    prestige: int


class BruxellesPlayer(TypedDict):
    vp: int
    bef: int
    architecture: int
    nobility: int
    prestige: int
    hand: list[str]
    prison: list[str]
    artworks: list[str]
    materials: list[str]
    houses: list[str]
    nobles: list[str]
    tapped: list[str]
    passed: bool
    expo: bool
    markers: BruxellesMarkers
    placed: dict[str, str | None]
    sheet: dict[str, int]


class BruxellesArchitect(TypedDict):
    seat: int | None
    value: int


class BruxellesVisit(TypedDict):
    seat: int
    cards: list[str]


class BruxellesPlace(TypedDict):
    takes: int
    visits: list[BruxellesVisit]


class BruxellesPlaces(TypedDict):
    exchange: BruxellesPlace
    hall: BruxellesPlace
    park: BruxellesPlace


class BruxellesStanding(TypedDict):
    totals: list[int]
    neutral: int
    leaders: list[int]


class BruxellesBlock(TypedDict):
    spaces: list[str]
    full: bool
    leaders: list[int]


class BruxellesStandings(TypedDict):
    columns: dict[str, BruxellesStanding]
    blocks: list[BruxellesBlock]
    brussels: BruxellesStanding


class BruxellesBoard(TypedDict):
    """What lies on the table."""

    round: int
    first: int
    players: list[BruxellesPlayer]
    grid: dict[str, str | BruxellesArchitect]
    bonuses: dict[str, Bonus]
    brussels: BruxellesPlaces
    standings: BruxellesStandings


class BruxellesPayment(TypedDict):
    cards: list[str]
    vp: int


class BruxellesTurnPrompt(TypedDict):
    key: Literal["turn"]
    seat: int
    pass_bef: int
    cautions: dict[str, Caution]


class BruxellesBuildPrompt(TypedDict):
    key: Literal["build"]
    seat: int
    card: str
    materials: int
    payments: list[BruxellesPayment]


class BruxellesHirePrompt(TypedDict):
    key: Literal["hire"]
    seat: int
    card: str


class BruxellesUsePrompt(TypedDict):
    key: Literal["use"]
    seat: int
    left: int


class BruxellesChoosePrompt(TypedDict):
    key: Literal["choose"]
    seat: int
    barred: dict[str, Barred]


class BruxellesPlainPrompt(TypedDict):
    key: PlainQuestion
    seat: int


BruxellesPrompt = (
    BruxellesTurnPrompt
    | BruxellesBuildPrompt
    | BruxellesHirePrompt
    | BruxellesUsePrompt
    | BruxellesChoosePrompt
    | BruxellesPlainPrompt
)


class BruxellesPiles(TypedDict):
    artworks: list[str]
    materials: list[str]
    houses: list[str]
    nobles: list[str]


class BruxellesTracks(TypedDict):
    architecture: list[int]
    nobility: list[int]
    prestige: list[int]


class BruxellesBottomHalves(TypedDict):
    architecture: BottomHalf
    nobility: BottomHalf
    pardon: BottomHalf
    prestige: BottomHalf


class BruxellesView(View, BruxellesBoard):
    game: Literal["bruxelles"]
    prompt: BruxellesPrompt | None
    offer: list[str]
    taken: str | None
    shown: list[str]
    pool: list[str]
    piles: BruxellesPiles
    discards: BruxellesPiles
    agenda: list[dict[str, int | str]]
    tracks: BruxellesTracks
    bottom_halves: BruxellesBottomHalves
    edition: EditionValues | None


class BruxellesResult(Result):
    scores: list[int]
