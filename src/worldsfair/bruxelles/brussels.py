"""B18 to B21: the three places in Brussels."""

from bisect import insort
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from worldsfair.bruxelles.cards import Sell, draw_two, use_power
from worldsfair.bruxelles.components import EXCHANGE_BEF, Pile, Place
from worldsfair.bruxelles.payments import can_pay
from worldsfair.bruxelles.state import State, Visit
from worldsfair.bruxelles.steps import Question

PARK_PILES: dict[str, Pile] = {
    "creation": "artworks",
    "supply": "materials",
    "influence": "nobles",
    "construction": "houses",
}


def cards_needed(state: State, place: Place) -> int:
    return cards_after(state.visits[place])


def cards_after(visits: Sequence[Visit]) -> int:
    return len(visits) + 1  # B18


def visit(state: State, seat: int, place: Place, cards: list[str]) -> None:
    player = state.players[seat]
    for card in cards:
        player.hand.remove(card)
    state.visits[place].append(Visit(seat, tuple(cards)))
    state.note({"key": "visit", "seat": seat, "place": place, "cards": cards})
    if place == "exchange":  # B19
        player.bef += EXCHANGE_BEF
        state.note({"key": "income", "seat": seat, "bef": EXCHANGE_BEF})
    elif place == "hall":
        state.then(Use(seat, state.track_value(seat, "nobility")))
    else:
        state.then(Choose(seat))


@dataclass(frozen=True)
class Use(Question):  # B20
    name = "use"
    left: int

    def answers(self, state: State) -> Iterable[str]:
        player = state.players[self.seat]
        uses = [f"use {noble}" for noble in player.nobles if noble not in player.tapped]
        return [*uses, "done"] if uses and self.left else []

    def play(self, state: State, words: list[str]) -> None:
        if words[0] == "done":
            state.note({"key": "done", "seat": self.seat})
            return
        insort(state.players[self.seat].tapped, words[1])
        state.note({"key": "use", "seat": self.seat, "card": words[1]})
        state.then(Use(self.seat, self.left - 1))
        use_power(state, self.seat, words[1])


@dataclass(frozen=True)
class Choose(Question):  # B21
    name = "choose"

    def answers(self, state: State) -> Iterable[str]:
        player = state.players[self.seat]
        actions = [action for action, pile in PARK_PILES.items() if state.can_draw(pile)]
        if "construction" in actions and not can_pay(player.materials, len(player.houses) + 1):
            actions.remove("construction")
        if player.artworks:
            actions.append("sale")
        return [*(f"choose {action}" for action in actions), "skip"] if actions else []

    def play(self, state: State, words: list[str]) -> None:
        if words[0] == "skip":
            state.note({"key": "skip", "seat": self.seat})
            return
        state.note({"key": "choose", "seat": self.seat, "action": words[1]})
        if words[1] == "sale":
            state.then(Sell(self.seat))
        else:
            draw_two(state, self.seat, PARK_PILES[words[1]])
