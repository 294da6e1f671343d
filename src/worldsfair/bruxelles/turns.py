"""B10, B11 and B22: a seat's turn, and the order of a round."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from typing import cast

from worldsfair.bruxelles import brussels, cards, majorities, preparation, scoring
from worldsfair.bruxelles.components import (
    FIRST_PASS_BEF,
    LATER_PASS_BEF,
    PLACES,
    ROUNDS,
    Place,
    sides,
    spaces,
)
from worldsfair.bruxelles.state import Architect, State, Step
from worldsfair.bruxelles.steps import Question


def begin_round(state: State) -> None:
    state.then(Turn(state.first), EndRound())
    preparation.lay_out(state)


@dataclass(frozen=True)
class EndRound(Step):
    name = "end_round"

    def run(self, state: State) -> None:
        if state.round == ROUNDS:
            scoring.score_game(state)
        else:
            preparation.clear_table(state)
            state.round += 1
            begin_round(state)


@dataclass(frozen=True)
class Turn(Question):
    name = "turn"

    def moves(self, state: State) -> Sequence[str]:
        player = state.players[self.seat]
        if player.passed:
            return ()
        moves: list[str] = []
        hand = tuple(player.hand)
        if hand:
            if placements := _placements(hand, player.bef):
                for space, card in state.grid.items():
                    if type(card) is str:
                        moves += placements[space]
            for place in PLACES:
                moves += _visits(hand, place, brussels.cards_needed(state, place))
        moves.append("pass")
        return moves

    def play(self, state: State, words: list[str]) -> None:
        self._hand_on(state)
        if words[0] == "place":
            self._place(state, words[1], words[2], int(words[3]))
        elif words[0] == "visit":
            brussels.visit(state, self.seat, cast(Place, words[1]), words[2:])
        else:
            self._pass(state)

    def run(self, state: State) -> None:
        if all(player.passed for player in state.players):
            majorities.begin(state)
        else:
            self._hand_on(state)

    def _hand_on(self, state: State) -> None:
        state.agenda.append(TURNS[(self.seat + 1) % len(state.players)])

    def _place(self, state: State, space: str, architect: str, value: int) -> None:  # B11
        player, card = state.players[self.seat], state.grid[space]
        assert isinstance(card, str)
        player.hand.remove(architect)
        player.bef -= value
        state.grid[space] = Architect(self.seat, value, architect)
        state.note(
            {
                "key": "place",
                "seat": self.seat,
                "space": space,
                "architect": architect,
                "value": value,
                "card": card,
            }
        )
        cards.take(state, self.seat, card)

    def _pass(self, state: State) -> None:  # B22
        bef = LATER_PASS_BEF if any(player.passed for player in state.players) else FIRST_PASS_BEF
        state.players[self.seat].passed = True
        state.players[self.seat].bef += bef
        state.note({"key": "pass", "seat": self.seat, "bef": bef})


TURNS = [Turn(seat) for seat in range(4)]


# The same few hands come up again and again, so their moves are spelled once.


@lru_cache(maxsize=4096)
def _placements(hand: tuple[str, ...], bef: int) -> Mapping[str, tuple[str, ...]]:  # B11
    faces = tuple(f"{card} {value}" for card in dict.fromkeys(hand) for value in sides(card) if value <= bef)
    return _by_space(faces) if faces else {}


@lru_cache(maxsize=1024)
def _by_space(faces: tuple[str, ...]) -> Mapping[str, tuple[str, ...]]:
    return {space: tuple(f"place {space} {face}" for face in faces) for space in spaces(4)}


@lru_cache(maxsize=4096)
def _visits(hand: tuple[str, ...], place: str, count: int) -> tuple[str, ...]:  # B18
    return tuple(dict.fromkeys(" ".join(("visit", place, *cards)) for cards in combinations(hand, count)))
