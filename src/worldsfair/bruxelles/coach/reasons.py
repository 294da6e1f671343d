"""What a move does in its position, as data: a key and its values, like an entry of the log."""

from collections.abc import Iterator
from itertools import islice
from typing import Literal, cast

from worldsfair.bruxelles import components as rules
from worldsfair.bruxelles import standings, steps
from worldsfair.bruxelles.cards import PATRONS
from worldsfair.bruxelles.components import Place
from worldsfair.bruxelles.payments import can_pay, variety
from worldsfair.bruxelles.scoring import bottom_half
from worldsfair.bruxelles.shapes.reasons import BruxellesReason
from worldsfair.bruxelles.state import State

MOST = 3
Reasons = Iterator[BruxellesReason]


def reasons_for(state: State, move: str) -> list[BruxellesReason]:
    """One to three, for a legal move."""
    step = state.agenda[-1]
    assert isinstance(step, steps.Question)
    after = state.copy()
    steps.answer(after, move)
    found = list(islice(_reasons(state, after, step.seat, move.split()), MOST))
    return found or [{"key": "keeps_options"}]


def _reasons(state: State, after: State, seat: int, words: list[str]) -> Reasons:
    player, last_round = state.players[seat], state.round == rules.ROUNDS
    match words:
        case ["place", space, _, value]:
            yield from _placement(state, after, seat, space, int(value))
        case ["visit", place, *_]:
            yield from _visit(state, after, seat, cast(Place, place))
        case ["pass"]:
            first = not any(other.passed for other in state.players)
            bef = rules.FIRST_PASS_BEF if first else rules.LATER_PASS_BEF
            yield {"key": "passes_first" if first else "gains_bef", "bef": bef}
            for letter in rules.COLUMNS:
                if seat in standings.column(state, letter).leaders:
                    yield {"key": "leads_column", "column": letter, "bonus": state.bonuses[letter]}
        case ["keep", card]:
            yield from _card(state, seat, card)
        case ["use", noble]:
            yield from _power(state, seat, noble)
        case ["choose", "sale"]:
            yield {"key": "sells_artwork", "bef": rules.SALE_BEF}
        case ["choose", "construction"]:
            yield _house(state, seat)
        case ["choose", action]:
            yield {"key": "draws_two", "action": action}
        case ["sell", card] if player.artworks.count(card) > 1:
            yield {"key": "keeps_colours"}
        case ["sell", _]:
            yield {"key": "gains_bef", "bef": rules.SALE_BEF}
        case ["build", *paid]:
            yield {"key": "scores", "vp": variety(tuple(paid), len(player.houses) + 1)}
            if left := len(after.players[seat].materials):
                yield {"key": "keeps_materials", "count": left}
        case ["exhibit", card]:
            yield {"key": "scores", "vp": rules.EXHIBIT_VP}
            if any(card in p.artworks and not p.passed for p in state.players if p is not player):
                yield {"key": "shuts_out_colour", "card": card}
        case ["hire"]:
            yield (
                {"key": "counts_for_bonus"}
                if last_round
                else {"key": "power_again", "card": state.taken or ""}
            )
        case ["dismiss"]:
            yield {"key": "saves_upkeep", "bef": rules.NOBLE_UPKEEP_BEF}
        case ["free", card]:
            yield {"key": "regains_card", "card": card}
        case ["jail", card]:
            yield {"key": "gives_up_card", "card": card}
        case ["skip"] if player.artworks:
            yield {"key": "keeps_colours"}


def _placement(state: State, after: State, seat: int, space: str, value: int) -> Reasons:
    card = state.grid[space]
    assert isinstance(card, str)
    gains, column = list(_card(state, seat, card)), list(_column(state, after, seat, space[0]))
    arms = list(_coats_of_arms(state, after, seat, space))
    certain = [reason for reason in arms if reason["key"] == "completes_arms"]
    yield from (*gains[:1], *column[:1], *certain, *column[1:], *gains[1:])
    yield from (reason for reason in arms if reason not in certain)
    rivals = [p for other, p in enumerate(state.players) if other != seat and not p.passed and p.hand]
    if state.edition.pile_of.get(card) == "houses" and any(
        can_pay(rival.materials, len(rival.houses) + 1) for rival in rivals
    ):
        yield {"key": "denies_house"}
    if not column and value == min(min(rules.sides(held)) for held in state.players[seat].hand):
        yield {"key": "costs_little", "bef": value}


