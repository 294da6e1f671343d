"""The bot as Main Investigator: the Pairing, its Rings, and its answers to Items."""

from worldsfair.core.decks import Motif
from worldsfair.paris.bots.play import assignment
from worldsfair.paris.bots.reading.opinion import Opinion
from worldsfair.paris.shapes import ParisView


def pair_or_clue(view: ParisView, opinion: Opinion) -> str:  # P7, P15
    every = assignment.pairings(opinion.fits)
    chances = assignment.chances(opinion.fits, every)
    pairing = assignment.best(chances, every)
    laid = len(view["clues"])
    if not view["final"] or laid >= min(view["rings"], len(pairing)):
        return "pair " + " ".join(map(str, pairing))
    # The Rings go to the picks that the team is least likely to find alone.
    seat = sorted(range(len(pairing)), key=lambda seat: chances[seat][pairing[seat] - 1])[laid]
    slot = pairing[seat]
    motifs = opinion.cards[slot - 1].motifs
    if not motifs:
        return f"clue {slot}"
    motif = max(motifs, key=lambda motif: _detail_lead(opinion, seat, motif))
    return f"clue {slot} {min(max(motif.x, 0), 100)} {min(max(motif.y, 0), 100)}"


def _detail_lead(opinion: Opinion, seat: int, motif: Motif) -> float:
    """How much more a detail recalls this seat's story than any other."""
    fits = [opinion.detail_fit(other, motif) for other in range(len(opinion.fits))]
    return fits.pop(seat) - max(fits)


def show(view: ParisView, opinion: Opinion) -> str:  # P10
    """The Beast's card that holds a token, or else the one that tempts most."""
    spare = [slot for slot in range(1, len(view["slots"]) + 1) if slot not in (view["pairing"] or ())]
    slot = max(spare, key=lambda slot: (slot in view["marks"], max(row[slot - 1] for row in opinion.fits)))
    return f"show {slot}"


def swap_or_leave(view: ParisView) -> str:  # P10
    finding, pairing = view["finding"], view["pairing"]
    assert finding and pairing
    marks, slot = view["marks"], finding["slot"]

    def right_after(other: int | None) -> int:
        swapped = [{slot: other, other: slot}.get(mark, mark) for mark in marks]
        return sum(mark == right for mark, right in zip(swapped, pairing, strict=True))

    other = max(marks, key=lambda other: (right_after(other), other == slot))
    return "leave" if other == slot else f"swap {other}"
