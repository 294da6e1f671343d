import time
from functools import partial

import pytest

import worldsfair
from tests.bruxelles.positions import play, position
from tests.bruxelles.test_bots import choice
from tests.core.playing import random_play
from worldsfair.bruxelles.bots import ladder
from worldsfair.bruxelles.bots.counting import look_at
from worldsfair.bruxelles.bots.timed_search import evaluator_for
from worldsfair.bruxelles.kernel import speed
from worldsfair.bruxelles.kernel.loading import position_of
from worldsfair.bruxelles.kernel.search import Search
from worldsfair.bruxelles.view import state_from
from worldsfair.games import kind_of
from worldsfair.research.arena.entrants import make_entrant, prepare
from worldsfair.research.matches import Match, run, win_rates

LEVELS = [str(number) for number in range(1, 11)]
BOTS = {level: partial(worldsfair.make_bot, "bruxelles", level) for level in LEVELS}


def test_only_bruxelles_has_a_ladder():
    assert kind_of("bruxelles").levels == ("easy", "normal", "hard", *LEVELS)
    with pytest.raises(ValueError, match=r"the levels are easy, normal, hard\.$"):
        worldsfair.make_bot("paris", "5")


@pytest.mark.parametrize("level", ["0", "11", "05", 5, "5 "])
def test_a_level_that_is_not_on_the_ladder(level):
    with pytest.raises(ValueError, match="There is no level"):
        worldsfair.make_bot("bruxelles", level)


@pytest.mark.parametrize("level", ["1", "6", "8", "9"])
def test_no_clock_and_no_setting_changes_a_move(level, monkeypatch):
    games = [game.copy() for game in random_play(worldsfair.new_game("bruxelles", 2), 4) if game.to_act()]
    moves = [choice(BOTS[level](3), game) for game in games[::4]]
    for clock in ("monotonic", "perf_counter", "thread_time", "process_time"):
        monkeypatch.setattr(time, clock, None)
    hurried = BOTS[level](3, seconds=1e-9, simulations=1)
    again = [choice(hurried, game) for game in games[::4]]
    monkeypatch.undo()
    assert again == moves


@pytest.mark.parametrize("players", [2, 4])
def test_a_search_keeps_to_its_count(players):
    start = position_of(state_from(position(players=players).view(0)))
    search = Search(start, evaluator_for(start), 0)
    look_at(search, 20_000)
    assert 10_000 < search.evaluator.evaluations < 22_000


@pytest.mark.parametrize("level", LEVELS[:-1])
def test_a_level_takes_what_it_came_to_brussels_for(level):
    for place, verb in (("hall", "use"), ("park", "choose")):
        assert choice(BOTS[level](0), play(position(), f"visit {place} 1/3")).startswith(verb)


@pytest.mark.parametrize(("strong", "weak"), [("4", "1"), ("7", "4")])
def test_three_levels_up_wins(strong, weak):
    assert win_rates(run(Match("bruxelles", (strong, weak)), 8, BOTS))[strong].rate >= 0.75


def test_the_arena_takes_a_level_as_it_is():
    game = position()
    assert choice(make_entrant("bruxelles", "8", 3, 0.001, 1), game) == choice(BOTS["8"](3), game)
    with pytest.raises(ValueError, match="Ours are random, easy, normal, hard, 1, 2"):
        prepare("bruxelles", "8@100")


def test_the_top_is_out_of_reach_without_the_compiled_kernel(monkeypatch):
    monkeypatch.setattr(speed, "is_compiled", lambda: False)
    assert ladder.out_of_reach() == ["9", "10"]
