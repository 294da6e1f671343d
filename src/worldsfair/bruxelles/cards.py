"""B12 to B17: what each Action card does when it is taken, and the Nobles' powers."""

from bisect import insort
from collections.abc import Iterable
from dataclasses import dataclass

from worldsfair.bruxelles.components import (
    BRUGMANN,
    BRUGMANN_BEF,
    EXHIBIT_VP,
    EXPO,
    MONEY,
    SALE_BEF,
    Pile,
    Track,
)
from worldsfair.bruxelles.payments import can_pay, payments, variety
from worldsfair.bruxelles.state import State
from worldsfair.bruxelles.steps import Draw, Question

PATRONS: dict[str, Track] = {"albert": "nobility", "buls": "prestige", "horta": "architecture"}


def take(state: State, seat: int, card: str) -> None:
    player = state.players[seat]
    pile = state.edition.pile_of.get(card)
    if pile == "artworks":  # B12
        insort(player.artworks, card)
    elif pile == "materials":  # B12
        insort(player.materials, card)
    elif card == MONEY:  # B13
        state.then(Sell(seat))
    elif pile == "houses":  # B14
        state.taken = card
        state.then(Build(seat, card))
    elif pile == "nobles":  # B15
        state.taken = card
        state.then(Hire(seat, card))
        use_power(state, seat, card)
    elif card == EXPO:  # B16
        player.expo = True
        state.then(Exhibit(seat))


def use_power(state: State, seat: int, noble: str) -> None:  # B17
    if noble == BRUGMANN:
        state.players[seat].bef += BRUGMANN_BEF
        state.note({"key": "income", "seat": seat, "bef": BRUGMANN_BEF})
    elif noble == "hankar":
        draw_two(state, seat, "materials")
    elif noble == "vandervelde":
        state.then(Free(seat))
    else:
        state.advance(seat, PATRONS[noble])


def draw_two(state: State, seat: int, pile: Pile) -> None:
    state.then(Offer(pile), Offer(pile), Keep(seat))


@dataclass(frozen=True)
class Offer(Draw):
    name = "offer"

    def receive(self, state: State, card: str) -> None:
        insort(state.offer, card)


@dataclass(frozen=True)
class Keep(Question):  # B17, B21
    name = "keep"

    def answers(self, state: State) -> Iterable[str]:
        return [f"keep {card}" for card in state.offer]

    def play(self, state: State, words: list[str]) -> None:
        state.offer.remove(words[1])
        state.note({"key": "keep", "seat": self.seat, "card": words[1], "discarded": state.offer.copy()})
        while state.offer:
            state.discard(state.offer.pop())
        take(state, self.seat, words[1])

    def run(self, state: State) -> None:
        state.note({"key": "nothing_to_draw", "seat": self.seat})


@dataclass(frozen=True)
class Sell(Question):  # B13
    name = "sell"

    def answers(self, state: State) -> Iterable[str]:
        return [f"sell {card}" for card in state.players[self.seat].artworks]

    def play(self, state: State, words: list[str]) -> None:
        player = state.players[self.seat]
        player.artworks.remove(words[1])
        player.bef += SALE_BEF
        state.discard(words[1])
        state.note({"key": "sell", "seat": self.seat, "card": words[1], "bef": SALE_BEF})

    def run(self, state: State) -> None:
        state.note({"key": "nothing_to_sell", "seat": self.seat})


@dataclass(frozen=True)
class Build(Question):  # B14
    name = "build"
    card: str

    def answers(self, state: State) -> Iterable[str]:
        player = state.players[self.seat]
        number = len(player.houses) + 1
        if not can_pay(player.materials, number):
            return ()
        return [" ".join(("build", *cards)) for cards in payments(player.materials, number)]

    def play(self, state: State, words: list[str]) -> None:
        player, paid = state.players[self.seat], words[1:]
        vp = variety(tuple(paid), len(player.houses) + 1)
        for material in paid:
            player.materials.remove(material)
            state.discard(material)
        insort(player.houses, self.card)
        player.score("building", vp)
        state.taken = None
        state.note({"key": "build", "seat": self.seat, "card": self.card, "paid": paid, "vp": vp})

    def run(self, state: State) -> None:
        state.discard(self.card)
        state.taken = None
        state.note({"key": "cannot_build", "seat": self.seat, "card": self.card})


@dataclass(frozen=True)
class Hire(Question):  # B15
    name = "hire"
    card: str

    def answers(self, state: State) -> Iterable[str]:
        return () if self.card in state.players[self.seat].nobles else ("hire", "dismiss")

    def play(self, state: State, words: list[str]) -> None:
        player = state.players[self.seat]
        if words[0] == "hire":
            insort(player.nobles, self.card)
            insort(player.tapped, self.card)
        else:
            state.discard(self.card)
        state.taken = None
        state.note({"key": "hire" if words[0] == "hire" else "dismiss", "seat": self.seat, "card": self.card})

    def run(self, state: State) -> None:
        state.discard(self.card)
        state.taken = None
        state.note({"key": "already_hired", "seat": self.seat, "card": self.card})


@dataclass(frozen=True)
class Exhibit(Question):  # B16
    name = "exhibit"

    def answers(self, state: State) -> Iterable[str]:
        return [f"exhibit {card}" for card in _unshown(state, self.seat)]

    def play(self, state: State, words: list[str]) -> None:
        insort(state.shown, words[1])
        state.players[self.seat].score("exhibitions", EXHIBIT_VP)
        state.note({"key": "exhibit", "seat": self.seat, "card": words[1], "vp": EXHIBIT_VP})
        state.then(Exhibit((self.seat + 1) % len(state.players)))

    def run(self, state: State) -> None:
        for seat in state.clockwise(self.seat):
            if _unshown(state, seat):
                state.then(Exhibit(seat))
                return
        state.shown.clear()


def _unshown(state: State, seat: int) -> list[str]:
    player = state.players[seat]
    return [] if player.passed else [card for card in player.artworks if card not in state.shown]


@dataclass(frozen=True)
class Free(Question):  # B17, B23
    name = "free"

    def answers(self, state: State) -> Iterable[str]:
        return [f"free {card}" for card in state.players[self.seat].prison]

    def play(self, state: State, words: list[str]) -> None:
        player = state.players[self.seat]
        player.prison.remove(words[1])
        insort(player.hand, words[1])
        state.note({"key": "free", "seat": self.seat, "card": words[1]})

    def run(self, state: State) -> None:
        state.note({"key": "nobody_to_free", "seat": self.seat})
