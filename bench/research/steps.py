"""Steps a second of our environments beside PettingZoo's Connect Four: python -m bench.research.steps

Each step reads the observation and the mask and plays a random legal action. Resets count as time, not as
steps. The environments take turns, so that a change in the machine's load falls on all alike.
"""

import os
import random
import time
from collections.abc import Callable
from statistics import median
from typing import Any

import numpy as np

from worldsfair.research.pettingzoo import env

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

TURNS = 7
SECONDS = 0.25
Picker = Callable[[Any, str, Any], Any]


def steps_a_second(table: Any, pick: Picker) -> float:
    steps, start = 0, time.process_time()
    while time.process_time() - start < SECONDS:
        table.reset()
        for agent in table.agent_iter():
            seen, _, terminated, truncated, _ = table.last()
            if terminated or truncated:
                table.step(None)
            else:
                table.step(pick(table, agent, seen["action_mask"]))
                steps += 1
    return steps / (time.process_time() - start)


def main() -> None:
    from pettingzoo.classic import connect_four_v3

    rng = random.Random(0)
    pickers: dict[str, Picker] = {
        "random.choice(np.flatnonzero(mask))": lambda table, agent, mask: rng.choice(np.flatnonzero(mask)),
        "action_space.sample(mask)": lambda table, agent, mask: table.action_space(agent).sample(mask),
    }
    tables = {
        "connect_four_v3.env()": connect_four_v3.env(),
        "connect_four_v3.raw_env()": connect_four_v3.raw_env(),
        **{f"bruxelles, {players} players": env("bruxelles", players) for players in (2, 3, 4)},
        "paris, 4 players": env("paris", 4),
    }
    for how, pick in pickers.items():
        turns = [[steps_a_second(table, pick) for table in tables.values()] for _ in range(TURNS)]
        rates = [median(column) for column in zip(*turns, strict=True)]
        print(f"Steps a second of CPU time, choosing by {how}")
        for name, rate in zip(tables, rates, strict=True):
            print(f"  {name:26} {rate:8,.0f}  {rate / rates[0]:5.2f}x")


if __name__ == "__main__":
    main()
