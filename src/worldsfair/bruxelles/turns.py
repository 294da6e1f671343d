"""B10, B11 and B22: a seat's turn, and the order of a round."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

from worldsfair.bruxelles import brussels, cards, majorities, preparation, scoring
from worldsfair.bruxelles.components import FIRST_PASS_BEF, LATER_PASS_BEF, PLACES, ROUNDS, sides
from worldsfair.bruxelles.state import Architect, State
from worldsfair.bruxelles.steps import Question, Step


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

    def answers(self, state: State) -> Iterator[str]:
        player = state.players[self.seat]
        if player.passed:
            return
        faces = [
            f"{card} {value}"
            for card in dict.fromkeys(player.hand)
            for value in sides(card)
            if value <= player.bef
        ]
        for space, card in state.grid.items():
            if isinstance(card, str):
                for face in faces:
                    yield f"place {space} {face}"
        for place in PLACES:
            for chosen in combinations(player.hand, brussels.cards_needed(state, place)):
                yield " ".join(("visit", place, *chosen))
        yield "pass"

    def play(self, state: State, words: list[str]) -> None:
        self._hand_on(state)
        if words[0] == "place":
            self._place(state, words[1], words[2], int(words[3]))
        elif words[0] == "visit":
            brussels.visit(state, self.seat, words[1], words[2:])
        else:
            self._pass(state)

    def run(self, state: State) -> None:
        if all(player.passed for player in state.players):
            majorities.begin(state)
        else:
            self._hand_on(state)

    def _hand_on(self, state: State) -> None:
        state.then(Turn((self.seat + 1) % len(state.players)))

    def _place(self, state: State, space: str, architect: str, value: int) -> None:  # B11
        player, card = state.players[self.seat], state.grid[space]
        assert isinstance(card, str)
        player.hand.remove(architect)
        player.bef -= value
        state.grid[space] = Architect(self.seat, value, architect)
        state.note("place", seat=self.seat, space=space, architect=architect, value=value, card=card)
        cards.take(state, self.seat, card)

    def _pass(self, state: State) -> None:  # B22
        bef = LATER_PASS_BEF if any(player.passed for player in state.players) else FIRST_PASS_BEF
        state.players[self.seat].passed = True
        state.players[self.seat].bef += bef
        state.note("pass", seat=self.seat, bef=bef)
