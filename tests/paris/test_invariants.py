import pytest

import worldsfair
from tests.core.playing import random_play
from worldsfair.paris.edition import EDITIONS


@pytest.mark.parametrize("players", [3, 4, 5, 6])
@pytest.mark.parametrize("seed", range(6))
def test_no_card_appears_or_vanishes_even_with_the_smallest_deck(players, seed):
    size = EDITIONS.standard.smallest_deck(players) if seed % 2 else 84
    for game in random_play(worldsfair.new_game("paris", players, {"cards": size}), seed):
        state, view = game._state, game.view(None)
        held = [card for player in state.players for card in player.cards]
        # The new cards stay on show after a round is resolved, when they already lie elsewhere.
        resolved = state.reveal is not None and state.reveal.round == state.round
        new = [card for card in state.slots if not (resolved and card in held + state.discards + state.pile)]
        assert sorted(state.pile + state.discards + held + new) == list(range(1, size + 1))
        assert game.result() or game.to_act() or game.chance_outcomes()
        placed = [slot for slot in view["marks"] if slot is not None]
        assert len(placed) == len(set(placed))
        assert view["main"] not in view["agreed"]
        assert view["final"] == any(player["captured"] for player in view["players"])
        assert all(player["captured"] == (player["row"] <= view["beast"]) for player in view["players"])
