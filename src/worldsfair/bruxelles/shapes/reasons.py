"""The coach's reasons for a move, told apart by `key`."""

from typing import Literal

from typing_extensions import TypedDict

from worldsfair.bruxelles.components import Bonus, Place, Track


class BruxellesColumnReason(TypedDict):
    key: Literal[
        "takes_column",
        "ties_column",
        "extends_column",
        "wins_column",
        "shares_column",
        "leads_column",
        "level_in_column",
    ]
    column: str
    bonus: Bonus


class BruxellesBonusReason(TypedDict):
    key: Literal["final_bonus"]
    column: str
    vp: int


class BruxellesArmsReason(TypedDict):
    key: Literal["completes_arms"]
    count: int
    vp: int


class BruxellesCountReason(TypedDict):
    key: Literal["leads_blocks", "ties_blocks", "keeps_nobles", "keeps_materials", "exhibits", "uses_nobles"]
    count: int


class BruxellesVpReason(TypedDict):
    key: Literal["builds_house", "builds_in_park", "scores", "saves_penalty", "ends_on"]
    vp: int


class BruxellesBefReason(TypedDict):
    key: Literal["sells_artwork", "saves_upkeep", "gains_bef", "passes_first", "costs_little"]
    bef: int


class BruxellesCardReason(TypedDict):
    key: Literal[
        "gains_materials",
        "enables_house",
        "gains_colour",
        "gains_artwork",
        "shuts_out_colour",
        "regains_card",
        "gives_up_card",
        "can_hire",
        "denies_card",
        "power_again",
    ]
    card: str


class BruxellesTrackReason(TypedDict):
    key: Literal["advances"]
    track: Track
    value: int


class BruxellesDrawReason(TypedDict):
    key: Literal["draws_two"]
    action: str


class BruxellesPriceReason(TypedDict):
    key: Literal["raises_price"]
    place: Place
    count: int


class BruxellesPlainReason(TypedDict):
    key: Literal[
        "denies_house",
        "keeps_colours",
        "goes_first",
        "frees_card",
        "free_action",
        "avoids_prison",
    ]


BruxellesReason = (
    BruxellesColumnReason
    | BruxellesBonusReason
    | BruxellesArmsReason
    | BruxellesCountReason
    | BruxellesVpReason
    | BruxellesBefReason
    | BruxellesCardReason
    | BruxellesTrackReason
    | BruxellesDrawReason
    | BruxellesPriceReason
    | BruxellesPlainReason
)
