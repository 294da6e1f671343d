"""Importing this registers Bruxelles 1897 with OpenSpiel. docs/research.md describes the game."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

import numpy as np

from worldsfair.bruxelles import KIND
from worldsfair.bruxelles.kernel.codes import OVER, TURN
from worldsfair.core.editions import read_edition
from worldsfair.core.errors import UserError
from worldsfair.research.encoding.bruxelles_game import Encoding, NumberedGame
from worldsfair.research.extras import extra
from worldsfair.research.rendering import render

with extra("openspiel"):
    import pyspiel

# In a round, a seat plays each of its seven cards once at most, with at most 13 follow-ups at City Hall
# (six Nobles' powers and their questions), and then passes, exhibits, frees and jails.
MOST_MOVES_A_PLAYER = 4 * (7 * 14 + 7)

GAME_TYPE = pyspiel.GameType(
    short_name="python_bruxelles_1897",
    long_name=f"Python {KIND.title}",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.PERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.ZERO_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=KIND.players[-1],
    min_num_players=KIND.players[0],
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=True,
    provides_observation_tensor=True,
    parameter_specification={"players": 2, "edition": ""},
)


@lru_cache(maxsize=8)
def _standard(players: int) -> Encoding:
    return Encoding(players)


class BruxellesGame(pyspiel.Game):  # type: ignore[misc]
    def __init__(self, params: dict[str, Any] | None = None) -> None:
        params = params or {}
        players, file = params.get("players", 2), params.get("edition")
        if file:
            self.encoding = Encoding(players, None, read_edition(file, {KIND.name: KIND.editions})[1])
        else:
            self.encoding = _standard(players)
        info = pyspiel.GameInfo(
            num_distinct_actions=len(self.encoding.actions),
            max_chance_outcomes=len(self.encoding.moves) - len(self.encoding.actions),
            num_players=players,
            min_utility=-1 / (players - 1),
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=MOST_MOVES_A_PLAYER * players,
        )
        super().__init__(GAME_TYPE, info, params)

    def __reduce__(self) -> tuple[Any, ...]:
        # OpenSpiel's own pickling would bring the game back without its encoding.
        return BruxellesGame, (self.get_parameters(),)

    def new_initial_state(self) -> BruxellesState:
        return BruxellesState(self)

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> Observer:
        if params:
            raise UserError(f"The observer takes no parameters, and was given {params}.")
        return Observer(self.encoding, recall=bool(iig_obs_type and iig_obs_type.perfect_recall))


class BruxellesState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: BruxellesGame) -> None:
        super().__init__(game)
        self.numbered = NumberedGame(game.encoding)

    def current_player(self) -> int:
        at = self.numbered.at
        if at.phase >= TURN:
            return at.seat
        return int(pyspiel.PlayerId.TERMINAL if at.phase == OVER else pyspiel.PlayerId.CHANCE)

    def is_terminal(self) -> bool:
        return self.numbered.at.phase == OVER

    def returns(self) -> list[float]:
        return self.numbered.returns()

    def chance_outcomes(self) -> list[tuple[int, float]]:
        if not self.is_chance_node():
            return []
        offset = self._offset(pyspiel.PlayerId.CHANCE)
        return [(number - offset, chance) for number, chance in self.numbered.chances()]

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(self.numbered.legal())

    def _apply_action(self, action: int) -> None:
        self.numbered.play(action + self._offset(self.current_player()))

    def _action_to_string(self, player: int, action: int) -> str:
        return self.numbered.encoding.moves[action + self._offset(player)]

    def _offset(self, player: int) -> int:
        """OpenSpiel numbers chance's moves from 0 too."""
        return len(self.numbered.encoding.actions) if player == pyspiel.PlayerId.CHANCE else 0

    def __str__(self) -> str:
        return render(self.numbered.game())


class Observer:
    """With perfect recall there is only a string: the history."""

    def __init__(self, encoding: Encoding, recall: bool) -> None:
        self._observer, self._recall = encoding.observer, recall
        self.tensor = None if recall else np.zeros(self._observer.layout.size, np.float32)
        # One piece, since OpenSpiel gives the shape of a tensor by its pieces.
        self.dict = {} if recall else {"observation": self.tensor}

    def set_from(self, state: BruxellesState, player: int) -> None:
        if self.tensor is not None:
            self.tensor[:] = self._observer.observe(state.numbered.at, player)

    def string_from(self, state: BruxellesState, player: int) -> str:
        return str(state.history_str() if self._recall else state)


pyspiel.register_game(GAME_TYPE, BruxellesGame)
