"""B8 and B9: clearing the table and laying out a round."""

from bisect import insort
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import cast

from worldsfair.bruxelles import components
from worldsfair.bruxelles.components import (
    BONUSES,
    COLUMNS,
    EXPO,
    MONEY,
    NEUTRAL_SPACES,
    NEUTRAL_VALUE,
    Bonus,
)
from worldsfair.bruxelles.state import Architect, State, Step
from worldsfair.bruxelles.steps import Draw, deal_move


def clear_table(state: State) -> None:  # B8
    holders = [seat for seat, player in enumerate(state.players) if player.expo]
    state.first = holders[0] if holders else (state.first + 1) % len(state.players)
    for card in state.grid.values():
        if isinstance(card, str):
            state.discard(card)
        elif card.seat is not None and card.card is not None:
            insort(state.players[card.seat].hand, card.card)
    for seat, player in enumerate(state.players):
        player.hand = sorted(player.hand + state.cards_in_brussels(seat))
        player.tapped.clear()
        player.passed = player.expo = False
    for visits in state.visits.values():
        visits.clear()
    state.grid.clear()
    state.bonuses.clear()


def lay_out(state: State) -> None:  # B9
    players = len(state.players)
    if players == 2:  # B7
        state.grid.update(dict.fromkeys(NEUTRAL_SPACES, Architect(None, NEUTRAL_VALUE, None)))
    state.note({"key": "round", "round": state.round, "seat": state.first})
    state.then(*_steps(players))


@cache
def _steps(players: int) -> tuple[Step, ...]:
    taken = NEUTRAL_SPACES if players == 2 else ()
    return (
        *(Stock(pile) for pile in components.PILE_SIZES for _ in range(components.rows(players))),
        FillPool(),
        *(Deal(space) for space in components.spaces(players) if space not in taken),
        EmptyPool(),
        *(LayBonus(column) for column in COLUMNS),
    )


@dataclass(frozen=True)
class Stock(Draw):
    name = "stock"

    def receive(self, state: State, card: str) -> None:
        insort(state.pool, card)

    def run(self, state: State) -> None:
        insort(state.pool, MONEY)


@dataclass(frozen=True)
class FillPool(Step):
    name = "fill_pool"

    def run(self, state: State) -> None:
        state.pool = sorted([*state.pool, *[MONEY] * components.rows(len(state.players)), EXPO])


@dataclass(frozen=True)
class Deal(Step):
    name = "deal"
    space: str

    def moves(self, state: State) -> Sequence[str]:
        return [*map(deal_move, state.pool)]

    def play(self, state: State, words: list[str]) -> None:
        state.pool.remove(words[1])
        state.grid[self.space] = words[1]


@dataclass(frozen=True)
class EmptyPool(Step):
    name = "empty_pool"

    def run(self, state: State) -> None:
        while state.pool:
            state.discard(state.pool.pop())


@dataclass(frozen=True)
class LayBonus(Step):
    name = "bonus"
    column: str

    def moves(self, state: State) -> Sequence[str]:
        laid = state.bonuses.values()
        return [f"bonus {card}" for card in BONUSES if card not in laid]

    def play(self, state: State, words: list[str]) -> None:
        state.bonuses[self.column] = cast(Bonus, words[1])
