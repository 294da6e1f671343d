"""The kinds of step on the agenda, and the loop that works through it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from worldsfair.bruxelles.components import Pile
from worldsfair.bruxelles.state import State, Step


@dataclass(frozen=True)
class Question(Step):
    """A step that a seat answers. With no answer, it is left out (B10)."""

    seat: int

    def answers(self, state: State) -> Iterable[str]:
        raise NotImplementedError

    def moves(self, state: State) -> Sequence[str]:
        return list(dict.fromkeys(self.answers(state)))


@dataclass(frozen=True)
class Draw(Step):
    """One card from a draw pile, by chance (B5)."""

    pile: Pile

    def receive(self, state: State, card: str) -> None:
        raise NotImplementedError

    def moves(self, state: State) -> Sequence[str]:
        # A card is needed as soon as this step is reached, which is the moment to turn the discards over.
        if not state.piles[self.pile] and state.discards[self.pile]:
            state.piles[self.pile], state.discards[self.pile] = state.discards[self.pile], []
            state.note({"key": "reshuffle", "pile": self.pile})
        return [*map(draw_move, state.piles[self.pile])]

    def play(self, state: State, words: list[str]) -> None:
        state.piles[self.pile].remove(words[1])
        self.receive(state, words[1])


class Spellings(dict[str, str]):
    """A verb's move for each card. Looking one up is several times faster than spelling it again."""

    def __init__(self, verb: str) -> None:
        self._verb = verb

    def __missing__(self, card: str) -> str:
        return self.setdefault(card, f"{self._verb} {card}")


draw_move = Spellings("draw").__getitem__
deal_move = Spellings("deal").__getitem__


def settle(state: State) -> Sequence[str]:
    """Runs the agenda until a move is needed, and gives the choices. None are left at the end."""
    agenda = state.agenda
    while agenda:
        if moves := agenda[-1].moves(state):
            return moves
        agenda.pop().run(state)
    return ()


def answer(state: State, move: str) -> None:
    """Plays one of the moves that `settle` gave."""
    state.agenda.pop().play(state, move.split(" "))
