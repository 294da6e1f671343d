"""B14: which Material cards pay for a House, and what they score."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations


def card_range(house_number: int) -> range:
    """How many cards may pay for a player's nth House."""
    return range((house_number + 1) // 2, house_number + 1)


def can_pay(materials: Sequence[str], house_number: int) -> bool:
    return 2 * len(materials) >= house_number


def payments(materials: Sequence[str], house_number: int) -> list[tuple[str, ...]]:
    return sorted({cards for size in card_range(house_number) for cards in combinations(materials, size)})


@lru_cache(maxsize=4096)
def variety(cards: tuple[str, ...], house_number: int) -> int:
    """The most different materials among n symbols that take at least one from every card."""
    choices: set[tuple[int, frozenset[str]]] = {(0, frozenset())}
    for card in cards:
        left, right = card.split("+")
        gives = ((1, {left}), (1, {right}), (2, {left, right}))
        choices = {(used + count, kinds | more) for used, kinds in choices for count, more in gives}
    return max(len(kinds) for used, kinds in choices if used == house_number)
