"""One game, in which whatever a bot does wrong is put down to its seat."""

import random
import sys
import traceback
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from worldsfair.core.bot import Bot
from worldsfair.core.checks import brief
from worldsfair.core.errors import IllegalMove
from worldsfair.research.arena.entrants import enter
from worldsfair.research.arena.plan import Forfeit, Plan, Played

T = TypeVar("T")

MOST_MOVES = 3000
"""Ten times a long game. Only a Paris Investigation that never settles comes to this."""
LONGEST_DETAIL = 300


class _Foul(Exception):
    pass


class Referee:
    def __init__(self, plan: Plan, number: int, thinking: Callable[[int | None], None]) -> None:
        """`thinking` is told whose code is about to run, and None once it has returned."""
        self._plan, self._number, self._thinking = plan, number, thinking
        self._game = plan.start()

    def play(self) -> Played:
        plan, game = self._plan, self._game
        seats, rng = plan.seating(self._number), random.Random(f"{plan.seed} {self._number}")
        _seed_shared_generators(f"bots {plan.seed} {self._number}")
        try:
            bots = [
                self._ask(seat, enter, plan.game, name, rng.getrandbits(63), plan.seconds, plan.simulations)
                for seat, name in enumerate(seats)
            ]
            game.resolve_chance(rng)
            while (result := game.result()) is None:
                self._one_move(bots)
                game.resolve_chance(rng)
        except _Foul as foul:
            seat, cause, detail = foul.args
            return Played.forfeited(
                plan, self._number, Forfeit(seat, cause, detail[:LONGEST_DETAIL]), game.moves()
            )
        return Played(self._number, seats, result, None, game.moves())

    def _one_move(self, bots: list[Bot]) -> None:
        game = self._game
        if game.moves_played >= MOST_MOVES:
            busiest = Counter(mover for mover, _ in game.moves() if isinstance(mover, int)).most_common(1)
            raise _Foul(
                busiest[0][0], "stalling", f"It made the most of {MOST_MOVES} moves that ended nothing."
            )
        for seat, bot in enumerate(bots):
            if bot.remembers:
                self._ask(seat, bot.observe, game.view(seat))
        to_act = game.to_act()
        for seat in to_act:
            move = self._ask(seat, bots[seat].choose, game.view(seat), game.legal_moves(seat))
            if move is None and len(to_act) > 1:
                continue
            try:
                return game.play(seat, move)  # type: ignore[arg-type]
            except IllegalMove as error:
                raise _Foul(seat, "illegal move", f"{brief(move)}: {error}") from None
        raise _Foul(game.awaited()[0], "stalling", "It waited while all the others did.")

    def _ask(self, seat: int, call: Callable[..., T], *arguments: Any) -> T:
        self._thinking(seat)
        try:
            return call(*arguments)
        except BaseException as error:  # sys.exit too. A worker is deaf to Ctrl+C, so it is not that.
            frame = traceback.extract_tb(error.__traceback__)[-1]
            where = f"{Path(frame.filename).name}, line {frame.lineno}"
            raise _Foul(seat, "crash", f"{type(error).__name__} in {where}: {error}") from None
        finally:
            self._thinking(None)


def _seed_shared_generators(seed: str) -> None:
    """So that a bot which calls `random.choice` plays the same on any worker."""
    random.seed(seed)
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed(random.Random(seed).getrandbits(32))
