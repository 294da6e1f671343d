"""What one bot makes of this round's stories and new cards."""

import math
from dataclasses import dataclass
from time import monotonic

from worldsfair.core.decks import Card, Motif
from worldsfair.paris.bots.play.assignment import Grid
from worldsfair.paris.bots.play.memory import Story
from worldsfair.paris.bots.reading.reader import Reader, Reading
from worldsfair.paris.bots.reading.tastes import Tastes
from worldsfair.paris.shapes import ParisView


@dataclass(frozen=True)
class Opinion:
    reader: Reader
    readings: list[Reading]
    cards: list[Card]
    """In slot order."""
    fits: Grid

    def detail_fit(self, seat: int, motif: Motif) -> float:
        return self.reader.fit(self.readings[seat], Card(motif.name))


def form(
    view: ParisView, stories: list[Story], reader: Reader, tastes: Tastes, deadline: float = math.inf
) -> Opinion:
    """Raises TimeoutError once the deadline has passed."""
    cards = [reader.cards[number] for number in view["slots"]]
    readings = [reader.read(story, cards) for story in stories]
    fits: Grid = []
    for story, reading in zip(stories, readings, strict=True):
        fits.append([])
        for number, card in zip(view["slots"], cards, strict=True):
            if monotonic() > deadline:
                raise TimeoutError
            fits[-1].append(tastes.fit(reader.signs(reading, card), reader.weights, story, number))
    return Opinion(reader, readings, cards, fits)
