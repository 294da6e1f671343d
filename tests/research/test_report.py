import random
import re
from xml.etree import ElementTree

import numpy as np
import pytest

from worldsfair.paris import EDITIONS, KIND
from worldsfair.research.arena.plan import Forfeit, Plan, Played
from worldsfair.research.arena.referee import referee
from worldsfair.research.report import Run, report
from worldsfair.research.report.estimates import effects
from worldsfair.research.report.odds import chance_of_winning

RICH = {"tracks": {"prestige": [20] * 5}}
SHORT = {"board": {"rings_with_three": [1, 2]}, "beast": {"start": -2, "redraws": [], "hunts": [-1, 0]}}


def run(game, players, games, label="", edition=None, options=None):
    plan = Plan(game, ("random",), players, options=options, edition=edition)
    return Run(label, plan, [referee(plan, number, lambda seat: None) for number in range(games)])


def figures(page):
    return [ElementTree.fromstring(svg) for svg in re.findall("<svg.*?</svg>", page)]


@pytest.mark.long
def test_two_editions_of_bruxelles_are_compared_and_a_label_stays_text():
    page = report([run("bruxelles", 2, 40), run("bruxelles", 2, 40, "<script>{0}", RICH)])
    assert "With &lt;script&gt;{0}, the score from Coats of arms goes from" in page
    assert "tracks.prestige" in page and "<script>" not in page and "http" not in page
    assert len(figures(page)) == 6 and not re.search(r"\bnan\b", page)


def test_a_thin_or_uneven_sample_still_makes_a_page():
    few = run("bruxelles", 3, 1)
    few.games.append(Played.forfeited(few.plan, 1, Forfeit(0, "crash", ""), []))
    page = report([few, few, run("bruxelles", 4, 2, "rich", RICH)])
    assert "standard edition: 1 games" in page and "forfeits: 1" in page and "too few games" in page
    assert len(figures(page)) == 12


def test_paris_has_curves_for_every_table_and_dots_for_the_games_played():
    page = report([run("paris", 3, 2), run("paris", 3, 2, options={"hard": True})])
    assert [len(svg.findall("polyline")) for svg in figures(page)[:4]] == [2] * 4
    assert [len(svg.findall("circle")) for svg in figures(page)[:4]] == [2, 0, 0, 0]


def test_runs_that_do_not_belong_together_are_refused():
    with pytest.raises(ValueError, match="one game"):
        report([run("paris", 3, 1), run("bruxelles", 3, 1)])
    broken = run("bruxelles", 2, 1, "mine")
    broken.games[0].moves.pop()
    with pytest.raises(ValueError, match="mine, game 0"):
        report([broken])


def test_the_regression_finds_a_planted_worth():
    rng = np.random.default_rng(0)
    counts = rng.poisson(3, (400, 3, 3)) * [1, 1, 0]
    scores = counts @ [2.0, -1.0, 0] + rng.normal(0, 2, (400, 3)) + rng.normal(0, 50, (400, 1))
    first, second, never = effects(counts, scores)
    assert first.low < 2 < first.high and second.low < -1 < second.high and first.error < 0.1
    assert never is None


def test_the_odds_are_those_that_the_board_was_chosen_for():  # P2
    odds = chance_of_winning(EDITIONS.standard, 4, False, np.array([0, 0.45, 0.62, 0.79, 1]))
    assert odds == pytest.approx([0, 0.05, 0.33, 0.83, 1], abs=0.025)


def team_wins(game, accuracy, rng):
    """The Pairing is always 1, 2, 3 and so on. Wrong tokens move along to the next wrong seat's card."""
    seats = range(game.players)
    while game.resolve_chance(rng) or game.result() is None:
        seat, *others = game.to_act()
        if others:
            wrong = [s for s in seats if rng.random() >= accuracy]
            moved = dict(zip(wrong, [*wrong[1:], game.players], strict=False))
            for owner in seats:
                game.play(seat, f"mark {owner} {moved.get(owner, owner) + 1}")
            for investigator in (seat, *others):
                game.play(investigator, "agree")
        else:
            move = game.move_shapes(seat)[-1]
            game.play(seat, " ".join(["pair", *(str(s + 1) for s in seats)]) if move == "pair" else move)
    return bool(game.result()["winners"])


@pytest.mark.parametrize(
    ("players", "hard", "edition", "games"),
    [(3, False, SHORT, 1000), pytest.param(5, True, None, 3000, marks=pytest.mark.long)],
)
def test_the_odds_are_those_of_the_rules(players, hard, edition, games):
    rng = random.Random(0)
    start = KIND.start(players, {"hard": hard, "cards": 45}, edition)
    won = sum(team_wins(start.copy(), 0.75, rng) for _ in range(games)) / games
    [odds] = chance_of_winning(EDITIONS.make(edition), players, hard, np.array([0.75]))
    assert won == pytest.approx(odds, abs=3 * (odds * (1 - odds) / games) ** 0.5)
