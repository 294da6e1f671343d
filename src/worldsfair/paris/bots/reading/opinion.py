"""What one bot makes of this round's stories and new cards."""

import math
from dataclasses import dataclass
from functools import cached_property

from worldsfair.core.decks import Card, Motif
from worldsfair.paris.bots.play import assignment
from worldsfair.paris.bots.play.assignment import Grid
from worldsfair.paris.bots.play.memory import Story
from worldsfair.paris.bots.reading.reader import Reader, Reading
from worldsfair.paris.bots.reading.reasons import Reason, reason
from worldsfair.paris.bots.reading.tastes import Tastes
from worldsfair.paris.shapes import ParisView


@dataclass(frozen=True)
class Opinion:
    reader: Reader
    readings: list[Reading]
    cards: list[Card]
    """In slot order."""
    fits: Grid
    """In log odds, with the bot's tastes. It plays by these."""
    plain_fits: Grid
    """Without them."""

    def confidence(self, seat: int, slot: int) -> float:
        """The chance that a Main Investigator who sees the pictures gave that seat that slot.

        It goes by the stories alone, not by Rings or Items. Tastes would only make a bot too sure.
        """
        return self._chances[seat][slot - 1]

    def reason(self, seat: int, slot: int) -> Reason:
        found = reason(self.reader, self.readings[seat], self.cards, self.cards[slot - 1])
        swayed = found.cause == "leftover" and self.fits[seat][slot - 1] == max(self.fits[seat])
        return Reason("hunch") if swayed else found

    def detail_fit(self, seat: int, motif: Motif) -> float:
        return self.reader.fit(self.readings[seat], Card(motif.name))

    @cached_property
    def _chances(self) -> Grid:
        return assignment.chances(self.plain_fits, assignment.pairings(self.plain_fits))


def form(
    view: ParisView, stories: list[Story], reader: Reader, tastes: Tastes, deadline: float = math.inf
) -> Opinion:
    """Raises TimeoutError if the model is still at work when the deadline has passed."""
    cards = [reader.cards[number] for number in view["slots"]]
    readings = reader.read_all(stories, cards, deadline)
    if view["final"]:  # Rings will point at details.
        reader.look_at((Card(motif.name) for card in cards for motif in card.motifs), deadline)
    signs = [[reader.signs(reading, card) for card in cards] for reading in readings]
    fits = [
        [
            tastes.fit(cell, reader.weights, story, number)
            for cell, number in zip(row, view["slots"], strict=True)
        ]
        for story, row in zip(stories, signs, strict=True)
    ]
    return Opinion(reader, readings, cards, fits, [[reader.weigh(cell) for cell in row] for row in signs])
