"""What the two environments share: agents, spaces, seeding, rewards and rendering."""

import operator
import random
from collections.abc import Iterable, Sequence
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from worldsfair.core.checks import brief, unknown
from worldsfair.core.errors import IllegalMove
from worldsfair.core.game import Game
from worldsfair.research.encoding.layout import Layout
from worldsfair.research.extras import extra
from worldsfair.research.rendering import render

with extra("pettingzoo"):
    from gymnasium import spaces
    from pettingzoo import AECEnv

RENDER_MODES = ["ansi", "human"]


class TableEnv(AECEnv):  # type: ignore[misc]
    """It does its own checking, since PettingZoo's wrappers would cost more than a step does."""

    def __init__(
        self,
        name: str,
        players: int,
        actions: Sequence[str],
        layout: Layout,
        dtype: type[np.uint8 | np.float32],
        render_mode: str | None,
    ) -> None:
        super().__init__()
        if render_mode is not None and render_mode not in RENDER_MODES:
            raise unknown("render_mode", render_mode, RENDER_MODES)
        self.metadata = {"name": name, "render_modes": RENDER_MODES, "is_parallelizable": False}
        self.render_mode = render_mode
        self.actions = tuple(actions)
        """What each action is called."""
        self.layout = layout
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self.action_spaces: dict[str, Any] = {agent: spaces.Discrete(len(actions)) for agent in self._seats}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, layout.high.astype(dtype), dtype=dtype),
                action_mask=spaces.Box(0, 1, (len(actions),), np.int8),
            )
            for agent in self._seats
        }
        self._rng = random.Random()
        self.reset()

    @property
    def game(self) -> Game:
        """A copy of the game so far, for its views and its record."""
        raise NotImplementedError

    def _begin(self) -> int:
        """Starts a game, and gives the seat to move."""
        raise NotImplementedError

    def _play(self, action: int) -> int | None:
        """Gives the next seat to move, or None at the end. An illegal action changes nothing."""
        raise NotImplementedError

    def _legal(self) -> Iterable[int]:
        raise NotImplementedError

    def _observation(self, seat: int) -> NDArray[Any]:
        raise NotImplementedError

    def _returns(self) -> Sequence[float]:
        raise NotImplementedError

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._rng.seed(operator.index(seed))
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._over = False
        self.agent_selection = self.possible_agents[self._begin()]

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        mask = bytearray(len(self.actions))
        if agent == self.agent_selection and not self._over:
            for action in self._legal():
                mask[action] = 1
        return {
            "observation": self._observation(self._seats[agent]),
            "action_mask": np.frombuffer(mask, np.int8),
        }

    def step(self, action: SupportsIndex | None) -> None:
        if self._over:
            if not self.agents:
                raise IllegalMove("The game is over: reset() starts another.")
            self._was_dead_step(action)
            return
        try:
            number = operator.index(action)  # type: ignore[arg-type]
        except TypeError:
            raise IllegalMove(f"An action is a whole number, not {brief(action)}.") from None
        seat = self._play(number)
        if seat is None:
            self._finish()
        else:
            self.agent_selection = self.possible_agents[seat]
        if self.render_mode == "human":
            self.render()

    def _finish(self) -> None:
        self._over = True
        self.rewards = dict(zip(self.agents, self._returns(), strict=True))
        self.terminations = dict.fromkeys(self.agents, True)
        self._accumulate_rewards()

    def render(self) -> str | None:
        """The table as a spectator sees it."""
        text = render(self.game)
        if self.render_mode != "human":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """It holds nothing to release."""
