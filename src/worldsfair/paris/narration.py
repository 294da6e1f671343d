"""P4 to P6: the first cards, the start of a round, its stories and its new cards."""

from worldsfair.paris.edition import Edition, slot_count
from worldsfair.paris.state import Narration, Phase, Player, State


def set_up(players: int, first: int, hard: bool, cards: int, edition: Edition) -> State:  # P4
    return State(
        edition=edition,
        players=[Player() for _ in range(players)],
        main=first,
        beast=edition.start_when_hard if hard else edition.start,
        pile=list(range(1, cards + 1)),
        hunt_tokens=dict(edition.hunt_tokens),
        waiting=list(range(players)),
        marks=[None] * players,
        placed_by=[None] * players,
    )


def draw_first_card(state: State, card: int) -> None:
    state.players[state.waiting.pop(0)].cards = (card,)
    if not state.waiting:
        _begin_narration(state)


def next_round(state: State) -> None:  # P13, P14
    count = len(state.players)
    state.round += 1
    state.main = (state.main + 1) % count
    state.slots, state.agreed = [], []
    state.marks, state.placed_by = [None] * count, [None] * count
    state.pairing = state.finding = None
    _begin_narration(state)


def _begin_narration(state: State) -> None:  # P5
    state.note({"key": "final_scene" if state.final else "round", "round": state.round, "seat": state.main})
    order = [*state.seats[state.main :], *state.seats[: state.main]]
    state.waiting = [seat for seat in order if not state.players[seat].captured]
    _next_narrator(state)


def tell(state: State, seat: int, text: str) -> None:
    player = state.players[seat]
    player.story += (Narration(player.cards[-1], text),)
    # Whether it was typed or spoken is part of the story, which P14 may hide.
    state.note({"key": "tell", "seat": seat})
    state.waiting.pop(0)
    _next_narrator(state)


def _next_narrator(state: State) -> None:
    if state.waiting:
        state.phase = Phase.NARRATION
    else:
        state.need_card(Phase.NEW_CARDS)


def draw_new_card(state: State, card: int) -> None:  # P6
    state.slots.append(card)
    if len(state.slots) < slot_count(len(state.players)):
        state.need_card(Phase.NEW_CARDS)
    else:
        state.phase = Phase.PAIRING
        state.note({"key": "new_cards", "count": len(state.slots), "seat": state.main})
