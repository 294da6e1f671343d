"""The kernel's moves, spelled as the rules spell them."""

from worldsfair.bruxelles.brussels import PARK_PILES
from worldsfair.bruxelles.components import PLACES, spaces
from worldsfair.bruxelles.kernel import codes as c
from worldsfair.bruxelles.kernel.position import Position
from worldsfair.bruxelles.kernel.tables import BONUS_NAMES, CARD_NAMES, PILE_NAMES

SPACE_NAMES = spaces(c.SEATS)
ACTIONS = (*sorted(PARK_PILES, key=lambda action: PILE_NAMES.index(PARK_PILES[action])), "sale")
DECLINES = {c.HIRE: "dismiss", c.USE: "done", c.CHOOSE: "skip"}
CARD_VERBS = {
    c.STOCK: "draw",
    c.OFFER: "draw",
    c.DEAL: "deal",
    c.SELL: "sell",
    c.EXHIBIT: "exhibit",
    c.KEEP: "keep",
    c.USE: "use",
}


def legal_moves(position: Position) -> dict[str, int]:
    """Each move's number, by its spelling."""
    count = position.list_moves()
    return {spell(position, move): move for move in position.moves[:count]}


def spell(position: Position, move: int) -> str:
    phase, tables = position.phase, position.tables
    if move == c.DECLINE:
        return DECLINES[phase]
    if phase in CARD_VERBS:
        return f"{CARD_VERBS[phase]} {CARD_NAMES[move]}"
    if phase == c.TURN:
        where, cards = move >> 2 & 15, move >> 6
        if move & c.PLACE:
            return f"place {SPACE_NAMES[where]} {tables.kinds[cards >> 4]} {cards & 15}"
        return " ".join(("visit", PLACES[where], *tables.cards(cards))) if move & c.VISIT else "pass"
    if phase == c.BUILD:
        materials = CARD_NAMES[c.FIRST_MATERIAL : c.FIRST_HOUSE]
        paid = [card for kind, card in enumerate(materials) for _ in range(move >> 4 * kind & 15)]
        return " ".join(("build", *paid))
    if phase in (c.FREE, c.JAIL):
        return f"{'free' if phase == c.FREE else 'jail'} {tables.kinds[move]}"
    if phase == c.CHOOSE:
        return f"choose {ACTIONS[move]}"
    return f"bonus {BONUS_NAMES[move]}" if phase == c.BONUS else "hire"
