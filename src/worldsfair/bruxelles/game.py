import random
from collections.abc import Sequence

from worldsfair.bruxelles import refusals, scoring, steps, turns, view
from worldsfair.bruxelles.edition import Edition
from worldsfair.bruxelles.shapes.log import BruxellesEntry
from worldsfair.bruxelles.shapes.view import BruxellesResult, BruxellesView
from worldsfair.bruxelles.state import State
from worldsfair.core.checks import whole, with_defaults
from worldsfair.core.game import CHANCE, Game, Mover


class Bruxelles(Game[BruxellesView, BruxellesEntry, BruxellesResult]):
    name = "bruxelles"

    def __init__(self, players: int, options: object, edition: Edition) -> None:
        chosen = with_defaults(options, {"first": 0})
        first = whole("options.first", chosen["first"], 0, players - 1)
        super().__init__(players, chosen, edition.recorded)
        self._state = State.set_up(players, first, edition)
        turns.begin_round(self._state)
        self._settle()

    def to_act(self) -> list[int]:
        return [self._mover] if isinstance(self._mover, int) else []

    def chance_outcomes(self) -> list[tuple[str, int]]:
        weights: dict[str, int] = {}
        for move in self._choices if self._mover == CHANCE else ():
            weights[move] = weights.get(move, 0) + 1
        return list(weights.items())

    def result(self) -> BruxellesResult | None:
        return None if self._state.agenda else scoring.result(self._state)

    def opens_turn(self, move: str) -> bool:  # B10, B25
        return move.startswith(("place", "visit", "pass", "jail"))

    def turn_goes_on(self, seat: int) -> bool:
        return seat == self._mover and self._state.agenda[-1].name not in ("turn", "jail")

    def points(self) -> list[int]:
        return [player.vp for player in self._state.players]

    def places(self) -> list[int]:
        return scoring.places(self._state)

    # The next three do what `Game`'s do, with less work for a move that is plainly in order.

    def legal_moves(self, seat: int | None) -> list[str]:
        return list(self._choices) if type(seat) is int and seat == self._mover else super().legal_moves(seat)

    def play(self, seat: Mover, move: str) -> None:
        if type(seat) in (int, str) and seat == self._mover and move in self._choices:
            steps.answer(self._state, move)
            self._settle()
            self._moves.append((seat, move))
        else:
            super().play(seat, move)

    def resolve_chance(self, rng: random.Random) -> None:
        while self._mover == CHANCE and (copies := self._choices):
            move = copies[int(rng.random() * len(copies))]
            steps.answer(self._state, move)
            self._settle()
            self._moves.append((CHANCE, move))

    def peek_view(self, seat: int | None) -> BruxellesView:
        return view.peek(self._state, seat)

    def peek_log(self, since: int) -> list[BruxellesEntry]:
        return view.log(self._state, since)

    def _legal(self, seat: int) -> list[str]:
        return list(self._choices)

    def _play(self, mover: Mover, move: str) -> None:
        if mover != self._mover or move not in self._choices:
            raise refusals.explain(self._state, mover, move)
        steps.answer(self._state, move)
        self._settle()

    def _settle(self) -> None:
        self._choices = steps.settle(self._state)
        step = self._state.agenda[-1] if self._choices else None
        self._mover: Mover = step.seat if isinstance(step, steps.Question) else CHANCE

    def _view(self, seat: int | None) -> BruxellesView:
        return view.view(self._state, seat)

    def _entries(self) -> Sequence[BruxellesEntry]:
        return view.log(self._state)

    def _detach(self) -> None:
        self._state = self._state.copy()
