"""The log's entries, told apart by `key`."""

from typing import Literal

from typing_extensions import TypedDict

from worldsfair.bruxelles.components import Bonus, BottomHalf, Pile, Place, Track
from worldsfair.bruxelles.shapes.view import BruxellesBoard, BruxellesResult, BruxellesStanding

TieBreak = Literal["prison", "tracks", "shared"]


class BruxellesRoundEntry(TypedDict):
    key: Literal["round"]
    round: int
    seat: int


class BruxellesPlaceEntry(TypedDict):
    key: Literal["place"]
    seat: int
    space: str
    architect: str
    value: int
    card: str


class BruxellesVisitEntry(TypedDict):
    key: Literal["visit"]
    seat: int
    place: Place
    cards: list[str]


class BruxellesIncomeEntry(TypedDict):
    key: Literal["pass", "income"]
    seat: int
    bef: int


class BruxellesCardEntry(TypedDict):
    key: Literal["use", "hire", "dismiss", "already_hired", "cannot_build", "free"]
    seat: int
    card: str


class BruxellesSeatEntry(TypedDict):
    key: Literal["done", "skip", "nothing_to_draw", "nothing_to_sell", "nobody_to_free"]
    seat: int


class BruxellesChooseEntry(TypedDict):
    key: Literal["choose"]
    seat: int
    action: str


class BruxellesKeepEntry(TypedDict):
    key: Literal["keep"]
    seat: int
    card: str
    discarded: list[str]


class BruxellesSellEntry(TypedDict):
    key: Literal["sell"]
    seat: int
    card: str
    bef: int


class BruxellesBuildEntry(TypedDict):
    key: Literal["build"]
    seat: int
    card: str
    paid: list[str]
    vp: int


class BruxellesExhibitEntry(TypedDict):
    key: Literal["exhibit"]
    seat: int
    card: str
    vp: int


class BruxellesJailEntry(TypedDict):
    key: Literal["jail"]
    seat: int
    card: str
    place: Place


class BruxellesTrackEntry(TypedDict):
    key: Literal["advance", "track_full"]
    seat: int
    track: Track
    value: int


class BruxellesReshuffleEntry(TypedDict):
    key: Literal["reshuffle"]
    pile: Pile


class BruxellesMajoritiesEntry(BruxellesBoard):
    key: Literal["majorities"]


class BruxellesColumnEntry(BruxellesStanding):
    key: Literal["column"]
    column: str
    bonus: Bonus


class BruxellesArmsEntry(TypedDict):
    key: Literal["arms"]
    spaces: list[str]
    leaders: list[int]
    vp: list[int]


class BruxellesArrestsEntry(TypedDict):
    key: Literal["arrests"]
    totals: list[int]
    leaders: list[int]


class BruxellesFinalScoringEntry(TypedDict):
    key: Literal["final_scoring"]


class BruxellesEndEntry(BruxellesResult):
    key: Literal["end"]
    tie_break: TieBreak | None


class BruxellesNoblesScore(TypedDict):
    key: Literal["score_nobles"]
    seat: int
    vp: int
    paid: int
    bef: int
    unpaid: list[str]


class BruxellesHousesScore(TypedDict):
    key: Literal["score_houses"]
    seat: int
    vp: int
    count: int
    each: int


class BruxellesPlainScore(TypedDict):
    key: Literal["score_materials", "score_expo"]
    seat: int
    vp: int


class BruxellesBonusScore(TypedDict):
    key: Literal["score_bonuses"]
    seat: int
    vp: int
    column: str
    bonus: Bonus
    half: BottomHalf


BruxellesScore = BruxellesNoblesScore | BruxellesHousesScore | BruxellesPlainScore | BruxellesBonusScore
BruxellesEntry = (
    BruxellesRoundEntry
    | BruxellesPlaceEntry
    | BruxellesVisitEntry
    | BruxellesIncomeEntry
    | BruxellesCardEntry
    | BruxellesSeatEntry
    | BruxellesChooseEntry
    | BruxellesKeepEntry
    | BruxellesSellEntry
    | BruxellesBuildEntry
    | BruxellesExhibitEntry
    | BruxellesJailEntry
    | BruxellesTrackEntry
    | BruxellesReshuffleEntry
    | BruxellesMajoritiesEntry
    | BruxellesColumnEntry
    | BruxellesArmsEntry
    | BruxellesArrestsEntry
    | BruxellesFinalScoringEntry
    | BruxellesEndEntry
    | BruxellesScore
)
