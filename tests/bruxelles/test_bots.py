import itertools
from functools import partial

import pytest

import worldsfair
from tests.bruxelles.positions import play, position
from tests.core.playing import random_play
from worldsfair.bruxelles.bots.mcts import MctsBot
from worldsfair.core.bot import LEVELS
from worldsfair.research.matches import Match, RandomBot, play_game, run, win_rates

BOTS = {level: partial(worldsfair.make_bot, "bruxelles", level, simulations=60) for level in LEVELS}
BOTS["random"] = RandomBot


def choice(bot, game):
    [seat] = game.to_act()
    return bot.choose(game.view(seat), game.legal_moves(seat))


@pytest.mark.parametrize("levels", [("hard", "easy", "normal"), ("easy", "normal", "hard", "easy")])
def test_bots_finish_a_game_with_fair_scores(levels):
    assert min(play_game(Match("bruxelles", levels), 0, BOTS).result()["scores"]) > 15


@pytest.mark.long
@pytest.mark.parametrize(("strong", "weak"), [("easy", "random"), ("normal", "easy"), ("hard", "normal")])
def test_each_level_beats_the_one_below(strong, weak):
    assert win_rates(run(Match("bruxelles", (strong, weak)), 16, BOTS))[strong].rate >= 0.65


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_rebuilt_from_its_seed_in_mid_game_chooses_the_same_legal_move(level):
    veteran = BOTS[level](3)
    for game in random_play(worldsfair.new_game("bruxelles", 3), 2):
        if game.to_act() == [1]:
            move = choice(BOTS[level](3), game)
            assert move in game.legal_moves(1)
            assert move == choice(veteran, game)


@pytest.mark.parametrize("seconds", [20, 100, 300])
def test_hard_thinks_until_its_time_is_up_and_no_longer(seconds):
    clock = itertools.count()
    choice(MctsBot(0, seconds, clock.__next__), position(players=4))
    assert seconds / 2 < next(clock) <= seconds * 1.2


def test_hard_moves_even_with_no_time_at_all():
    game = position()
    assert choice(worldsfair.make_bot("bruxelles", "hard", seconds=1e-12), game) in game.legal_moves(0)


def test_hard_moves_when_its_time_is_lost_in_the_clock_s_rounding():
    game, clock = position(), itertools.count(1e6)
    assert choice(MctsBot(0, 1e-12, clock.__next__), game) in game.legal_moves(0)


def test_hard_does_not_linger_over_a_lost_game():
    clock = itertools.count()
    choice(MctsBot(0, 200, clock.__next__), position({}, {"vp": 200}, round=4))
    assert next(clock) < 60


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_takes_what_it_came_to_brussels_for(level):
    for place, verb in (("hall", "use"), ("park", "choose")):
        assert choice(BOTS[level](0), play(position(), f"visit {place} 1/3")).startswith(verb)


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_keeps_to_the_moves_that_it_is_given(level):
    game, moves = position(), ["visit park 1/3", "visit exchange 1/3"]
    assert BOTS[level](0).choose(game.view(0), moves) in moves
    with pytest.raises(ValueError, match="no legal move"):
        BOTS[level](0).choose(game.view(0), [])


@pytest.mark.parametrize("simulations", [0, -1, 2.5, True, "9"])
def test_a_bad_number_of_simulations(simulations):
    with pytest.raises(ValueError, match="simulations must be"):
        worldsfair.make_bot("bruxelles", "hard", simulations=simulations)