def _card(state: State, seat: int, card: str) -> Reasons:  # B12 to B16
    player, pile = state.players[seat], state.edition.pile_of.get(card)
    number = len(player.houses) + 1
    if pile == "artworks":
        yield {"key": "gains_artwork" if card in player.artworks else "gains_colour", "card": card}
    elif pile == "materials":
        enables = can_pay([*player.materials, card], number) and not can_pay(player.materials, number)
        yield {"key": "enables_house" if enables else "gains_materials", "card": card}
    elif pile == "houses" and can_pay(player.materials, number):
        yield _house(state, seat)
    elif pile == "nobles":
        yield from _power(state, seat, card)
        if card not in player.nobles and state.round < rules.ROUNDS:
            yield {"key": "can_hire", "card": card}
    elif card == rules.MONEY and player.artworks:
        yield {"key": "sells_artwork", "bef": rules.SALE_BEF}
    elif card == rules.EXPO:
        if player.artworks:
            yield {"key": "exhibits", "count": len(set(player.artworks))}
        yield {"key": "scores", "vp": rules.EXPO_VP} if state.round == rules.ROUNDS else {"key": "goes_first"}


def _house(state: State, seat: int) -> BruxellesReason:
    return {"key": "builds_house", "vp": state.track_value(seat, "architecture")}


def _power(state: State, seat: int, noble: str) -> Reasons:  # B17
    player = state.players[seat]
    if noble == rules.BRUGMANN:
        yield {"key": "gains_bef", "bef": rules.BRUGMANN_BEF}
    elif noble == "hankar" and state.can_draw("materials"):
        yield {"key": "draws_two", "action": "supply"}
    elif noble == "vandervelde" and player.prison:
        yield {"key": "frees_card"}
    elif track := PATRONS.get(noble):
        ahead = state.edition.tracks[track][player.markers[track] + 1 :]
        if ahead:
            yield {"key": "advances", "track": track, "value": ahead[0]}


def _column(state: State, after: State, seat: int, letter: str) -> Reasons:  # B23
    before, now = standings.column(state, letter), standings.column(after, letter)
    if seat not in now.leaders:
        return
    key: Literal["wins_column", "ties_column", "extends_column", "takes_column"]
    if not any(space[0] == letter and isinstance(card, str) for space, card in after.grid.items()):
        key = "wins_column"
    elif len(now.leaders) > 1 or now.totals[seat] == now.neutral:
        key = "ties_column"
    else:
        key = "extends_column" if before.leaders == [seat] else "takes_column"
    bonus = state.bonuses[letter]
    yield {"key": key, "column": letter, "bonus": bonus}
    if state.round == rules.ROUNDS:
        player = after.players[seat].copy()
        paid = min(len(player.nobles) - 1, player.bef // rules.NOBLE_UPKEEP_BEF)  # B26
        player.bef -= paid * rules.NOBLE_UPKEEP_BEF
        player.nobles = player.nobles[: paid + 1]
        if vp := bottom_half(player, state.edition.bottom_halves[bonus]):
            yield {"key": "final_bonus", "column": letter, "vp": vp}


def _coats_of_arms(state: State, after: State, seat: int, space: str) -> Reasons:  # B24
    around = [block for block in rules.blocks(len(state.players)) if space in block]
    led = [block for block in around if seat in standings.block(after, block).leaders]
    if full := sum(standings.is_full(after, block) for block in led):
        yield {"key": "completes_arms", "count": full, "vp": full * state.track_value(seat, "prestige")}
    elif led:
        yield {"key": "leads_blocks", "count": len(led)}


def _visit(state: State, after: State, seat: int, place: Place) -> Reasons:  # B18 to B21
    player = state.players[seat]
    if place == "exchange":
        yield {"key": "gains_bef", "bef": rules.EXCHANGE_BEF}
    elif place == "hall":
        if count := min(len(player.nobles) - len(player.tapped), state.track_value(seat, "nobility")):
            yield {"key": "uses_nobles", "count": count}
    elif can_pay(player.materials, len(player.houses) + 1) and state.can_draw("houses"):
        yield {"key": "builds_in_park", "vp": state.track_value(seat, "architecture")}
    else:
        yield {"key": "free_action"}
    if state.round < rules.ROUNDS and seat not in standings.brussels(after).leaders:  # B25
        yield {"key": "avoids_prison"}
    if any(not other.passed and other.hand for other in state.players if other is not player):
        yield {"key": "raises_price", "place": place, "count": len(after.visits[place]) + 1}
