"""P8 and P9: the Validation tokens, and agreeing on them."""

from bisect import insort

from worldsfair.core.errors import IllegalMove
from worldsfair.core.messages import Message
from worldsfair.paris import resolution
from worldsfair.paris.state import State
from worldsfair.paris.words import expect, seat_named, slot_named


def moves(state: State, seat: int) -> list[str]:
    marks = [
        f"mark {owner} {slot}"
        for owner in state.seats
        for slot in state.slot_numbers
        if state.marks[owner] != slot
    ]
    return marks if None in state.marks or seat in state.agreed else [*marks, "agree"]


def mark(state: State, seat: int, words: list[str]) -> None:  # P8
    expect(words, "mark 0 3", "P8")
    owner, slot = seat_named(state, words[0], "P8"), slot_named(state, words[1], "P8")
    old = state.marks[owner]
    if old == slot:
        raise IllegalMove(Message("token_already_there", "That token is already on that card."), "P8")
    if slot in state.marks:
        displaced = state.marks.index(slot)
        state.marks[displaced] = old
        state.placed_by[displaced] = None if old is None else seat
    state.marks[owner] = slot
    state.placed_by[owner] = seat
    state.agreed.clear()  # P9
    state.note({"key": "mark", "seat": seat, "owner": owner, "slot": slot})


def agree(state: State, seat: int, words: list[str]) -> None:  # P9
    expect(words, "agree", "P9")
    if None in state.marks:
        raise IllegalMove(
            Message("tokens_before_agreeing", "Every token must be on a card before you can agree."), "P9"
        )
    if seat in state.agreed:
        raise IllegalMove(Message("already_agreed", "You have already agreed."), "P9")
    insort(state.agreed, seat)
    state.note({"key": "agree", "seat": seat})
    if len(state.agreed) == len(state.players) - 1:
        resolution.resolve(state)
