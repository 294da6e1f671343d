"""P7 and P15: what the Main Investigator does in secret."""

from itertools import permutations

from worldsfair.core.errors import IllegalMove
from worldsfair.core.messages import Message
from worldsfair.paris.state import Clue, Phase, State
from worldsfair.paris.words import slot_named

PERCENTS = frozenset(map(str, range(101)))


def clue_moves(state: State) -> list[str]:
    may_lay = state.final and len(state.clues) < state.rings
    return [f"clue {slot}" for slot in state.slot_numbers] if may_lay else []


def pair_moves(state: State) -> list[str]:
    slots = [str(slot) for slot in state.slot_numbers]
    return [" ".join(("pair", *chosen)) for chosen in permutations(slots, len(state.players))]


def pair(state: State, seat: int, words: list[str]) -> None:  # P7
    if len(words) != len(state.players):
        raise IllegalMove(
            Message(
                "pairing_incomplete",
                "Pick a card for each of the {players} players, yourself too.",
                players=len(state.players),
            ),
            "P7",
        )
    slots = tuple(slot_named(state, word, "P7") for word in words)
    if len(set(slots)) != len(slots):
        raise IllegalMove(Message("pairing_repeats_card", "Each player needs a different card."), "P7")
    state.pairing = slots
    state.phase = Phase.INVESTIGATION
    state.note({"key": "pair", "seat": seat})
    if state.clues:
        state.note({"key": "clues", "seat": seat, "count": len(state.clues)})


def clue(state: State, seat: int, words: list[str]) -> None:  # P15
    if not state.final:
        raise IllegalMove(
            Message("clue_out_of_phase", "Rings are laid as clues in the Final Scene only."), "P15"
        )
    if len(state.clues) >= state.rings:
        raise IllegalMove(Message("no_ring_left", "No Ring is left in the chest to lay."), "P15")
    if len(words) not in (1, 3):
        raise IllegalMove(
            Message("clue_misspelt", "Write this move as in 'clue 2', or 'clue 2 50 25' for a detail."), "P15"
        )
    slot = slot_named(state, words[0], "P15")
    if not PERCENTS.issuperset(words[1:]):
        raise IllegalMove(
            Message("detail_off_card", "A detail is given by two whole percentages, from 0 to 100."), "P15"
        )
    state.clues.append(Clue(slot, *map(int, words[1:])))
