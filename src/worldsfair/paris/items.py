"""P10: using the Item, and the Main Investigator's answers to it."""

from worldsfair.core.errors import IllegalMove
from worldsfair.core.messages import Message
from worldsfair.paris import resolution
from worldsfair.paris.shapes import UsableItem
from worldsfair.paris.state import Finding, Phase, State
from worldsfair.paris.words import expect, seat_named, slot_named

EXAMPLES: dict[UsableItem, str] = {
    "map": "map 0",
    "binoculars": "binoculars",
    "trap": "trap 3",
    "duck": "duck 0",
    "cube": "cube 3",
    "simon": "simon",
}
NEED_EVERY_TOKEN = ("cube", "simon")


def moves(state: State) -> list[str]:
    item = state.item
    if item is None or state.final or (item in NEED_EVERY_TOKEN and None in state.marks):
        return []
    if item in ("map", "duck"):
        return [f"{item} {seat}" for seat in state.seats]
    if item in ("trap", "cube"):
        return [f"{item} {slot}" for slot in state.slot_numbers if item == "trap" or slot in state.marks]
    return [item]


def use(state: State, seat: int, item: UsableItem, words: list[str]) -> None:
    finding = _finding(state, seat, item, words)
    state.finding = finding
    state.item = None
    state.agreed.clear()  # P9
    state.note(
        {"key": item, "seat": seat, "owner": finding.seat, "slot": finding.slot, "right": finding.right}
    )
    if item == "map" and finding.seat is not None:
        resolution.move_up(state, finding.seat)
    elif item == "binoculars":
        state.phase = Phase.SHOW
    elif item == "cube":
        state.phase = Phase.SWAP


def _finding(state: State, seat: int, item: UsableItem, words: list[str]) -> Finding:
    if state.final:
        raise IllegalMove(Message("item_in_final_scene", "No Item may be used in the Final Scene."), "P16")
    if state.item != item:
        raise IllegalMove(Message("item_not_in_chest", "That Item is not in the chest."), "P10")
    expect(words, EXAMPLES[item], "P10")
    if item in NEED_EVERY_TOKEN and None in state.marks:
        raise IllegalMove(
            Message("tokens_before_item", "Every token must be on a card before this Item is used."), "P10"
        )
    assert state.pairing is not None
    finding = Finding(item, seat, marks=tuple(state.marks))
    if item in ("map", "duck"):
        owner = seat_named(state, words[0], "P10")
        return finding._replace(seat=owner, slot=state.pairing[owner] if item == "duck" else None)
    if item in ("trap", "cube"):
        slot = slot_named(state, words[0], "P10")
        if item == "cube" and slot not in state.marks:
            raise IllegalMove(Message("cube_needs_token", "The Cube goes on a card that has a token."), "P10")
        return finding._replace(slot=slot)
    if item == "simon":
        return finding._replace(right=sum(a == b for a, b in zip(state.marks, state.pairing, strict=True)))
    return finding


def show_moves(state: State) -> list[str]:
    return [f"show {slot}" for slot in state.beast_slots]


def show(state: State, seat: int, words: list[str]) -> None:
    expect(words, "show 3", "P10")
    slot = slot_named(state, words[0], "P10")
    if slot not in state.beast_slots:
        raise IllegalMove(Message("show_unpaired_card", "Show a card that you gave to nobody."), "P10")
    assert state.finding is not None
    state.finding = state.finding._replace(slot=slot)
    state.phase = Phase.INVESTIGATION
    state.note({"key": "show", "seat": seat, "slot": slot})


def swap_moves(state: State) -> list[str]:
    assert state.finding is not None
    others = [slot for slot in state.slot_numbers if slot in state.marks and slot != state.finding.slot]
    return [*(f"swap {slot}" for slot in others), "leave"]


def swap(state: State, seat: int, words: list[str]) -> None:
    expect(words, "swap 3", "P10")
    assert state.finding is not None
    slot, other = state.finding.slot, slot_named(state, words[0], "P10")
    if other == slot or other not in state.marks:
        raise IllegalMove(
            Message("swap_needs_token", "Swap the Cube's token with another token that is on a card."), "P10"
        )
    first, second = state.marks.index(slot), state.marks.index(other)
    state.marks[first], state.marks[second] = other, slot
    state.finding = state.finding._replace(other=other)
    state.phase = Phase.INVESTIGATION
    state.note({"key": "swap", "seat": seat, "slot": slot, "other": other})


def leave(state: State, seat: int, words: list[str]) -> None:
    expect(words, "leave", "P10")
    state.phase = Phase.INVESTIGATION
    state.note({"key": "leave", "seat": seat})
