"""What a move does in its position, as data: a key and its values, like an entry of the log.

A figure is what the log will show if the move's own questions are answered and everyone then passes.
"""

from collections.abc import Iterator
from itertools import islice
from typing import Literal, cast

from worldsfair.bruxelles import components as rules
from worldsfair.bruxelles import standings
from worldsfair.bruxelles.brussels import PARK_PILES, cards_needed
from worldsfair.bruxelles.coach.trial import Trial
from worldsfair.bruxelles.components import Place
from worldsfair.bruxelles.payments import can_pay
from worldsfair.bruxelles.shapes.reasons import BruxellesReason
from worldsfair.bruxelles.standings import Standing
from worldsfair.bruxelles.state import Player, State
from worldsfair.bruxelles.turns import Turn

MOST = 3
Reasons = Iterator[BruxellesReason]


def reasons_for(state: State, move: str, most: int = MOST) -> list[BruxellesReason]:
    """At least one, for a legal move."""
    trial = Trial(state, move)
    found = list(islice(_reasons(trial, move.split()), most))
    return found or [{"key": "ends_on", "vp": trial.end.players[trial.seat].vp}]


def card_taken(state: State, move: str) -> str | None:
    """The Action card on the space that a move names, or the one that it builds, hires or dismisses."""
    verb, *words = move.split()
    if verb == "place":
        return str(state.grid[words[0]])
    return state.taken if verb in ("build", "hire", "dismiss") else None


def _reasons(trial: Trial, words: list[str]) -> Reasons:
    state, player = trial.before, trial.before.players[trial.seat]
    match words:
        case ["place", space, _, value]:
            yield from _placement(trial, space, int(value))
        case ["visit", place, *_]:
            yield from _visit(trial, cast(Place, place))
        case ["pass"]:
            yield from _pass(trial)
        case ["keep", card]:
            yield from _card(trial, card)
        case ["use", noble]:
            yield from _power(trial, noble)
        case ["done"]:
            yield {"key": "keeps_nobles", "count": len(player.nobles) - len(player.tapped)}
        case ["choose", "sale"]:
            yield from _sale(trial)
        case ["choose", "construction"]:
            yield from _house(trial, "builds_house")
        case ["choose", action]:
            yield from _draw(state, action)
        case ["sell", card] if player.artworks.count(card) > 1:
            yield {"key": "keeps_colours"}
        case ["sell", _]:
            yield from _gains(trial)
        case ["build", *_]:
            yield from _gains(trial)
            if left := len(trial.after.players[trial.seat].materials):
                yield {"key": "keeps_materials", "count": left}
        case ["exhibit", card]:
            yield from _gains(trial)
            if any(card in rival.artworks for rival in _rivals(trial)):
                yield {"key": "shuts_out_colour", "card": card}
        case ["hire"]:
            yield from _hire(trial)
        case ["dismiss"]:
            yield from _dismissal(trial)
        case ["free", card]:
            yield {"key": "regains_card", "card": card}
        case ["jail", card]:
            yield {"key": "gives_up_card", "card": card}
        case ["skip"] if player.artworks:
            yield {"key": "keeps_colours"}


def _rivals(trial: Trial) -> list[Player]:
    """Those who are still in the round."""
    return [p for seat, p in enumerate(trial.before.players) if seat != trial.seat and not p.passed]


def _gains(trial: Trial) -> Reasons:
    for entry in trial.at_once:
        if entry["key"] == "income" or entry["key"] == "sell":
            yield {"key": "gains_bef", "bef": entry["bef"]}
        elif entry["key"] == "build" or entry["key"] == "exhibit":
            yield {"key": "scores", "vp": entry["vp"]}
        elif entry["key"] == "advance":
            yield {"key": "advances", "track": entry["track"], "value": entry["value"]}


