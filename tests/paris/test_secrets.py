"""Non-interference: two games that differ only in a secret give every other seat the same bytes."""

import random

import pytest

import worldsfair
from tests.core.playing import finished, random_move, random_play, seen_by
from worldsfair.paris.edition import EDITIONS

PLAYERS = [3, 4, 5, 6]
TELLING = ("duck", "simon", "show", "agree")


def new_game(players, small=False):
    cards = EDITIONS.standard.smallest_deck(players) if small else 84
    return worldsfair.new_game("paris", players, {"cards": cards, "hard": small})


@pytest.mark.parametrize("players", PLAYERS)
def test_p7_the_pairing_shows_to_no_other_seat(players):
    rng, compared = random.Random(players), 0
    for game in random_play(new_game(players), players):
        view = game.view(None)
        if view["phase"] != "pairing":
            continue
        twins = [game.copy(), game.copy()]
        pairings = [move for move in game.legal_moves(view["main"]) if move.startswith("pair")]
        for twin, move in zip(twins, rng.sample(pairings, 2), strict=True):
            twin.play(view["main"], move)
        assert seen_by(twins[0], view["main"]) != seen_by(twins[1], view["main"])
        while twins[0].result() is None:
            for seat in {None, *range(players)} - {view["main"]}:
                assert seen_by(twins[0], seat) == seen_by(twins[1], seat)
            compared += 1
            seat, move = random_move(twins[0], rng)
            if move.startswith(TELLING):
                break
            for twin in twins:
                twin.play(seat, move)
    assert compared > 10


def final_scenes(players, small):
    """Records of games that came to a Final Scene, each with the seats that were captured."""
    for seed in range(6):
        game = finished(new_game(players, small), seed)
        if game.view(None)["final"]:
            yield (
                game.record(),
                [s for s, player in enumerate(game.view(None)["players"]) if player["captured"]],
            )


@pytest.mark.parametrize("players", PLAYERS)
def test_p15_rings_show_to_nobody_during_the_pairing(players):
    compared = 0
    for record, _ in final_scenes(players, small=False):
        last = max(index for index, (_, move) in enumerate(record["moves"]) if move.startswith("draw"))
        game = worldsfair.load(record | {"moves": record["moves"][: last + 1]})
        [main], twin = game.to_act(), game.copy()
        if "clue 1" in game.move_shapes(main):
            twin.play(main, "clue 1 20 30")
            for seat in {None, *range(players)} - {main}:
                assert seen_by(game, seat) == seen_by(twin, seat)
            compared += 1
    assert compared


@pytest.mark.parametrize("small", [False, True])
@pytest.mark.parametrize("players", PLAYERS)
def test_p14_captured_cards_and_stories_show_in_no_view_or_log(players, small):
    compared = 0
    for record, captured in final_scenes(players, small):
        end = worldsfair.load(record).view(None)
        # In the twin, the face-down cards change places among themselves and with a discard.
        known = {card for player in end["players"] for card in player["told_about"] + player["cards"]}
        elsewhere = {*end["slots"], *end["discards"]} | known
        hidden = [card for seat in captured for card in end["players"][seat]["cards"]]
        hidden += [card for card in range(1, 85) if card not in elsewhere and not small][:1]
        swapped = {f"draw {a}": f"draw {b}" for a, b in zip(hidden, hidden[1:] + hidden[:1], strict=True)}
        game, twin = new_game(players, small), new_game(players, small)
        for seat, move in record["moves"][:-1]:
            game.play(seat, move)
            retold = seat in captured and move.startswith("tell")
            twin.play(seat, "tell Quite another story." if retold else swapped.get(move, move))
            if game.view(None)["final"]:
                for viewer in (None, captured[0], end["main"]):
                    assert seen_by(game, viewer) == seen_by(twin, viewer)
                compared += 1
        assert game.record() != twin.record()
    assert compared
