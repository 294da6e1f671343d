"""An edition, as arrays to look things up in.

A *bundle* is some of a player's Architect cards, as one number: each kind of card counts for its `unit`,
so that bundles add and subtract.
"""

from itertools import accumulate, product
from math import prod

from worldsfair.bruxelles.components import BOTTOM_HALVES, BRUGMANN, EXPO, MONEY, TRACKS, Bonus, sides
from worldsfair.bruxelles.edition import EDITIONS, Edition
from worldsfair.bruxelles.kernel import codes as c
from worldsfair.bruxelles.kernel.arrays import padded

PILE_NAMES = tuple(EDITIONS.standard.piles)
CARD_NAMES = (*EDITIONS.standard.pile_of, BRUGMANN, MONEY, EXPO)
BONUS_NAMES: tuple[Bonus, ...] = (*TRACKS, "pardon")


class Tables:
    def __init__(self, edition: Edition) -> None:
        self.edition = edition
        self.first_card = [c.FIRST_ARTWORK, c.FIRST_MATERIAL, c.FIRST_HOUSE, c.FIRST_NOBLE, c.BRUGMANN]
        self.pile_of = [
            PILE_NAMES.index(edition.pile_of[card]) if card in edition.pile_of else c.NOTHING
            for card in CARD_NAMES
        ]
        self.symbols = [
            sum(1 << bit for bit, name in enumerate(("brick", "steel", "wood")) if name in card)
            for card in CARD_NAMES
        ]
        self.worth = [worth for track in TRACKS for worth in edition.tracks[track]]
        self.halves = [BOTTOM_HALVES.index(edition.bottom_halves[bonus]) for bonus in BONUS_NAMES]
        self.bits = [number.bit_count() for number in range(256)]
        self.kinds = list(dict.fromkeys(edition.architects))
        limits = [edition.architects.count(kind) + 1 for kind in self.kinds]
        self.unit = padded([prod(limits[kind + 1 :]) for kind in range(len(limits))], c.KINDS)
        bundles = list(product(*map(range, limits)))
        self._describe(bundles)
        self._list_faces(bundles)
        self._list_parts(bundles)

    def bundle(self, cards: list[str]) -> int:
        return sum(self.unit[self.kinds.index(card)] for card in cards)

    def cards(self, bundle: int) -> list[str]:
        return [
            card for kind, card in enumerate(self.kinds) for _ in range(self.copies[bundle * c.KINDS + kind])
        ]

    def _describe(self, bundles: list[tuple[int, ...]]) -> None:
        self.size = padded([sum(counts) for counts in bundles], c.BUNDLES)
        copies = [count for counts in bundles for count in padded(list(counts), c.KINDS)]
        self.copies = padded(copies, c.BUNDLES * c.KINDS)
        cards = [self.cards(bundle) for bundle in range(len(bundles))]
        self.low_sum = padded([sum(min(sides(card)) for card in held) for held in cards], c.BUNDLES)
        self.high_sum = padded([sum(max(sides(card)) for card in held) for held in cards], c.BUNDLES)

    def _list_faces(self, bundles: list[tuple[int, ...]]) -> None:
        """B11: the sides in each bundle, cheapest first, and how many of them each sum of BEF pays for."""
        faces: list[int] = []
        affordable: list[int] = []
        for counts in bundles:
            held = sorted(
                (value, kind) for kind, card in enumerate(self.kinds) if counts[kind] for value in sides(card)
            )
            faces += padded([value | kind << 4 for value, kind in held], c.FACES)
            affordable += [sum(value <= bef for value, _ in held) for bef in range(c.HIGHEST_VALUE + 1)]
        self.faces = padded(faces, c.BUNDLES * c.FACES)
        self.affordable = padded(affordable, c.BUNDLES * (c.HIGHEST_VALUE + 1))

    def _list_parts(self, bundles: list[tuple[int, ...]]) -> None:
        """B18: the bundles within each bundle, by size, and where each size starts."""
        numbers = {counts: bundle for bundle, counts in enumerate(bundles)}
        parts: list[int] = []
        starts: list[int] = []
        for counts in bundles:
            by_size: list[list[int]] = [[] for _ in range(c.SIZES - 1)]
            for part in product(*[range(count + 1) for count in counts]):
                by_size[sum(part)].append(numbers[part])
            starts += accumulate(map(len, by_size), initial=len(parts))
            parts += [bundle for same_size in by_size for bundle in same_size]
        self.parts = padded(parts, c.PARTS)
        self.parts_from = padded(starts, c.BUNDLES * c.SIZES)
