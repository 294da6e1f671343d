from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from worldsfair.bruxelles.kernel.codes import OVER, TURN
from worldsfair.core.game import Game
from worldsfair.research.encoding.bruxelles_game import Encoding, NumberedGame
from worldsfair.research.pettingzoo.base import TableEnv


class BruxellesEnv(TableEnv):
    """An action is one move of the rules."""

    def __init__(
        self,
        players: int,
        options: Mapping[str, Any] | None = None,
        edition: Mapping[str, Any] | None = None,
        render_mode: str | None = None,
    ) -> None:
        self.encoding = encoding = Encoding(players, options, edition)
        layout = encoding.observer.layout
        super().__init__("bruxelles_1897_v0", players, encoding.actions, layout, np.uint8, render_mode)

    @property
    def game(self) -> Game:
        return self._game.game()

    def _begin(self) -> int:
        self._game = NumberedGame(self.encoding)
        self._game.resolve_chance(self._rng)
        return self._game.at.seat

    def _play(self, action: int) -> int | None:
        game = self._game
        game.play(action)
        if game.at.phase < TURN:
            game.resolve_chance(self._rng)
        return None if game.at.phase == OVER else game.at.seat

    def _legal(self) -> Iterable[int]:
        return self._game.legal()

    def _observation(self, seat: int) -> NDArray[np.uint8]:
        return self.encoding.observer.observe(self._game.at, seat)

    def _returns(self) -> Sequence[float]:
        return self._game.returns()
