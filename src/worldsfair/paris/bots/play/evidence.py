"""What Rings and Items tell an investigator about the Pairing."""

import math

from worldsfair.paris.bots.play.assignment import Grid, Pairing
from worldsfair.paris.bots.reading.opinion import Opinion
from worldsfair.paris.shapes import ParisView

# In log odds: a card with a Ring is hardly ever the Beast's.
RING = 4.0
# How far from a motif's centre, in percent of the card, a Ring still points at it.
REACH = 25


def with_rings(view: ParisView, opinion: Opinion, sharpness: float = 1.0) -> Grid:  # P15
    fits = [[fit * sharpness for fit in row] for row in opinion.fits]
    for clue in view["clues"]:
        motifs = opinion.cards[clue["slot"] - 1].motifs if clue["x"] is not None else ()
        distances = {
            motif: math.dist((motif.x, motif.y), (clue["x"] or 0, clue["y"] or 0)) for motif in motifs
        }
        motif = min((m for m in motifs if distances[m] <= REACH), key=distances.__getitem__, default=None)
        recalls = [opinion.detail_fit(seat, motif) if motif else 0.0 for seat in range(len(fits))]
        for row, recall in zip(fits, recalls, strict=True):
            row[clue["slot"] - 1] += RING + recall - sum(recalls) / len(recalls)
    return fits


def possible(view: ParisView, pairing: Pairing) -> bool:  # P10
    finding = view["finding"]
    if finding is None:
        return True
    match finding["item"]:
        case "duck" if finding["seat"] is not None:
            return bool(pairing[finding["seat"]] == finding["slot"])
        case "binoculars":
            return finding["slot"] not in pairing
        case "simon":
            return bool(
                sum(a == b for a, b in zip(pairing, finding["marks"], strict=True)) == finding["right"]
            )
    return True