def _placement(trial: Trial, space: str, value: int) -> Reasons:  # B11
    state, card = trial.before, str(trial.before.grid[space])
    gains, column = list(_card(trial, card)), list(_column(trial, space[0]))
    yield from (*gains[:1], *column[:1], *_full_blocks(trial, space), *column[1:], *gains[1:])
    yield from _open_blocks(trial, space)
    takers = [
        player
        for seat, player in enumerate(state.players)
        if seat != trial.seat and any(move.startswith(f"place {space}") for move in Turn(seat).moves(state))
    ]
    if state.edition.pile_of.get(card) == "houses":
        if any(can_pay(rival.materials, len(rival.houses) + 1) for rival in takers):
            yield {"key": "denies_house"}
    elif takers and not gains:
        yield {"key": "denies_card", "card": card}
    if not column and value == min(min(rules.sides(held)) for held in state.players[trial.seat].hand):
        yield {"key": "costs_little", "bef": value}


def _card(trial: Trial, card: str) -> Reasons:  # B12 to B16
    state = trial.before
    player, pile = state.players[trial.seat], state.edition.pile_of.get(card)
    if pile == "artworks":
        yield {"key": "gains_artwork" if card in player.artworks else "gains_colour", "card": card}
    elif pile == "materials":
        number = len(player.houses) + 1
        enables = can_pay([*player.materials, card], number) and not can_pay(player.materials, number)
        yield {"key": "enables_house" if enables else "gains_materials", "card": card}
    elif pile == "houses" and trial.next_answers():
        yield from _house(trial, "builds_house")
    elif pile == "nobles":
        yield from _power(trial, card)
        if card not in player.nobles and state.round < rules.ROUNDS:
            yield {"key": "can_hire", "card": card}
    elif card == rules.MONEY:
        yield from _sale(trial)
    elif card == rules.EXPO:
        if player.artworks:
            yield {"key": "exhibits", "count": len(set(player.artworks))}
        if state.round < rules.ROUNDS:
            yield {"key": "goes_first"}
        for entry in trial.round_log:
            if entry["key"] == "score_expo":
                yield {"key": "scores", "vp": entry["vp"]}


def _sale(trial: Trial) -> Reasons:  # B13
    for entry in trial.round_log:
        if entry["key"] == "sell":
            yield {"key": "sells_artwork", "bef": entry["bef"]}


def _house(trial: Trial, key: Literal["builds_house", "builds_in_park"]) -> Reasons:  # B14, B26
    for entry in trial.log:
        if entry["key"] == "score_houses" and entry["seat"] == trial.seat:
            yield {"key": key, "vp": entry["each"]}


def _draw(state: State, action: str) -> Reasons:  # B5
    pile = PARK_PILES[action]
    if len(state.piles[pile]) + len(state.discards[pile]) >= 2:
        yield {"key": "draws_two", "action": action}


def _power(trial: Trial, noble: str) -> Reasons:  # B17
    yield from _gains(trial)
    if noble == "hankar":
        yield from _draw(trial.after, "supply")
    elif noble == "vandervelde" and trial.before.players[trial.seat].prison:
        yield {"key": "frees_card"}


def _hire(trial: Trial) -> Reasons:  # B15
    if trial.before.round < rules.ROUNDS:
        yield {"key": "power_again", "card": str(trial.before.taken)}
    else:
        without = list(_final_bonuses(Trial(trial.before, "dismiss")))
        yield from (reason for reason in _final_bonuses(trial, "nobles") if reason not in without)


def _dismissal(trial: Trial) -> Reasons:  # B26
    (bef, vp), (bef_if_hired, vp_if_hired) = _upkeep(trial), _upkeep(Trial(trial.before, "hire"))
    if bef < bef_if_hired:
        yield {"key": "saves_upkeep", "bef": bef_if_hired - bef}
    if vp > vp_if_hired:
        yield {"key": "saves_penalty", "vp": vp - vp_if_hired}


