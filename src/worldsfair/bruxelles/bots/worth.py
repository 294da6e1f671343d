"""A rough guess at the score that a seat is heading for."""

from worldsfair.bruxelles import standings
from worldsfair.bruxelles.components import BRUGMANN, COLUMNS, EXPO_VP, NOBLE_UPKEEP_BEF, ROUNDS, blocks
from worldsfair.bruxelles.scoring import bottom_half
from worldsfair.bruxelles.state import Architect, State

# What one use of each Noble's power is worth.
POWERS = {"albert": 0.4, "buls": 1.6, "hankar": 1.0, "horta": 2.0, "vandervelde": 0.9}


def worth(state: State, seat: int) -> float:
    return (
        state.players[seat].vp
        + _holdings(state, seat)
        + _means(state, seat)
        + _nobles(state, seat)
        + _columns(state, seat)
        + _coats_of_arms(state, seat)
    )


def _future(state: State, seat: int) -> float:
    """Rounds still to play, counting what is left of this one."""
    player = state.players[seat]
    return ROUNDS - state.round + (0 if player.passed else min(len(player.hand), 4) / 5)


def _holdings(state: State, seat: int) -> float:
    player, future = state.players[seat], _future(state, seat)
    each_house = state.track_value(seat, "architecture") + 0.9 * future
    useful = min(len(player.materials), len(player.houses) // 2 + 2)
    return (
        (len(player.houses) + 0.45 * future) * each_house
        + len(player.houses)
        + len(player.materials)
        + 0.9 * useful * min(future, 1)
        + (0.4 + 0.55 * future) * len(set(player.artworks))
        + 0.4 * len(player.artworks) * min(future, 1)
        + 1.1 * future * state.track_value(seat, "prestige")
        + (EXPO_VP if state.round == ROUNDS else 0.7) * player.expo
    )


def _means(state: State, seat: int) -> float:
    """Money and Architect cards, which are worth only what they can still buy."""
    player, later = state.players[seat], ROUNDS - state.round
    turns = 0 if player.passed else len(player.hand)
    spendable = min(player.bef, 2 * turns + 6 * later)
    playable = min(turns, player.bef + 1)
    at_risk = 0.6 * (seat in standings.brussels(state).leaders)
    return 0.45 * spendable + 0.1 * player.bef + 1.1 * playable - 1.1 * later * (len(player.prison) + at_risk)


def _nobles(state: State, seat: int) -> float:
    player, later = state.players[seat], ROUNDS - state.round
    hired = [noble for noble in player.nobles if noble != BRUGMANN]
    nobility = state.track_value(seat, "nobility")
    powers = sorted((POWERS[noble] for noble in hired), reverse=True)
    uses = 0.7 * sum(powers[: max(nobility - 1, 0)]) + 0.2 * sum(powers[:nobility]) + 0.3 * min(nobility, 3)
    unpaid = max(0, len(hired) - player.bef // NOBLE_UPKEEP_BEF)
    return later * uses - (0.8 * len(hired) if later else 3 * unpaid)


def _columns(state: State, seat: int) -> float:
    player, later = state.players[seat], ROUNDS - state.round
    top_halves = {
        "architecture": 2 * (len(player.houses) + 0.5 * later),
        "nobility": 0.4 * later,
        "prestige": 1.2 * (later + 1),
        "pardon": 1.1 * later * bool(player.prison),
    }
    total = 0.0
    for letter in COLUMNS:
        standing, bonus = standings.column(state, letter), state.bonuses[letter]
        if seat not in standing.leaders:
            continue
        prize = top_halves[bonus]
        if not later:
            prize += bottom_half(player, state.edition.bottom_halves[bonus])
        free = sum(space[0] == letter and isinstance(card, str) for space, card in state.grid.items())
        rivals = [t for other, t in enumerate(standing.totals) if other != seat and _can_play(state, other)]
        safe = not free or not rivals
        total += prize * (
            1 if safe else min(0.9, 0.4 - 0.1 * free + 0.13 * (standing.totals[seat] - max(rivals)))
        )
    return total


def _can_play(state: State, seat: int) -> bool:
    return not state.players[seat].passed and bool(state.players[seat].hand)


def _coats_of_arms(state: State, seat: int) -> float:
    share = 0.0
    for spaces in blocks(len(state.players)):
        if seat in standings.block(state, spaces).leaders:
            filled = sum(isinstance(state.grid[space], Architect) for space in spaces)
            share += (0, 0.1, 0.25, 0.55, 1)[filled]
    return share * (state.track_value(seat, "prestige") + 0.3)
