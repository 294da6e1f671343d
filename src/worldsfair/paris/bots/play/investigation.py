"""The bot as one of the team (P8, P9).

Bots leave each other's tokens where they are, so they cannot quarrel for ever. When an Item brings news,
one of them rearranges the tokens toward a single guess, and the others only put right what is plainly wrong.
"""

import random
from collections.abc import Callable, Sequence
from functools import cached_property

from worldsfair.paris.bots.play import assignment, evidence, items
from worldsfair.paris.bots.play.assignment import Grid, Pairing
from worldsfair.paris.bots.reading.opinion import Opinion
from worldsfair.paris.bots.telling import remarks
from worldsfair.paris.bots.telling.remarks import Choice
from worldsfair.paris.shapes import ParisView

NEWS = ("duck", "binoculars", "simon")


class Investigation:
    def __init__(self, view: ParisView, think: Callable[[], Opinion], rng: random.Random) -> None:
        """`think` is called only if the move needs it, since waiting and agreeing do not."""
        self._view, self._think, self._rng = view, think, rng
        self._marks: list[int | None] = view["marks"]
        self._seats = range(len(self._marks))
        people = view.get("people") or ()
        self._people = [seat for seat in view["to_act"] if seat in people]
        self._bots = [seat for seat in view["to_act"] if seat not in people or seat == view["seat"]]
        self._theirs = [seat for seat in self._seats if view["placed_by"][seat] in people]

    def choose(self, legal_moves: Sequence[str]) -> Choice | None:
        view = self._view
        people_lead = view.get("lead") == "people"
        if people_lead and self._people:
            return self._agree(legal_moves)
        if choice := self._heed_item():
            return choice
        if None in self._marks:
            return self._propose() if self._my_turn() else None
        # Where people lead, the Item is kept for a round in which one of them investigates.
        if view["item"] and not view["final"] and not (view.get("people") if people_lead else self._people):
            choice = items.use(view, self._chances)
            if choice and choice.move in legal_moves:
                return choice
        return self._agree(legal_moves)

    def _agree(self, legal_moves: Sequence[str]) -> Choice | None:
        waiting_for = set(self._people) - {self._view["seat"], *self._view["agreed"]}
        return Choice("agree") if "agree" in legal_moves and not waiting_for else None

    def _my_turn(self) -> bool:
        # Only a table says who is a bot. Elsewhere, the seat whose turn it would be might never move.
        turn = self._bots[self._marks.count(None) % len(self._bots)]
        return "people" not in self._view or turn == self._view["seat"]

    def _propose(self) -> Choice:
        guess = self._guess(keeping=[seat for seat in self._seats if self._marks[seat]])
        unplaced = [seat for seat in self._seats if self._marks[seat] is None]
        seat = max(unplaced, key=lambda seat: self._chances[seat][guess[seat] - 1])
        slot = guess[seat]
        why = remarks.why(self._view, self._opinion, seat, slot, self._rng)
        return Choice(f"mark {seat} {slot}", why)

    def _heed_item(self) -> Choice | None:
        finding = self._view["finding"]
        if not finding or finding["item"] not in NEWS:
            return None
        free = [seat for seat in self._seats if seat not in self._theirs]
        if self._view["seat"] == (finding["by"] if finding["by"] in self._bots else self._bots[0]):
            guess = self._guess(keeping=self._theirs)
            moves = [(seat, guess[seat]) for seat in free if self._marks[seat] not in (None, guess[seat])]
        else:
            moves = []
        for seat, slot in [*self._plain_corrections(), *moves]:
            if seat in free and slot not in [self._marks[theirs] for theirs in self._theirs]:
                return Choice(f"mark {seat} {slot}", remarks.after_item(self._view, seat, slot))
        return None

    def _plain_corrections(self) -> list[tuple[int, int]]:
        finding = self._view["finding"]
        if finding is None or finding["slot"] is None:
            return []
        owner = finding["seat"]
        if finding["item"] == "duck" and owner is not None and self._marks[owner] != finding["slot"]:
            return [(owner, finding["slot"])]
        if finding["item"] == "binoculars" and finding["slot"] in self._marks:
            seat = self._marks.index(finding["slot"])
            empty = [slot for slot in range(1, len(self._view["slots"]) + 1) if slot not in self._marks]
            return [(seat, max(empty, key=lambda slot: self._chances[seat][slot - 1]))]
        return []

    def _guess(self, keeping: list[int]) -> Pairing:
        """The guess with the most tokens likely to be right, of those that leave some tokens in place."""
        left = assignment.pairings(
            self._fits, lambda p: all(p[seat] == self._marks[seat] for seat in keeping)
        )
        # People may have placed tokens against what the Item said; that is their right.
        left = [pairing for pairing in left if evidence.possible(self._view, pairing)] or left
        return assignment.best(self._chances, left)

    @cached_property
    def _opinion(self) -> Opinion:
        return self._think()

    @cached_property
    def _fits(self) -> Grid:
        return evidence.with_rings(self._view, self._opinion)

    @cached_property
    def _chances(self) -> Grid:
        possible = assignment.pairings(self._fits, lambda pairing: evidence.possible(self._view, pairing))
        return assignment.chances(self._fits, possible)