def _upkeep(trial: Trial) -> tuple[int, int]:
    """The BEF paid for Nobles at the end, and the VP for those left unpaid."""
    scores = (entry for entry in trial.log if entry["key"] == "score_nobles")
    return next(((score["bef"], score["vp"]) for score in scores if score["seat"] == trial.seat), (0, 0))


def _pass(trial: Trial) -> Reasons:  # B22
    state = trial.before
    first = not any(player.passed for player in state.players)
    for entry in trial.at_once:
        if entry["key"] == "pass":
            yield {"key": "passes_first" if first else "gains_bef", "bef": entry["bef"]}
    for letter in rules.COLUMNS:
        if trial.seat in (standing := standings.column(state, letter)).leaders:
            alone = _alone(standing, trial.seat)
            bonus = state.bonuses[letter]
            yield {"key": "leads_column" if alone else "level_in_column", "column": letter, "bonus": bonus}
    yield from _final_bonuses(trial)


def _alone(standing: Standing, seat: int) -> bool:
    return standing.leaders == [seat] and standing.totals[seat] > standing.neutral


def _column(trial: Trial, letter: str) -> Reasons:  # B23
    before, now = standings.column(trial.before, letter), standings.column(trial.after, letter)
    if trial.seat not in now.leaders:
        return
    key: Literal["wins_column", "shares_column", "ties_column", "extends_column", "takes_column"]
    if standings.is_full(trial.after, [s for s in trial.after.grid if s[0] == letter]):
        key = "wins_column" if now.leaders == [trial.seat] else "shares_column"
    elif not _alone(now, trial.seat):
        key = "ties_column"
    else:
        key = "extends_column" if _alone(before, trial.seat) else "takes_column"
    bonus = trial.before.bonuses[letter]
    yield {"key": key, "column": letter, "bonus": bonus}
    yield from _final_bonuses(trial, trial.before.edition.bottom_halves[bonus])


def _final_bonuses(trial: Trial, half: rules.BottomHalf | None = None) -> Reasons:  # B4
    for entry in trial.log if trial.before.round == rules.ROUNDS else ():
        if entry["key"] != "score_bonuses" or entry["seat"] != trial.seat:
            continue
        if entry["vp"] and half in (None, entry["half"]):
            yield {"key": "final_bonus", "column": entry["column"], "vp": entry["vp"]}


def _full_blocks(trial: Trial, space: str) -> Reasons:  # B24
    gains = [
        entry["vp"][entry["leaders"].index(trial.seat)]
        for entry in trial.round_log
        if entry["key"] == "arms" and space in entry["spaces"] and trial.seat in entry["leaders"]
    ]
    if any(gains):
        yield {"key": "completes_arms", "count": len(gains), "vp": sum(gains)}


def _open_blocks(trial: Trial, space: str) -> Reasons:
    around = [
        standings.block(trial.after, block)
        for block in rules.blocks(len(trial.after.players))
        if space in block and not standings.is_full(trial.after, block)
    ]
    if led := sum(_alone(standing, trial.seat) for standing in around):
        yield {"key": "leads_blocks", "count": led}
    if tied := sum(trial.seat in standing.leaders for standing in around) - led:
        yield {"key": "ties_blocks", "count": tied}


def _visit(trial: Trial, place: Place) -> Reasons:  # B18 to B21
    state, answers = trial.before, trial.next_answers()
    yield from _gains(trial)
    if place == "hall" and answers:
        untapped = sum(answer.startswith("use ") for answer in answers)
        yield {"key": "uses_nobles", "count": min(untapped, state.track_value(trial.seat, "nobility"))}
    elif "choose construction" in answers:
        yield from _house(Trial(trial.after, "choose construction"), "builds_in_park")
    elif answers:
        yield {"key": "free_action"}
    if state.round < rules.ROUNDS and trial.seat not in standings.brussels(trial.after).leaders:  # B25
        yield {"key": "avoids_prison"}
    if any(rival.hand for rival in _rivals(trial)):
        yield {"key": "raises_price", "place": place, "count": cards_needed(trial.after, place)}
