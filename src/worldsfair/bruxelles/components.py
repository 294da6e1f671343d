"""What is the same in every edition."""

from functools import cache
from typing import Literal

Place = Literal["exchange", "hall", "park"]
Track = Literal["architecture", "nobility", "prestige"]
Bonus = Literal["architecture", "nobility", "pardon", "prestige"]
BottomHalf = Literal["houses", "nobles", "artworks", "money"]
Pile = Literal["artworks", "materials", "houses", "nobles"]

ROUNDS = 4
COLUMNS = "abcd"
PLACES: tuple[Place, ...] = ("exchange", "hall", "park")
TRACKS: tuple[Track, ...] = ("architecture", "nobility", "prestige")
BONUSES: tuple[Bonus, ...] = ("architecture", "nobility", "pardon", "prestige")
BOTTOM_HALVES: tuple[BottomHalf, ...] = ("houses", "nobles", "artworks", "money")

# B1, in the order of B9
PILE_SIZES: dict[Pile, int] = {"artworks": 12, "materials": 12, "houses": 16, "nobles": 15}
MONEY = "money"
EXPO = "expo"
BRUGMANN = "brugmann"

NEUTRAL_SPACES = ("a3", "d3")  # B7
NEUTRAL_VALUE = 2

STARTING_BEF = 4  # B6
SALE_BEF = 3  # B13
EXHIBIT_VP = 2  # B16
BRUGMANN_BEF = 4  # B17
EXCHANGE_BEF = 5  # B19
FIRST_PASS_BEF = 3  # B22
LATER_PASS_BEF = 1
NOBLE_UPKEEP_BEF = 2  # B26
UNPAID_NOBLE_VP = -3
EXPO_VP = 2


def rows(players: int) -> int:
    return 4 if players == 4 else 3  # B7, and the k of B9


@cache
def spaces(players: int) -> tuple[str, ...]:
    """In reading order."""
    return tuple(f"{column}{row}" for row in range(1, rows(players) + 1) for column in COLUMNS)


@cache
def blocks(players: int) -> tuple[tuple[str, str, str, str], ...]:
    """Each 2×2 block, in the reading order of its first space."""
    return tuple(
        (f"{left}{row}", f"{right}{row}", f"{left}{row + 1}", f"{right}{row + 1}")
        for row in range(1, rows(players))
        for left, right in ("ab", "bc", "cd")
    )


def sides(architect: str) -> list[int]:
    return sorted({int(side) for side in architect.split("/")})
