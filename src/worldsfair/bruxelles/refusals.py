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

PLACE_NAMES = {"exchange": "the Stock Exchange", "hall": "City Hall", "park": "the Park"}

DUE = {
    "turn": ("On your turn you place an Architect card, visit Brussels or pass.", "B10"),
    "sell": ("You must now sell one of your Artworks.", "B13"),
    "build": ("You must now pay for the House with Material cards.", "B14"),
    "hire": ("You must now hire the Noble, or dismiss him.", "B15"),
    "exhibit": ("You must now exhibit one of your Artworks of a colour not yet shown.", "B16"),
    "keep": ("You must now keep one of the cards that you drew.", "B21"),
    "free": ("You must now free one of your cards from prison.", "B17"),
    "use": ("At City Hall you use one of your untapped Nobles, or say that you are done.", "B20"),
    "choose": ("In the Park you choose an action that you can complete, or skip.", "B21"),
    "jail": ("You must now send one of your cards in Brussels to prison.", "B25"),
}


def explain(state: State, mover: Mover, move: str) -> IllegalMove:
    step = state.agenda[-1]
    if not isinstance(step, Question):
        rule = "B5" if isinstance(step, Draw) else "B9"
        if mover == CHANCE:
            return IllegalMove(f"{brief(move)} is not among the things that chance can do now.", rule)
        return IllegalMove("Wait until the cards have been drawn.", rule)
    if mover == CHANCE:
        return IllegalMove("Nothing is left to chance now: a player is to move.", "B10")
    if mover != step.seat:
        if state.players[mover].passed and step.name == "turn":
            return IllegalMove("You have passed, and are out until the next round.", "B10")
        return IllegalMove("It is not your turn.", "B10")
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
        return IllegalMove("Name a space, a card and its value, as in 'place b2 2/4 4'.", "B11")
    space, card, value = words
    if space not in state.grid:
        return IllegalMove(f"There is no space {brief(space)} in the Art Nouveau area.", "B7")
    if not isinstance(state.grid[space], str):
        return IllegalMove(f"Space {space} already holds an Architect card.", "B11")
    if card not in player.hand:
        return IllegalMove(f"You have no {brief(card)} in your hand.", "B11")
    if value not in map(str, sides(card)):
        return IllegalMove(f"A {card} card has no side worth {brief(value)}.", "B11")
    return IllegalMove(f"That side costs {value} BEF, and you have {player.bef}.", "B11")


def _visit(state: State, seat: int, words: list[str]) -> IllegalMove:
    if not words or words[0] not in PLACES:
        return IllegalMove("The places in Brussels are exchange, hall and park.", "B18")
    place, cards = words[0], words[1:]
    needed = cards_needed(state, place)
    if len(cards) != needed:
        return IllegalMove(f"A visit to {PLACE_NAMES[place]} now takes {_cards(needed)}.", "B18")
    if Counter(cards) - Counter(state.players[seat].hand):
        return IllegalMove("You do not have those cards in your hand.", "B18")
    return IllegalMove("Name the cards in ascending order.", "B18")


def _build(state: State, seat: int, cards: list[str]) -> IllegalMove:
    player = state.players[seat]
    number = len(player.houses) + 1
    sizes = card_range(number)
    if Counter(cards) - Counter(player.materials):
        return IllegalMove("You do not have those Material cards.", "B14")
    if len(cards) not in sizes:
        span = _cards(number) if len(sizes) == 1 else f"{sizes.start} to {number} cards"
        return IllegalMove(f"House number {number} is paid with {span}.", "B14")
    return IllegalMove("Name the Material cards in alphabetical order.", "B14")


def _choose(state: State, action: str) -> IllegalMove:
    if action == "sale":
        return IllegalMove("You have no Artwork to sell.", "B21")
    if not state.can_draw(PARK_PILES[action]):
        return IllegalMove(f"There are no {PARK_PILES[action].capitalize()} left to draw.", "B21")
    return IllegalMove("You have too few Material cards to pay for a House.", "B21")


def _cards(count: int) -> str:
    return "1 card" if count == 1 else f"{count} cards"
