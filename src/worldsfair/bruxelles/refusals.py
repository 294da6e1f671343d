"""Why a move is illegal, in a player's words. The steps decide what is legal; this only explains."""

from collections import Counter

from worldsfair.bruxelles.brussels import PARK_PILES, cards_needed
from worldsfair.bruxelles.components import PLACES, sides
from worldsfair.bruxelles.payments import card_range
from worldsfair.bruxelles.state import State
from worldsfair.bruxelles.steps import Draw, Question
from worldsfair.core.checks import brief
from worldsfair.core.errors import IllegalMove
from worldsfair.core.game import CHANCE, Mover
from worldsfair.core.messages import Message

PLACE_NAMES = {
    "exchange": Message("to_exchange", "the Stock Exchange"),
    "hall": Message("to_hall", "City Hall"),
    "park": Message("to_park", "the Park"),
}
PILE_NAMES = {
    "artworks": Message("pile_artworks", "Artworks"),
    "materials": Message("pile_materials", "Materials"),
    "houses": Message("pile_houses", "Houses"),
    "nobles": Message("pile_nobles", "Nobles"),
}

DUE = {
    "turn": (Message("turn_due", "On your turn you place an Architect card, visit Brussels or pass."), "B10"),
    "sell": (Message("sale_due", "You must now sell one of your Artworks."), "B13"),
    "build": (Message("payment_due", "You must now pay for the House with Material cards."), "B14"),
    "hire": (Message("hire_due", "You must now hire the Noble, or dismiss him."), "B15"),
    "exhibit": (
        Message("exhibit_due", "You must now exhibit one of your Artworks of a colour not yet shown."),
        "B16",
    ),
    "keep": (Message("keep_due", "You must now keep one of the cards that you drew."), "B21"),
    "free": (Message("free_due", "You must now free one of your cards from prison."), "B17"),
    "use": (
        Message("use_due", "At City Hall you use one of your untapped Nobles, or say that you are done."),
        "B20",
    ),
    "choose": (
        Message("choice_due", "In the Park you choose an action that you can complete, or skip."),
        "B21",
    ),
    "jail": (Message("jail_due", "You must now send one of your cards in Brussels to prison."), "B25"),
}


def explain(state: State, mover: Mover, move: str) -> IllegalMove:
    step = state.agenda[-1]
    if not isinstance(step, Question):
        rule = "B5" if isinstance(step, Draw) else "B9"
        if mover == CHANCE:
            return IllegalMove(
                Message(
                    "impossible_chance",
                    "{move} is not among the things that chance can do now.",
                    move=brief(move),
                ),
                rule,
            )
        return IllegalMove(Message("draw_due", "Wait until the cards have been drawn."), rule)
    if mover == CHANCE:
        return IllegalMove(
            Message("no_chance_now", "Nothing is left to chance now: a player is to move."), "B10"
        )
    if mover != step.seat:
        if state.players[mover].passed and step.name == "turn":
            return IllegalMove(
                Message("already_passed", "You have passed, and are out until the next round."), "B10"
            )
        return IllegalMove(Message("not_your_turn", "It is not your turn."), "B10")
    verb, *rest = move.split(" ")
    match step.name, verb:
        case "turn", "place":
            return _place(state, step.seat, rest)
        case "turn", "visit":
            return _visit(state, step.seat, rest)
        case "build", "build":
            return _build(state, step.seat, rest)
        case "choose", "choose" if len(rest) == 1 and rest[0] in (*PARK_PILES, "sale"):
            return _choose(state, rest[0])
        case "keep", _ if _drawn_by_hankar(state):
            return IllegalMove(DUE["keep"][0], "B17")
        case "free", _ if all(player.passed for player in state.players):
            return IllegalMove(DUE["free"][0], "B23")
    return IllegalMove(*DUE[step.name])


def _drawn_by_hankar(state: State) -> bool:
    return state.agenda[-2].name in ("hire", "use")


def _place(state: State, seat: int, words: list[str]) -> IllegalMove:
    player = state.players[seat]
    if len(words) != 3:
        return IllegalMove(
            Message("place_misspelt", "Name a space, a card and its value, as in 'place b2 2/4 4'."), "B11"
        )
    space, card, value = words
    if space not in state.grid:
        return IllegalMove(
            Message(
                "no_such_space", "There is no space {space} in the Art Nouveau area.", space=brief(space)
            ),
            "B7",
        )
    if not isinstance(state.grid[space], str):
        return IllegalMove(
            Message("space_taken", "Space {space} already holds an Architect card.", space=space), "B11"
        )
    if card not in player.hand:
        return IllegalMove(
            Message("card_not_in_hand", "You have no {card} in your hand.", card=brief(card)), "B11"
        )
    if value not in map(str, sides(card)):
        return IllegalMove(
            Message(
                "no_such_side", "A {card} card has no side worth {value}.", card=card, value=brief(value)
            ),
            "B11",
        )
    return IllegalMove(
        Message(
            "side_too_dear", "That side costs {cost} BEF, and you have {bef}.", cost=value, bef=player.bef
        ),
        "B11",
    )


def _visit(state: State, seat: int, words: list[str]) -> IllegalMove:
    if not words or words[0] not in PLACES:
        return IllegalMove(
            Message("no_such_place", "The places in Brussels are exchange, hall and park."), "B18"
        )
    place, cards = words[0], words[1:]
    needed = cards_needed(state, place)
    if len(cards) != needed:
        return IllegalMove(
            Message(
                "visit_takes",
                "A visit to {place} now takes {cards}.",
                place=PLACE_NAMES[place],
                cards=_cards(needed),
            ),
            "B18",
        )
    if Counter(cards) - Counter(state.players[seat].hand):
        return IllegalMove(Message("cards_not_in_hand", "You do not have those cards in your hand."), "B18")
    return IllegalMove(Message("cards_out_of_order", "Name the cards in ascending order."), "B18")


def _build(state: State, seat: int, cards: list[str]) -> IllegalMove:
    player = state.players[seat]
    number = len(player.houses) + 1
    sizes = card_range(number)
    if Counter(cards) - Counter(player.materials):
        return IllegalMove(Message("materials_not_held", "You do not have those Material cards."), "B14")
    if len(cards) not in sizes:
        span = (
            _cards(number)
            if len(sizes) == 1
            else Message("range_of_cards", "{low} to {high} cards", low=sizes.start, high=number)
        )
        return IllegalMove(
            Message("house_takes", "House number {number} is paid with {cards}.", number=number, cards=span),
            "B14",
        )
    return IllegalMove(
        Message("materials_out_of_order", "Name the Material cards in alphabetical order."), "B14"
    )


def _choose(state: State, action: str) -> IllegalMove:
    if action == "sale":
        return IllegalMove(Message("no_artwork_to_sell", "You have no Artwork to sell."), "B21")
    if not state.can_draw(PARK_PILES[action]):
        return IllegalMove(
            Message("pile_empty", "There are no {pile} left to draw.", pile=PILE_NAMES[PARK_PILES[action]]),
            "B21",
        )
    return IllegalMove(
        Message("too_few_materials", "You have too few Material cards to pay for a House."), "B21"
    )


def _cards(count: int) -> str:
    return (
        Message("one_card", "1 card") if count == 1 else Message("some_cards", "{count} cards", count=count)
    )
