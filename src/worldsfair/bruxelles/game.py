from collections.abc import Sequence
from typing import Any

from worldsfair.bruxelles import refusals, scoring, steps, turns, view
from worldsfair.bruxelles.edition import Edition
from worldsfair.bruxelles.state import State
from worldsfair.core.checks import whole, with_defaults
from worldsfair.core.game import CHANCE, Entry, Game, Mover, View


class Bruxelles(Game):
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
        return list(self._choices.items()) if self._mover == CHANCE else []

    def result(self) -> dict[str, Any] | None:
        return None if self._state.agenda else scoring.result(self._state)

    def opens_turn(self, move: str) -> bool:  # B10, B25
        return move.startswith(("place", "visit", "pass", "jail"))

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

    def _view(self, seat: int | None) -> View:
        return view.view(self._state, seat)

    def _entries(self) -> Sequence[Entry]:
        return self._state.log

    def _detach(self) -> None:
        self._state = self._state.copy()
