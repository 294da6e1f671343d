"""The one suggestion that a bot gives to people who have placed the tokens."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from worldsfair.paris.bots.play import assignment, evidence
from worldsfair.paris.bots.play.assignment import Grid
from worldsfair.paris.bots.reading.opinion import Opinion
from worldsfair.paris.shapes import ParisView

# People see the pictures, so where they put a token is evidence too: it is taken to be right this often.
PEOPLE_RIGHT = 0.7
# In tokens: for less than this, it is not worth talking people out of their own guess.
LEAST_GAIN = 0.1
# A bot's picks are easier for another bot to foresee than a person's.
SURER_OF_A_BOT = 2.4


class Suggestion(NamedTuple):
    seat: int
    slot: int
    chance: float


def suggest(view: ParisView, opinion: Opinion, about: Sequence[int], sway: float) -> Suggestion:
    """The move that gains the most tokens. If none gains enough, the token that it is surest should stay."""
    marks = [slot or 0 for slot in view["marks"]]
    chances = _chances(view, opinion, marks, sway)

    def gain(move: tuple[int, int]) -> float:
        seat, slot = move
        after = [
            slot if other == seat else marks[seat] if at == slot else at for other, at in enumerate(marks)
        ]
        return sum(row[new - 1] - row[old - 1] for row, old, new in zip(chances, marks, after, strict=True))

    likeliest = [(seat, chances[seat].index(max(chances[seat])) + 1) for seat in about]
    seat, slot = max(likeliest, key=gain)
    if gain((seat, slot)) < LEAST_GAIN:
        seat = max(about, key=lambda seat: chances[seat][marks[seat] - 1])
        slot = marks[seat]
    return Suggestion(seat, slot, chances[seat][slot - 1])


def rests_on_a_clue(view: ParisView, seat: int, slot: int) -> bool:
    """Whether a Ring or the Plastic Duck points there, whatever the story says."""
    finding = view["finding"]
    by_duck = finding is not None and finding["item"] == "duck" and finding["seat"] == seat
    return by_duck or any(clue["slot"] == slot for clue in view["clues"])


def _chances(view: ParisView, opinion: Opinion, marks: list[int], sway: float) -> Grid:
    # A story's fits spread by about 1, so this is the share of a bot's opinion that is not mere taste.
    sharpness = (1.0 if view["main"] in view.get("people", ()) else SURER_OF_A_BOT) / (1 + sway**2)
    fits = evidence.with_rings(view, opinion, sharpness)
    trust = math.log(PEOPLE_RIGHT / (1 - PEOPLE_RIGHT) * (len(view["slots"]) - 1))
    for row, slot in zip(fits, marks, strict=True):
        row[slot - 1] += trust
    return assignment.chances(fits, assignment.pairings(fits, lambda one: evidence.possible(view, one)))
