"""P12: the Beast's step, and the Events on its way."""

from worldsfair.paris import narration
from worldsfair.paris.state import Phase, State


def advance(state: State) -> None:
    finding = state.finding
    if finding and finding.item == "trap":  # P10
        sprung = finding.slot in state.beast_slots
        state.note({"key": "trapped" if sprung else "trap_missed", "slot": finding.slot})
        if sprung:
            narration.next_round(state)
            return
    _enter_next_row(state)


def _enter_next_row(state: State) -> None:
    state.beast += 1
    state.note({"key": "beast", "row": state.beast})
    if captured := [seat for seat in state.seats if state.players[seat].row <= state.beast]:
        for seat in captured:
            state.players[seat].captured = True
        state.final = True
        state.note({"key": "captured", "seats": captured})
        narration.next_round(state)
    elif state.beast in state.edition.redraws:
        state.waiting = [seat for seat in state.seats if state.players[seat].row == 0]
        state.note({"key": "redraw", "seats": state.waiting.copy()})
        _next_redraw(state)
    elif state.beast in state.edition.hunts:
        state.phase = Phase.HUNT
    else:
        narration.next_round(state)


def redraw(state: State, card: int) -> None:
    player = state.players[state.waiting.pop(0)]
    state.discards += player.cards
    player.cards = (card,)
    _next_redraw(state)


def _next_redraw(state: State) -> None:
    if state.waiting:
        state.need_card(Phase.REDRAW)
    else:
        narration.next_round(state)


def hunt(state: State, face: str) -> None:
    state.hunt_tokens[face] -= 1
    state.note({"key": "hunt", "face": face})
    if face == "beast":
        _enter_next_row(state)
    else:
        narration.next_round(state)
