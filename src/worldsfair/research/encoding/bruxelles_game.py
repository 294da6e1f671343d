"""Bruxelles played by numbers, on the search kernel: what both adapters stand on."""

from __future__ import annotations

import random
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from worldsfair.bruxelles import KIND
from worldsfair.bruxelles.edition import EDITIONS
from worldsfair.bruxelles.kernel import codes as c
from worldsfair.bruxelles.kernel.loading import opening, position_of
from worldsfair.bruxelles.kernel.notation import spell
from worldsfair.bruxelles.kernel.position import Position
from worldsfair.bruxelles.shapes.view import BruxellesView
from worldsfair.bruxelles.view import state_from
from worldsfair.core.errors import IllegalMove, UserError
from worldsfair.core.game import CHANCE, Game
from worldsfair.research.encoding.bruxelles_moves import chance_moves, seat_moves
from worldsfair.research.encoding.bruxelles_observation import Observer


class Encoding:
    """What is the same in every game with these players, options and edition."""

    def __init__(
        self, players: int, options: Mapping[str, Any] | None = None, edition: Mapping[str, Any] | None = None
    ) -> None:
        self.setup = (players, options, edition)
        self.start = KIND.start(players, options, edition)
        values = EDITIONS.make(edition)
        self.opening = opening(players, self.start.view(None)["first"], values)
        self.observer = Observer(players, self.opening.tables)
        self.actions = seat_moves(values)
        self.moves = (*self.actions, *chance_moves(values))
        """Chance's moves are numbered on from the seats'."""
        self.numbers = {move: number for number, move in enumerate(self.moves)}
        self.known: list[dict[int, int]] = [{} for _ in range(c.JAIL + 1)]
        """By phase, our number for each of the kernel's moves met so far."""

    def number(self, at: Position, move: int) -> int:
        known = self.known[at.phase]
        if move not in known:
            known[move] = self.numbers[spell(at, move)]
        return known[move]

    def observation(self, view: BruxellesView) -> NDArray[np.uint8]:
        """For a view in which a seat is to move: how a trained policy sees a real table."""
        if view["seat"] is None:
            raise UserError("An observation is made from a seat's view, not a spectator's.")
        return self.observer.observe(position_of(state_from(view)), view["seat"])

    def __reduce__(self) -> tuple[Any, ...]:
        return Encoding, self.setup


class NumberedGame:
    def __init__(self, encoding: Encoding, history: tuple[int, ...] = ()) -> None:
        self.encoding = encoding
        self.at = Position(encoding.opening.tables)
        self.at.become(encoding.opening)
        self._history: list[int] = []
        self._legal: dict[int, int] | None = None
        self._replayed = encoding.start
        for number in history:
            self.play(number)

    def legal(self) -> dict[int, int]:
        """The kernel's move for the number of each move that may be played now, by a seat or by chance."""
        if self._legal is None:
            at = self.at
            count = at.list_moves()
            moves, known = at.moves[:count], self.encoding.known[at.phase]
            try:
                self._legal = {known[move]: move for move in moves}
            except KeyError:
                self._legal = {self.encoding.number(at, move): move for move in moves}
        return self._legal

    def chances(self) -> list[tuple[int, float]]:
        numbers = self.legal()
        self.at.list_moves()  # A copy shares the legal moves of its original, but not their weights.
        weights = self.at.weights[: len(numbers)]
        total = sum(weights)
        return sorted((number, weight / total) for number, weight in zip(numbers, weights, strict=True))

    def play(self, number: int) -> None:
        move = self.legal().get(number)
        if move is None:  # The kernel checks nothing, so it must never see this one.
            raise self._refusal(number)
        self.at.play(move)
        self._history.append(number)
        self._legal = None

    def resolve_chance(self, rng: random.Random) -> None:
        at, known = self.at, self.encoding.known
        # Seeded anew each time, so that all the luck is in `rng`, which can be copied and pickled.
        at.seed(rng.getrandbits(60))
        while c.OVER < (phase := at.phase) < c.TURN:
            move = at.random_move()
            self._history.append(known[phase].get(move) or self.encoding.number(at, move))
            at.play(move)
            self._legal = None

    def returns(self) -> list[float]:
        """They add up to 0, and a lone winner gets 1."""
        players, winners = self.at.players, self.at.winners
        if self.at.phase != c.OVER:
            return [0.0] * players
        share = players / winners.bit_count()
        return [(share * (winners >> seat & 1) - 1) / (players - 1) for seat in range(players)]

    def game(self) -> Game:
        """The same game in the readable rules, which are brought up to date only when asked."""
        game = self._replayed.copy()
        for number in self._history[game.moves_played :]:
            game.play(game.to_act()[0] if game.to_act() else CHANCE, self.encoding.moves[number])
        self._replayed = game
        return game.copy()

    def _refusal(self, number: int) -> IllegalMove:
        if 0 <= number < len(self.encoding.actions) and self.at.phase >= c.TURN:
            move = self.encoding.moves[number]
            try:
                self.game().play(self.at.seat, move)
            except IllegalMove as error:
                return IllegalMove(f"Action {number}, {move!r}, is not legal: {error.reason}", error.rule)
        return IllegalMove(f"Action {number} is not legal now.")

    def __deepcopy__(self, memo: object) -> NumberedGame:
        twin = NumberedGame(self.encoding)
        twin.at.become(self.at)
        twin._history, twin._legal, twin._replayed = self._history.copy(), self._legal, self._replayed
        return twin

    def __reduce__(self) -> tuple[Any, ...]:
        return NumberedGame, (self.encoding, tuple(self._history))
