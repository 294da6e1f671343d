"""A position, as plain data."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from worldsfair.paris.edition import Edition
from worldsfair.paris.shapes import Ending, Item, ParisEntry, UsableItem


class Phase(StrEnum):
    """What the game is waiting for."""

    SETUP = "setup"  # chance: the first cards (P4)
    NARRATION = "narration"
    NEW_CARDS = "new_cards"  # chance (P6)
    PAIRING = "pairing"
    INVESTIGATION = "investigation"
    SHOW = "show"  # the Main Investigator answers the Binoculars
    SWAP = "swap"  # the Main Investigator answers the Cube
    ITEM = "item"  # chance (P11)
    BECOME = "become"
    REDRAW = "redraw"  # chance (P12)
    HUNT = "hunt"  # chance (P12)
    OVER = "over"


class Narration(NamedTuple):
    card: int
    text: str


class Clue(NamedTuple):
    """A Ring on a new card, on a detail if it has a position."""

    slot: int
    x: int | None = None
    y: int | None = None


class Finding(NamedTuple):
    """An Item used this round: by whom, on what, and what it told."""

    item: UsableItem
    by: int
    seat: int | None = None
    slot: int | None = None
    other: int | None = None
    right: int | None = None
    marks: tuple[int | None, ...] = ()
    """Where the tokens lay when it was used."""


class Reveal(NamedTuple):
    """How a round was resolved."""

    round: int
    main: int
    slots: tuple[int, ...]
    pairing: tuple[int, ...]
    marks: tuple[int | None, ...]
    resolved: int
    """How many slots were resolved: the last Ring stops it short (P11)."""


class Guess(NamedTuple):
    """A token as it was turned over."""

    seat: int
    by: int | None
    right: bool


@dataclass(slots=True)
class Player:
    row: int = 0
    captured: bool = False
    cards: tuple[int, ...] = ()
    story: tuple[Narration, ...] = ()


@dataclass(slots=True)
class State:
    edition: Edition
    players: list[Player]
    main: int
    beast: int
    pile: list[int]
    """What the draw pile holds, sorted: no state knows its order."""
    hunt_tokens: dict[str, int]
    phase: Phase = Phase.SETUP
    waiting: list[int] = field(default_factory=list)
    """The seats that have yet to draw or narrate in this phase, the next one first."""
    round: int = 1
    final: bool = False
    discards: list[int] = field(default_factory=list)
    item: Item | None = None
    item_finder: int | None = None
    """The seat that reached the Item, until it is in the chest for good."""
    slots: list[int] = field(default_factory=list)
    pairing: tuple[int, ...] | None = None
    clues: list[Clue] = field(default_factory=list)
    marks: list[int | None] = field(default_factory=list)
    placed_by: list[int | None] = field(default_factory=list)
    agreed: list[int] = field(default_factory=list)
    finding: Finding | None = None
    reveal: Reveal | None = None
    guesses: tuple[Guess, ...] = ()
    ending: Ending | None = None
    log: list[ParisEntry] = field(default_factory=list)

    def copy(self) -> State:
        return replace(
            self,
            players=[replace(player) for player in self.players],
            pile=self.pile.copy(),
            hunt_tokens=self.hunt_tokens.copy(),
            waiting=self.waiting.copy(),
            discards=self.discards.copy(),
            slots=self.slots.copy(),
            clues=self.clues.copy(),
            marks=self.marks.copy(),
            placed_by=self.placed_by.copy(),
            agreed=self.agreed.copy(),
            log=self.log.copy(),
        )

    def note(self, entry: ParisEntry) -> None:
        """The log is public for good, so it never names a card or quotes a story: P14 may hide them."""
        self.log.append(entry)

    @property
    def seats(self) -> range:
        return range(len(self.players))

    @property
    def slot_numbers(self) -> range:
        return range(1, len(self.slots) + 1)

    @property
    def ring_rows(self) -> tuple[int, ...]:
        return self.edition.ring_rows(len(self.players))

    @property
    def furthest(self) -> int:
        return max(player.row for player in self.players)

    @property
    def rings(self) -> int:
        return sum(row <= self.furthest for row in self.ring_rows)

    @property
    def beast_slots(self) -> list[int]:
        return [slot for slot in self.slot_numbers if slot not in (self.pairing or ())]

    def to_act(self) -> list[int]:
        match self.phase:
            case Phase.NARRATION:
                return self.waiting[:1]
            case Phase.PAIRING | Phase.SHOW | Phase.SWAP:
                return [self.main]
            case Phase.INVESTIGATION:
                return [seat for seat in self.seats if seat != self.main]
            case Phase.BECOME if self.item_finder is not None:
                return [self.item_finder]
        return []

    def need_card(self, phase: Phase) -> None:
        """Waits for a draw, turning the discards over only now that a card is needed (P1)."""
        self.phase = phase
        if not self.pile:
            self.pile, self.discards = sorted(self.discards), []
            self.note({"key": "reshuffle"})

    def end(self, ending: Ending) -> None:
        self.phase = Phase.OVER
        self.ending = ending
        self.note({"key": "end", "ending": ending})
