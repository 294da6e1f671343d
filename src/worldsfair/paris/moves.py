"""Which moves each phase offers, and the rule that carries each one out."""

from collections.abc import Callable
from typing import cast

from worldsfair.core.checks import brief
from worldsfair.core.errors import IllegalMove
from worldsfair.core.messages import Message
from worldsfair.paris import beast, investigation, items, narration, pairing, resolution
from worldsfair.paris.shapes import Item
from worldsfair.paris.state import Phase, State

DRAWS = {
    Phase.SETUP: narration.draw_first_card,
    Phase.NEW_CARDS: narration.draw_new_card,
    Phase.REDRAW: beast.redraw,
}
CHANCE_RULES = {Phase.ITEM: "P11", Phase.HUNT: "P12"} | dict.fromkeys(DRAWS, "P1")

VERBS: dict[tuple[Phase, str], Callable[[State, int, list[str]], None]] = {
    (Phase.PAIRING, "pair"): pairing.pair,
    (Phase.PAIRING, "clue"): pairing.clue,
    (Phase.INVESTIGATION, "mark"): investigation.mark,
    (Phase.INVESTIGATION, "agree"): investigation.agree,
    (Phase.SHOW, "show"): items.show,
    (Phase.SWAP, "swap"): items.swap,
    (Phase.SWAP, "leave"): items.leave,
    (Phase.BECOME, "become"): resolution.become,
}

# For each phase: what the seat to act must do, what the others must wait for, and the rule.
DUE = {
    Phase.NARRATION: (
        Message("story_due", "It is time to tell your story."),
        Message("not_your_story", "It is not your turn to tell your story."),
        "P5",
    ),
    Phase.PAIRING: (
        Message("pairing_due", "It is time to pick a card for each player."),
        Message("wait_for_pairing", "Wait until the Main Investigator has made the Pairing."),
        "P7",
    ),
    Phase.INVESTIGATION: (
        Message("investigation_due", "In the Investigation you move a token, use the Item or agree."),
        Message("main_investigator_apart", "The Main Investigator takes no part in the Investigation."),
        "P8",
    ),
    Phase.SHOW: (
        Message("show_due", "The Binoculars ask you to show one of the Beast's cards."),
        Message("wait_for_answer", "Nobody else may act until the Main Investigator has answered."),
        "P10",
    ),
    Phase.SWAP: (
        Message("swap_due", "The Cube asks you to swap its token with another, or to leave it."),
        Message("wait_for_answer", "Nobody else may act until the Main Investigator has answered."),
        "P10",
    ),
    Phase.BECOME: (
        Message("become_due", "It is time to choose what the Vortex becomes."),
        Message("not_your_vortex", "The player who reached the Vortex answers for the team."),
        "P11",
    ),
}


def chance_outcomes(state: State) -> list[tuple[str, int]]:
    if state.phase in DRAWS:
        return [(f"draw {card}", 1) for card in state.pile]
    if state.phase == Phase.ITEM:
        return [(f"item {item}", 1) for item in resolution.HIDDEN_ITEMS]
    if state.phase == Phase.HUNT:
        return [(f"hunt {face}", count) for face, count in state.hunt_tokens.items() if count]
    return []


def play_chance(state: State, move: str) -> None:
    if state.phase not in CHANCE_RULES:
        raise IllegalMove(
            Message("no_chance_now", "Nothing is left to chance now: a player is to move."),
            DUE[state.phase][2],
        )
    if move not in dict(chance_outcomes(state)):
        reason = Message(
            "impossible_chance", "{move} is not among the things that chance can do now.", move=brief(move)
        )
        raise IllegalMove(reason, CHANCE_RULES[state.phase])
    outcome = move.partition(" ")[2]
    if state.phase in DRAWS:
        state.pile.remove(int(outcome))
        DRAWS[state.phase](state, int(outcome))
    elif state.phase == Phase.ITEM:
        resolution.turn_item(state, cast(Item, outcome))
    else:
        beast.hunt(state, outcome)


def legal(state: State, seat: int) -> list[str]:
    """The moves of a seat that is to act."""
    match state.phase:
        case Phase.NARRATION:
            return ["tell"]
        case Phase.PAIRING:
            return pairing.clue_moves(state) + pairing.pair_moves(state)
        case Phase.INVESTIGATION:
            return investigation.moves(state, seat) + items.moves(state)
        case Phase.SHOW:
            return items.show_moves(state)
        case Phase.SWAP:
            return items.swap_moves(state)
        case _:
            return [f"become {item}" for item in resolution.VORTEX_ITEMS]


def play(state: State, seat: int, move: str) -> None:
    if state.phase in CHANCE_RULES:
        raise IllegalMove(
            Message("turning_due", "Wait until the cards and tokens have been turned over."),
            CHANCE_RULES[state.phase],
        )
    yours, not_yours, rule = DUE[state.phase]
    if seat not in state.to_act():
        raise IllegalMove(not_yours, rule)
    verb, *words = move.split(" ")
    if (state.phase, verb) == (Phase.NARRATION, "tell"):
        narration.tell(state, seat, move.removeprefix("tell").strip())
    elif verb in items.EXAMPLES and state.phase == Phase.INVESTIGATION:
        items.use(state, seat, verb, words)
    elif verb in items.EXAMPLES:
        raise IllegalMove(
            Message("item_out_of_phase", "An Item is used during the Investigation only."), "P10"
        )
    elif (state.phase, verb) in VERBS:
        VERBS[state.phase, verb](state, seat, words)
    else:
        raise IllegalMove(yours, rule)
