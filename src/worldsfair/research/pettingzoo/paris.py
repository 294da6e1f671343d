from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from worldsfair.core.errors import IllegalMove
from worldsfair.core.game import Game
from worldsfair.paris import KIND
from worldsfair.paris.bots.cards import cards_of
from worldsfair.paris.bots.telling.narration import narrate
from worldsfair.paris.edition import slot_count
from worldsfair.paris.resolution import VORTEX_ITEMS
from worldsfair.paris.shapes import ParisView
from worldsfair.research.encoding import paris_observation
from worldsfair.research.pettingzoo.base import TableEnv

FREE_STEPS_A_PLAYER = 4


def actions(players: int) -> list[str]:
    """The moves of the rules, but for `tell`, and with `pair` taken apart into a `pick` for each seat."""
    seats, slots = range(players), range(1, slot_count(players) + 1)
    return [
        "agree",
        *(f"mark {seat} {slot}" for seat in seats for slot in slots),
        *(f"{verb} {slot}" for verb in ("pick", "clue", "trap", "cube", "show", "swap") for slot in slots),
        *(f"{verb} {seat}" for verb in ("map", "duck") for seat in seats),
        "binoculars",
        "simon",
        "leave",
        *(f"become {item}" for item in VORTEX_ITEMS),
    ]


class ParisEnv(TableEnv):
    """The bots' storyteller narrates for everyone, and the investigators take turns against a clock."""

    def __init__(
        self,
        players: int,
        options: Mapping[str, Any] | None = None,
        edition: Mapping[str, Any] | None = None,
        render_mode: str | None = None,
    ) -> None:
        self._start = KIND.start(players, options, edition)
        self.free_steps = FREE_STEPS_A_PLAYER * players
        self._numbers = {move: number for number, move in enumerate(actions(players))}
        layout = paris_observation.layout(players)
        super().__init__("paris_1889_v0", players, actions(players), layout, np.float32, render_mode)

    @property
    def game(self) -> Game:
        return self._game.copy()

    def _begin(self) -> int:
        self._game = self._start.copy()
        self._picks: list[int] = []
        self._steps = self._investigator = 0
        self._go_on()
        return self._seat

    def _play(self, action: int) -> int | None:
        if action not in self._legal():
            called = f", {self.actions[action]!r}," if 0 <= action < len(self.actions) else ""
            raise IllegalMove(f"Action {action}{called} is not legal now.")
        move = self.actions[action]
        if move.startswith("pick"):
            self._picks.append(int(move.split()[1]))
            if len(self._picks) < self._game.players:
                return self._seat
            move = " ".join(["pair", *map(str, self._picks)])
            self._picks, self._steps, self._investigator = [], 0, self._seat
        elif self._view["phase"] == "investigation":
            self._steps, self._investigator = self._steps + 1, self._seat
        self._game.play(self._seat, move)
        self._go_on()
        return None if self._game.result() else self._seat

    def _go_on(self) -> None:
        """Plays chance and narration, and finds the seat to ask next."""
        game = self._game
        game.resolve_chance(self._rng)
        while (view := game.view(None))["phase"] == "narration":
            [seat] = game.to_act()
            game.play(seat, f"tell {narrate(game.view(seat), cards_of(None), self._rng)}")
            game.resolve_chance(self._rng)
        self._view: ParisView = view
        due = game.awaited()
        self._seat: int = min(due, key=lambda seat: (seat - self._investigator - 1) % game.players, default=0)

    def _legal(self) -> list[int]:
        moves, marks = self._game.move_shapes(self._seat), self._view["marks"]
        slots = range(1, len(self._view["slots"]) + 1)
        if self._view["phase"] == "pairing":
            moves = [*moves[:-1], *(f"pick {slot}" for slot in slots if slot not in self._picks)]
        elif self._view["phase"] == "investigation" and self._steps >= self.free_steps:
            # Time is up: each token that is left goes on a free card, and then all agree.
            unplaced = [seat for seat, slot in enumerate(marks) if slot is None]
            moves = [f"mark {seat} {slot}" for seat in unplaced for slot in slots if slot not in marks]
        return [self._numbers[move] for move in moves or ["agree"]]

    def _observation(self, seat: int) -> NDArray[np.float32]:
        view = self._game.view(seat)
        picks = self._picks if seat == view["main"] else []  # P7
        time_left = 1.0 if view["phase"] == "pairing" else max(1 - self._steps / self.free_steps, 0.0)
        return paris_observation.observe(self.layout, view, picks, time_left)

    def _returns(self) -> Sequence[float]:
        result = self._game.result()
        return [1.0 if result and result["winners"] else -1.0] * self._game.players
