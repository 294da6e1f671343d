"""The bots that the benchmarks name: `random`, `easy`, `normal`, `1` to `10`, and `hard:MS` or `uct:MS`.

The last two are timed by the processor, so that other work on the machine favours neither.
`noise:VP` and `positions:N` are settings to try for a level of the ladder.
"""

from collections.abc import Sequence
from functools import partial
from time import thread_time

import worldsfair
from worldsfair.bruxelles.bots.biased import BiasedBot
from worldsfair.bruxelles.bots.counting import CountingBot
from worldsfair.bruxelles.bots.mcts import MctsBot
from worldsfair.bruxelles.bots.timed_search import batches
from worldsfair.bruxelles.kernel.loading import position_of
from worldsfair.bruxelles.kernel.notation import spell
from worldsfair.bruxelles.kernel.uct import Uct
from worldsfair.bruxelles.view import state_from
from worldsfair.core.bot import Bot
from worldsfair.core.game import View
from worldsfair.research.matches import Factory, RandomBot

EXPLORATION = 0.35
"""The best that `python -m bench.bruxelles.tune_uct` found, for two players and for four."""


class PlainUct(Bot):
    """It uses all of its time."""

    def __init__(self, seed: int, seconds: float, exploration: float = EXPLORATION) -> None:
        super().__init__(seed)
        self._seconds, self._exploration = seconds, exploration

    def choose(self, view: View, legal_moves: Sequence[str]) -> str:
        if len(legal_moves) == 1:
            return legal_moves[0]
        position = position_of(state_from(view))
        search = Uct(position, self._exploration, self.rng_for(view).getrandbits(60))
        for size in batches(thread_time, thread_time() + self._seconds):
            search.run(size)
        return spell(position, search.best_move())


def factory(name: str) -> Factory:
    kind, _, amount = name.partition(":")
    if kind == "noise":
        return partial(BiasedBot, noise=float(amount))
    if kind == "positions":
        return partial(CountingBot, positions=int(amount))
    if kind == "hard":
        return partial(MctsBot, seconds=float(amount) / 1000, clock=thread_time)
    if kind == "uct":
        return partial(PlainUct, seconds=float(amount) / 1000)
    return RandomBot if kind == "random" else partial(worldsfair.make_bot, "bruxelles", kind)
