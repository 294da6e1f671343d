"""One game, in which whatever a bot does wrong is put down to its seat."""

import random
import sys
import traceback
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from worldsfair.core import loop
from worldsfair.core.bot import Bot
from worldsfair.core.checks import brief
from worldsfair.core.errors import IllegalMove
from worldsfair.core.game import Game
from worldsfair.core.shapes import Result, View
from worldsfair.research.arena.entrants import make_entrant
from worldsfair.research.arena.plan import Forfeit, Plan, Played

T = TypeVar("T")

MOST_MOVES = 3000
"""Ten times a long game. Only a Paris Investigation that never settles comes to this."""
LONGEST_DETAIL = 300


Beat = Callable[[int | None], None]
"""It is told whose code is about to run, and None once that has returned."""
Keep = Callable[[list[list[Any]]], None]
"""It is given the latest moves before a bot's code runs, in case that never returns."""


class _Forfeited(Exception):
    """Its arguments are a Forfeit's."""


class _GuardedBot(Bot):
    """An entrant, whose crashes and time are put down to its seat."""

    def __init__(self, game: Game, seat: int, beat: Beat, make: Callable[[], Bot]) -> None:
        super().__init__(0)
        self._game, self._seat, self._beat = game, seat, beat
        self._inner = self._call(make)
        self.remembers = self._inner.remembers
        self.last_move: object = None

    def observe(self, view: View) -> None:
        self._call(self._inner.observe, view)

    def choose(self, view: View, legal_moves: Sequence[str]) -> str | None:
        self.last_move = move = self._call(self._inner.choose, view, legal_moves)
        waits = move is None and len(self._game.to_act()) > 1
        if not waits and not (isinstance(move, str) and move):
            # The loop would take it for waiting. The rules refuse it, and say why.
            self._game.play(self._seat, move)  # type: ignore[arg-type]
        return move

    def _call(self, call: Callable[..., T], *arguments: Any) -> T:
        self._beat(self._seat)
        try:
            return call(*arguments)
        except BaseException as error:  # sys.exit too. A worker is deaf to Ctrl+C, so it is not that.
            frame = traceback.extract_tb(error.__traceback__)[-1]
            where = f"{Path(frame.filename).name}, line {frame.lineno}"
            raise _Forfeited(self._seat, "crash", f"{type(error).__name__} in {where}: {error}") from None
        finally:
            self._beat(None)


def referee(plan: Plan, number: int, beat: Beat, keep: Keep | None = None) -> Played:
    game, seats, rng = plan.start(), plan.seating(number), random.Random(f"{plan.seed} {number}")
    beat = _keeping(game, beat, keep) if keep else beat
    _seed_shared_generators(f"bots {plan.seed} {number}")
    makers = [
        partial(make_entrant, plan.game, name, rng.getrandbits(63), plan.seconds, plan.simulations)
        for name in seats
    ]
    try:
        result = _play(game, [_GuardedBot(game, seat, beat, make) for seat, make in enumerate(makers)], rng)
    except _Forfeited as forfeited:
        seat, cause, detail = forfeited.args
        return Played.forfeited(plan, number, Forfeit(seat, cause, detail[:LONGEST_DETAIL]), game.moves())
    return Played(number, seats, result, None, game.moves())


def _keeping(game: Game, beat: Beat, keep: Keep) -> Beat:
    kept = 0

    def keep_and_beat(seat: int | None) -> None:
        nonlocal kept
        if seat is not None and game.moves_played > kept:
            keep(game.moves(kept))
            kept = game.moves_played
        beat(seat)

    return keep_and_beat


def _play(game: Game, bots: list[_GuardedBot], rng: random.Random) -> Result:
    try:
        for _ in loop.play(game, bots, rng):
            if result := game.result():
                return result
            if game.moves_played >= MOST_MOVES:
                break
    except IllegalMove as error:
        # The seats are asked in order, and those before it waited.
        asked = game.to_act()
        seat = next((seat for seat in asked if bots[seat].last_move is not None), asked[0])
        raise _Forfeited(seat, "illegal move", f"{brief(bots[seat].last_move)}: {error}") from None
    except loop.Stalled:
        raise _Forfeited(game.awaited()[0], "stalling", "It waited while all the others did.") from None
    [(busiest, _count)] = Counter(mover for mover, _ in game.moves() if isinstance(mover, int)).most_common(1)
    raise _Forfeited(busiest, "stalling", f"It made the most of {MOST_MOVES} moves that ended nothing.")


def _seed_shared_generators(seed: str) -> None:
    """So that a bot which calls `random.choice` plays the same on any worker."""
    random.seed(seed)
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed(random.Random(seed).getrandbits(32))
