"""B23 to B25: what is settled when all have passed."""

from bisect import insort
from collections.abc import Iterable
from dataclasses import dataclass

from worldsfair.bruxelles import standings
from worldsfair.bruxelles.cards import Free
from worldsfair.bruxelles.components import COLUMNS, blocks
from worldsfair.bruxelles.state import State, Step, Visit
from worldsfair.bruxelles.steps import Question


def begin(state: State) -> None:
    # The next round may be dealt within the same move, so the log keeps the table as it was counted.
    state.log.append(state.copy())
    state.then(*MAJORITIES)


@dataclass(frozen=True)
class Column(Step):  # B23
    name = "column"
    letter: str

    def run(self, state: State) -> None:
        standing, bonus = standings.column(state, self.letter), state.bonuses[self.letter]
        state.note({"key": "column", "column": self.letter, "bonus": bonus, **standing.as_data()})
        if bonus == "pardon":
            state.then(*(Free(seat) for seat in standing.leaders))
        else:
            for seat in standing.leaders:
                state.advance(seat, bonus)


@dataclass(frozen=True)
class CoatsOfArms(Step):  # B24
    name = "coats_of_arms"

    def run(self, state: State) -> None:
        for spaces in blocks(len(state.players)):
            if standings.is_full(state, spaces):
                leaders = standings.block(state, spaces).leaders
                gains = [state.track_value(seat, "prestige") for seat in leaders]
                for seat, vp in zip(leaders, gains, strict=True):
                    state.players[seat].score("arms", vp)
                state.note({"key": "arms", "spaces": list(spaces), "leaders": leaders, "vp": gains})


@dataclass(frozen=True)
class Arrests(Step):  # B25
    name = "arrests"

    def run(self, state: State) -> None:
        standing = standings.brussels(state)
        state.note({"key": "arrests", "totals": standing.totals, "leaders": standing.leaders})
        state.then(*(Jail(seat) for seat in standing.leaders))


@dataclass(frozen=True)
class Jail(Question):  # B25
    name = "jail"

    def answers(self, state: State) -> Iterable[str]:
        return (f"jail {card}" for card in state.cards_in_brussels(self.seat))

    def play(self, state: State, words: list[str]) -> None:
        card = words[1]
        place, index, visit = next(
            (place, index, visit)
            for place, visits in state.visits.items()
            for index, visit in enumerate(visits)
            if visit.seat == self.seat and card in visit.cards
        )
        left = list(visit.cards)
        left.remove(card)
        state.visits[place][index] = Visit(self.seat, tuple(left))
        insort(state.players[self.seat].prison, card)
        state.note({"key": "jail", "seat": self.seat, "card": card, "place": place})


MAJORITIES = (*(Column(letter) for letter in COLUMNS), CoatsOfArms(), Arrests())
