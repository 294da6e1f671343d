"""Reading the seats and slots that a move names."""

from worldsfair.core.checks import brief
from worldsfair.core.errors import IllegalMove
from worldsfair.core.messages import Message
from worldsfair.paris.state import State


def expect(words: list[str], example: str, rule: str) -> None:
    """The move must have as many words as its example."""
    if len(words) != example.count(" "):
        raise IllegalMove(
            Message("move_misspelt", "Write this move as in '{example}'.", example=example), rule
        )


def seat_named(state: State, word: str, rule: str) -> int:
    if word not in map(str, state.seats):
        raise IllegalMove(
            Message(
                "seat_out_of_range",
                "There is no seat {seat}: they go from 0 to {last}.",
                seat=brief(word),
                last=state.seats[-1],
            ),
            rule,
        )
    return int(word)


def slot_named(state: State, word: str, rule: str) -> int:
    if word not in map(str, state.slot_numbers):
        raise IllegalMove(
            Message(
                "slot_out_of_range",
                "There is no slot {slot}: they go from 1 to {last}.",
                slot=brief(word),
                last=len(state.slots),
            ),
            rule,
        )
    return int(word)
