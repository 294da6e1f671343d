from collections import Counter

import pytest

import worldsfair
from tests.core.playing import random_play
from worldsfair.bruxelles.view import state_from, view

ARCHITECTS = ["1/3"] * 4 + ["2/4"] * 2 + ["2/5"]
GAMES = [(players, seed) for players in (2, 3, 4) for seed in range(6)]


def action_cards(seen):
    cards = [card for card in seen["grid"].values() if isinstance(card, str)]
    cards += [*seen["pool"], *seen["offer"], seen["taken"]]
    for pile in seen["piles"]:
        cards += seen["piles"][pile] + seen["discards"][pile]
        cards += [card for player in seen["players"] for card in player[pile]]
    return Counter(card for card in cards if card not in (None, "money", "expo"))


@pytest.mark.parametrize(("players", "seed"), GAMES)
def test_no_card_appears_or_vanishes_and_money_stays_at_or_above_zero(players, seed):
    game = worldsfair.new_game("bruxelles", players)
    box = action_cards(game.view(None))
    assert box.total() == 12 + 12 + 16 + 15 + players
    for _ in random_play(game, seed):
        seen = game.view(None)
        assert action_cards(seen) == box
        assert [*seen["grid"].values(), *seen["pool"]].count("expo") + sum(
            player["expo"] for player in seen["players"]
        ) <= 1
        visits = [visit for place in seen["brussels"].values() for visit in place["visits"]]
        for seat, player in enumerate(seen["players"]):
            away = [card for visit in visits if visit["seat"] == seat for card in visit["cards"]]
            assert (
                sorted([*player["hand"], *player["prison"], *player["placed"].values(), *away]) == ARCHITECTS
            )
            assert player["bef"] >= 0
            assert player["vp"] == sum(player["sheet"].values())
            assert set(player["tapped"]) <= set(player["nobles"])
            for key in ("hand", "prison", "artworks", "materials", "houses", "nobles", "tapped"):
                assert player[key] == sorted(player[key])


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_seat_sees_the_same_table_and_a_view_rebuilds_it(players):
    for game in random_play(worldsfair.new_game("bruxelles", players), players):
        for seat in game.to_act():
            assert game.view(seat) == game.view(None) | {"seat": seat}
            assert view(state_from(game.view(seat)), seat) == game.view(seat)
