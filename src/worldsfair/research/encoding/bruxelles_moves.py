"""Every move that an edition of Bruxelles could ever allow, each with a number."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import product

from worldsfair.bruxelles.brussels import PARK_PILES
from worldsfair.bruxelles.components import BONUSES, BRUGMANN, EXPO, MONEY, PLACES, sides, spaces
from worldsfair.bruxelles.edition import Edition


def seat_moves(edition: Edition) -> tuple[str, ...]:
    """The same for any number of players."""
    architects, piles = Counter(edition.architects), edition.piles
    faces = [f"{card} {value}" for card in architects for value in sides(card)]
    return (
        "pass",
        *(f"place {space} {face}" for space in spaces(4) for face in faces),
        *(f"visit {place} {cards}" for place in PLACES for cards in _handfuls(architects)),
        *(f"{verb} {card}" for verb in ("sell", "exhibit") for card in piles["artworks"]),
        "hire",
        "dismiss",
        *(f"keep {card}" for card in edition.pile_of),
        *(f"{verb} {card}" for verb in ("free", "jail") for card in architects),
        *(f"use {noble}" for noble in (*piles["nobles"], BRUGMANN)),
        "done",
        *(f"choose {action}" for action in (*PARK_PILES, "sale")),
        "skip",
        *(f"build {cards}" for cards in _handfuls(piles["materials"])),
    )


def chance_moves(edition: Edition) -> tuple[str, ...]:
    return (
        *(f"draw {card}" for card in edition.pile_of),
        *(f"deal {card}" for card in (*edition.pile_of, MONEY, EXPO)),
        *(f"bonus {card}" for card in BONUSES),
    )


def _handfuls(copies: Mapping[str, int]) -> Iterator[str]:
    """Each choice of one card or more, the smallest first."""
    choices = [
        sorted(Counter(dict(zip(copies, counts, strict=True))).elements())
        for counts in product(*(range(count + 1) for count in copies.values()))
    ]
    return (" ".join(cards) for cards in sorted(choices, key=lambda cards: (len(cards), cards)) if cards)
