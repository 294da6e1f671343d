import itertools
import random

import pytest

import worldsfair
from tests.bruxelles.positions import play, position
from tests.core.playing import random_play
from worldsfair.bruxelles.bots import planner


def match(levels, seed):
    """A level of None moves at random. The bots get ample time, so a busy machine changes nothing."""
    game, rng = worldsfair.new_game("bruxelles", len(levels)), random.Random(seed)
    bots = [level and worldsfair.make_bot("bruxelles", level, seed=seed, seconds=60) for level in levels]
    while game.resolve_chance(rng) or game.result() is None:
        [seat] = game.to_act()
        legal = game.legal_moves(seat)
        game.play(seat, bots[seat].choose(game.view(seat), legal) if bots[seat] else rng.choice(legal))
    return game.result()


@pytest.mark.parametrize("levels", [("hard", "easy", "normal"), ("easy", "normal", "hard", "easy")])
def test_bots_finish_a_game_with_fair_scores(levels):
    assert min(match(levels, 1)["scores"]) > 15


@pytest.mark.parametrize(("strong", "weak"), [("easy", None), ("normal", "easy")])
def test_each_level_beats_the_one_below(strong, weak):
    wins = sum(
        match((weak, strong) if seed % 2 else (strong, weak), seed)["winners"] == [seed % 2]
        for seed in range(10)
    )
    assert wins >= 7


def test_a_bot_rebuilt_from_its_seed_in_mid_game_chooses_the_same_legal_move():
    veteran = worldsfair.make_bot("bruxelles", "easy", seed=3, seconds=60)
    for game in random_play(worldsfair.new_game("bruxelles", 3), 2):
        if game.to_act() == [1]:
            newcomer = worldsfair.make_bot("bruxelles", "easy", seed=3, seconds=60)
            move = newcomer.choose(game.view(1), game.legal_moves(1))
            assert move in game.legal_moves(1)
            assert move == veteran.choose(game.view(1), game.legal_moves(1))


def test_a_bot_stops_thinking_when_its_time_is_up(monkeypatch):
    def looks_at_the_clock(seconds):
        clock = itertools.count()
        monkeypatch.setattr(planner, "monotonic", lambda: next(clock))
        game = position(players=4)
        move = worldsfair.make_bot("bruxelles", "hard", seconds=seconds).choose(
            game.view(0), game.legal_moves(0)
        )
        assert move in game.legal_moves(0)
        return next(clock)

    assert looks_at_the_clock(5) < 15 < 60 < looks_at_the_clock(10_000)


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_bot_takes_what_it_came_to_brussels_for(level):
    bot = worldsfair.make_bot("bruxelles", level, seed=0, seconds=60)
    for place, verb in (("hall", "use"), ("park", "choose")):
        game = play(position(), f"visit {place} 1/3")
        assert bot.choose(game.view(0), game.legal_moves(0)).startswith(verb)
