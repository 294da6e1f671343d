"""A position, as plain data. A half-finished turn is the steps left on the agenda."""

from __future__ import annotations

from bisect import insort
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import ClassVar, NamedTuple

from worldsfair.bruxelles.components import (
    BRUGMANN,
    PLACES,
    STARTING_BEF,
    TRACKS,
    Bonus,
    Pile,
    Place,
    Track,
)
from worldsfair.bruxelles.edition import Edition
from worldsfair.bruxelles.shapes.log import BruxellesEntry

CLOCKWISE = {
    count: [tuple((start + offset) % count for offset in range(count)) for start in range(count)]
    for count in (2, 3, 4)
}


class Architect(NamedTuple):
    """An Architect card on the grid. A neutral one has no seat."""

    seat: int | None
    value: int
    card: str | None


class Visit(NamedTuple):
    seat: int
    cards: tuple[str, ...]


@dataclass(slots=True)
class Player:
    """Lists of cards are kept sorted."""

    bef: int
    hand: list[str]
    prison: list[str]
    vp: int = 0
    markers: dict[Track, int] = field(default_factory=lambda: dict.fromkeys(TRACKS, 0))
    artworks: list[str] = field(default_factory=list)
    materials: list[str] = field(default_factory=list)
    houses: list[str] = field(default_factory=list)
    nobles: list[str] = field(default_factory=lambda: [BRUGMANN])
    tapped: list[str] = field(default_factory=list)
    passed: bool = False
    expo: bool = False
    sheet: dict[str, int] = field(default_factory=dict)
    """Where the VP came from."""

    def score(self, source: str, vp: int) -> None:
        self.vp += vp
        self.sheet[source] = self.sheet.get(source, 0) + vp

    def copy(self) -> Player:
        return Player(
            self.bef,
            self.hand.copy(),
            self.prison.copy(),
            self.vp,
            self.markers.copy(),
            self.artworks.copy(),
            self.materials.copy(),
            self.houses.copy(),
            self.nobles.copy(),
            self.tapped.copy(),
            self.passed,
            self.expo,
            self.sheet.copy(),
        )


STEPS: dict[str, type[Step]] = {}
"""By name, so that a position can be rebuilt from a view."""


@dataclass(frozen=True)
class Step:
    """Something that must happen. One that offers no move happens by itself."""

    name: ClassVar[str]

    def __init_subclass__(cls) -> None:
        if "name" in cls.__dict__:
            STEPS[cls.name] = cls

    def moves(self, state: State) -> Sequence[str]:
        """The moves that answer this step. A seat's come once each, and chance's once for each copy."""
        return ()

    def play(self, state: State, words: list[str]) -> None:
        """Carries out one of `moves`."""
        raise NotImplementedError

    def run(self, state: State) -> None:
        """What happens when there is no move to ask for."""


@dataclass(slots=True)
class State:
    edition: Edition
    players: list[Player]
    first: int
    piles: dict[Pile, list[str]]
    """What each draw pile holds, sorted: no state knows a pile's order."""
    discards: dict[Pile, list[str]]
    round: int = 1
    grid: dict[str, str | Architect] = field(default_factory=dict)
    bonuses: dict[str, Bonus] = field(default_factory=dict)
    visits: dict[Place, list[Visit]] = field(default_factory=lambda: {place: [] for place in PLACES})
    pool: list[str] = field(default_factory=list)
    offer: list[str] = field(default_factory=list)
    """Cards drawn and awaiting `keep`."""
    taken: str | None = None
    """The House or Noble that the player has taken and not yet kept or discarded."""
    shown: list[str] = field(default_factory=list)
    """The Artworks of the Exhibition under way."""
    agenda: list[Step] = field(default_factory=list)
    """What must still happen, the next thing last. Empty once the game is over."""
    log: list[BruxellesEntry | State] = field(default_factory=list)
    """A State stands for the `majorities` entry that describes it."""

    @classmethod
    def set_up(cls, players: int, first: int, edition: Edition) -> State:  # B6
        prison = edition.prison_with_two if players == 2 else edition.prison
        hand = list(edition.architects)
        for card in prison:
            hand.remove(card)
        return cls(
            edition=edition,
            players=[
                Player(STARTING_BEF + (seat - first) % players, hand.copy(), list(prison))
                for seat in range(players)
            ],
            first=first,
            piles={
                pile: sorted(card for card, count in copies.items() for _ in range(count))
                for pile, copies in edition.piles.items()
            },
            discards={pile: [] for pile in edition.piles},
        )

    def copy(self) -> State:
        return State(
            edition=self.edition,
            first=self.first,
            round=self.round,
            taken=self.taken,
            players=[player.copy() for player in self.players],
            piles={pile: cards.copy() for pile, cards in self.piles.items()},
            discards={pile: cards.copy() for pile, cards in self.discards.items()},
            grid=self.grid.copy(),
            bonuses=self.bonuses.copy(),
            visits={place: visits.copy() for place, visits in self.visits.items()},
            pool=self.pool.copy(),
            offer=self.offer.copy(),
            shown=self.shown.copy(),
            agenda=self.agenda.copy(),
            log=self.log.copy(),
        )

    def then(self, *steps: Step) -> None:
        """These steps come next, in this order, before all that was already due."""
        self.agenda += steps[::-1]

    def note(self, entry: BruxellesEntry) -> None:
        self.log.append(entry)

    def clockwise(self, start: int) -> Sequence[int]:
        return CLOCKWISE[len(self.players)][start]

    def track_value(self, seat: int, track: Track) -> int:
        return self.edition.tracks[track][self.players[seat].markers[track]]

    def advance(self, seat: int, track: Track) -> None:
        markers = self.players[seat].markers
        moved = markers[track] < len(self.edition.tracks[track]) - 1  # B3
        markers[track] += moved
        self.note(
            {
                "key": "advance" if moved else "track_full",
                "seat": seat,
                "track": track,
                "value": self.track_value(seat, track),
            }
        )

    def discard(self, card: str) -> None:
        """Money and the Expo card have no pile: they are set aside."""
        if pile := self.edition.pile_of.get(card):
            insort(self.discards[pile], card)

    def can_draw(self, pile: Pile) -> bool:
        return bool(self.piles[pile] or self.discards[pile])

    def cards_in_brussels(self, seat: int) -> list[str]:
        return sorted(
            [card for visits in self.visits.values() for v in visits if v.seat == seat for card in v.cards]
        )
