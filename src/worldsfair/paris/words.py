"""Reading the seats and slots that a move names."""

from worldsfair.core.checks import brief
from worldsfair.core.errors import IllegalMove
from worldsfair.paris.state import State


def expect(words: list[str], example: str, rule: str) -> None:
    """The move must have as many words as its example."""
    if len(words) != example.count(" "):
        raise IllegalMove(f"Write this move as in '{example}'.", rule)


def seat_named(state: State, word: str, rule: str) -> int:
    if word not in map(str, state.seats):
        raise IllegalMove(f"There is no seat {brief(word)}: they go from 0 to {state.seats[-1]}.", rule)
    return int(word)


def slot_named(state: State, word: str, rule: str) -> int:
    if word not in map(str, state.slot_numbers):
        raise IllegalMove(f"There is no slot {brief(word)}: they go from 1 to {len(state.slots)}.", rule)
    return int(word)
