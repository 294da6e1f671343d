"""What a move does in its position, as data: a key and its values, like an entry of the log."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from worldsfair.bruxelles import components as rules
from worldsfair.bruxelles import standings, steps
from worldsfair.bruxelles.cards import PATRONS
from worldsfair.bruxelles.payments import can_pay, variety
from worldsfair.bruxelles.scoring import bottom_half
from worldsfair.bruxelles.state import State
from worldsfair.core.game import Entry

MOST = 3
Reasons = Iterator[Entry]


def reasons_for(state: State, move: str) -> list[Entry]:
    """One to three, for a legal move."""
    step = state.agenda[-1]
    assert isinstance(step, steps.Question)
    after = state.copy()
    steps.answer(after, move)
    found = list(islice(_reasons(state, after, step.seat, move.split()), MOST))
    return found or [_say("keeps_options")]


def _say(key: str, **values: Any) -> Entry:
    return {"key": key, **values}


def _reasons(state: State, after: State, seat: int, words: list[str]) -> Reasons:
    player, last_round = state.players[seat], state.round == rules.ROUNDS
    match words:
        case ["place", space, _, value]:
            yield from _placement(state, after, seat, space, int(value))
        case ["visit", place, *_]:
            yield from _visit(state, after, seat, place)
        case ["pass"]:
            first = not any(other.passed for other in state.players)
            bef = rules.FIRST_PASS_BEF if first else rules.LATER_PASS_BEF
            yield _say("passes_first" if first else "gains_bef", bef=bef)
            for letter in rules.COLUMNS:
                if seat in standings.column(state, letter).leaders:
                    yield _say("leads_column", column=letter, bonus=state.bonuses[letter])
        case ["keep", card]:
            yield from _card(state, seat, card)
        case ["use", noble]:
            yield from _power(state, seat, noble)
        case ["choose", "sale"]:
            yield _say("sells_artwork", bef=rules.SALE_BEF)
        case ["choose", "construction"]:
            yield _house(state, seat)
        case ["choose", action]:
            yield _say("draws_two", action=action)
        case ["sell", card] if player.artworks.count(card) > 1:
            yield _say("keeps_colours")
        case ["sell", _]:
            yield _say("gains_bef", bef=rules.SALE_BEF)
        case ["build", *paid]:
            yield _say("scores", vp=variety(tuple(paid), len(player.houses) + 1))
            if left := len(after.players[seat].materials):
                yield _say("keeps_materials", count=left)
        case ["exhibit", card]:
            yield _say("scores", vp=rules.EXHIBIT_VP)
            if any(card in p.artworks and not p.passed for p in state.players if p is not player):
                yield _say("shuts_out_colour", card=card)
        case ["hire"]:
            yield _say("counts_for_bonus") if last_round else _say("power_again", card=state.taken)
        case ["dismiss"]:
            yield _say("saves_upkeep", bef=rules.NOBLE_UPKEEP_BEF)
        case ["free", card]:
            yield _say("regains_card", card=card)
        case ["jail", card]:
            yield _say("gives_up_card", card=card)
        case ["skip"] if player.artworks:
            yield _say("keeps_colours")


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
        yield _say("denies_house")
    if not column and value == min(min(rules.sides(held)) for held in state.players[seat].hand):
        yield _say("costs_little", bef=value)


def _card(state: State, seat: int, card: str) -> Reasons:  # B12 to B16
    player, pile = state.players[seat], state.edition.pile_of.get(card)
    number = len(player.houses) + 1
    if pile == "artworks":
        yield _say("gains_artwork" if card in player.artworks else "gains_colour", card=card)
    elif pile == "materials":
        enables = can_pay([*player.materials, card], number) and not can_pay(player.materials, number)
        yield _say("enables_house" if enables else "gains_materials", card=card)
    elif pile == "houses" and can_pay(player.materials, number):
        yield _house(state, seat)
    elif pile == "nobles":
        yield from _power(state, seat, card)
        if card not in player.nobles and state.round < rules.ROUNDS:
            yield _say("can_hire", card=card)
    elif card == rules.MONEY and player.artworks:
        yield _say("sells_artwork", bef=rules.SALE_BEF)
    elif card == rules.EXPO:
        if player.artworks:
            yield _say("exhibits", count=len(set(player.artworks)))
        yield _say("scores", vp=rules.EXPO_VP) if state.round == rules.ROUNDS else _say("goes_first")


def _house(state: State, seat: int) -> Entry:
    return _say("builds_house", vp=state.track_value(seat, "architecture"))


def _power(state: State, seat: int, noble: str) -> Reasons:  # B17
    player = state.players[seat]
    if noble == rules.BRUGMANN:
        yield _say("gains_bef", bef=rules.BRUGMANN_BEF)
    elif noble == "hankar" and state.can_draw("materials"):
        yield _say("draws_two", action="supply")
    elif noble == "vandervelde" and player.prison:
        yield _say("frees_card")
    elif track := PATRONS.get(noble):
        ahead = state.edition.tracks[track][player.markers[track] + 1 :]
        if ahead:
            yield _say("advances", track=track, value=ahead[0])


def _column(state: State, after: State, seat: int, letter: str) -> Reasons:  # B23
    before, now = standings.column(state, letter), standings.column(after, letter)
    if seat not in now.leaders:
        return
    if not any(space[0] == letter and isinstance(card, str) for space, card in after.grid.items()):
        key = "wins_column"
    elif len(now.leaders) > 1 or now.totals[seat] == now.neutral:
        key = "ties_column"
    else:
        key = "extends_column" if before.leaders == [seat] else "takes_column"
    bonus = state.bonuses[letter]
    yield _say(key, column=letter, bonus=bonus)
    if state.round == rules.ROUNDS:
        player = after.players[seat].copy()
        paid = min(len(player.nobles) - 1, player.bef // rules.NOBLE_UPKEEP_BEF)  # B26
        player.bef -= paid * rules.NOBLE_UPKEEP_BEF
        player.nobles = player.nobles[: paid + 1]
        if vp := bottom_half(player, state.edition.bottom_halves[bonus]):
            yield _say("final_bonus", column=letter, vp=vp)


def _coats_of_arms(state: State, after: State, seat: int, space: str) -> Reasons:  # B24
    around = [block for block in rules.blocks(len(state.players)) if space in block]
    led = [block for block in around if seat in standings.block(after, block).leaders]
    if full := sum(standings.is_full(after, block) for block in led):
        yield _say("completes_arms", count=full, vp=full * state.track_value(seat, "prestige"))
    elif led:
        yield _say("leads_blocks", count=len(led))


def _visit(state: State, after: State, seat: int, place: str) -> Reasons:  # B18 to B21
    player = state.players[seat]
    if place == "exchange":
        yield _say("gains_bef", bef=rules.EXCHANGE_BEF)
    elif place == "hall":
        if count := min(len(player.nobles) - len(player.tapped), state.track_value(seat, "nobility")):
            yield _say("uses_nobles", count=count)
    elif can_pay(player.materials, len(player.houses) + 1) and state.can_draw("houses"):
        yield _say("builds_in_park", vp=state.track_value(seat, "architecture"))
    else:
        yield _say("free_action")
    if state.round < rules.ROUNDS and seat not in standings.brussels(after).leaders:  # B25
        yield _say("avoids_prison")
    if any(not other.passed and other.hand for other in state.players if other is not player):
        yield _say("raises_price", place=place, count=len(after.visits[place]) + 1)
