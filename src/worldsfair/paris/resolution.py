"""P11 and P16: turning the Pairing over."""

from worldsfair.core.errors import IllegalMove
from worldsfair.core.messages import Message
from worldsfair.paris import beast
from worldsfair.paris.shapes import Item
from worldsfair.paris.state import Guess, Phase, Reveal, State

HIDDEN_ITEMS = ("map", "binoculars", "trap", "vortex")
VORTEX_ITEMS: tuple[Item, ...] = ("duck", "cube", "simon")


def resolve(state: State) -> None:
    assert state.pairing is not None
    reveal = Reveal(
        state.round, state.main, tuple(state.slots), state.pairing, tuple(state.marks), len(state.slots)
    )
    state.reveal = reveal
    right = [seat for seat in state.seats if state.marks[seat] == reveal.pairing[seat]]
    state.guesses += tuple(Guess(seat, state.placed_by[seat], seat in right) for seat in state.seats)
    state.note({"key": "reveal", "round": state.round, "right": right, "count": len(state.players)})
    if state.final:  # P16
        state.end("escaped" if len(right) == len(state.players) else "caught")
        return
    for seat in sorted(right, key=reveal.pairing.__getitem__):
        state.players[seat].cards += (state.slots[reveal.pairing[seat] - 1],)
        move_up(state, seat)
        if state.ending:
            state.reveal = reveal._replace(resolved=reveal.pairing[seat])
            return
    gained = {reveal.pairing[seat] for seat in right}
    state.discards += [card for slot, card in enumerate(state.slots, 1) if slot not in gained]
    if state.item_finder is None:
        beast.advance(state)
    else:
        state.phase = Phase.ITEM


def move_up(state: State, seat: int) -> None:
    player = state.players[seat]
    first_there = player.row == state.furthest  # P2
    player.row += 1
    state.note({"key": "climb", "seat": seat, "row": player.row})
    if first_there and player.row == state.edition.item:
        state.item_finder = seat
    elif first_there and player.row in state.ring_rows:
        state.note({"key": "ring", "seat": seat, "count": state.rings})
        if player.row == state.ring_rows[-1]:
            state.end("rings")


def turn_item(state: State, item: Item) -> None:
    assert state.item_finder is not None
    state.item = item
    state.note({"key": "item", "seat": state.item_finder, "item": item})
    if item == "vortex":
        state.phase = Phase.BECOME
    else:
        _item_settled(state)


def become(state: State, seat: int, words: list[str]) -> None:
    if len(words) != 1 or words[0] not in VORTEX_ITEMS:
        raise IllegalMove(
            Message("no_such_vortex_item", "The Vortex becomes the Plastic Duck, the Rubik's Cube or Simon."),
            "P11",
        )
    state.item = words[0]
    state.note({"key": "become", "seat": seat, "item": words[0]})
    _item_settled(state)


def _item_settled(state: State) -> None:
    state.item_finder = None
    beast.advance(state)
