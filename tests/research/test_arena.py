from collections import Counter

import pytest

import worldsfair
from worldsfair.research.arena import formats
from worldsfair.research.arena.plan import Plan, Played
from worldsfair.research.arena.records import record_of
from worldsfair.research.arena.referee import referee
from worldsfair.research.arena.running import play, read
from worldsfair.research.arena.standings import standings

ROGUES = "tests.research.rogues"
MIXED = Plan("bruxelles", ("hard@20", "random", f"{ROGUES}:Lucky"), 3, seed=5)


def refereed(plan, number=0):
    return referee(plan, number, lambda seat: None)


@pytest.mark.parametrize(("bots", "players"), [("abc", 3), ("abcde", 2), ("abcde", 4), ("ab", 4)])
def test_a_rotation_seats_every_bot_equally_everywhere(bots, players):
    plan = Plan("bruxelles", tuple(bots), players)
    sat = Counter(place for number in range(plan.rotation) for place in enumerate(plan.seating(number)))
    assert len(sat) == len(bots) * players and len(set(sat.values())) == 1


def test_a_seed_gives_the_same_games_on_any_number_of_workers():
    games = sorted(play(MIXED, 4, workers=1))
    assert games == sorted(play(MIXED, 4, workers=2))
    assert worldsfair.load(MIXED.start().record() | {"moves": games[3].moves}).result() == games[3].result


@pytest.mark.long
def test_a_cluster_plays_the_same_games_and_survives_a_bot_that_kills_its_process():
    from distributed import LocalCluster

    with LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0"
    ) as dask:
        games = sorted(play(MIXED, 4, cluster=dask.scheduler_address))
        with dask.get_client() as client:
            [lost] = play(Plan("bruxelles", ("random", f"{ROGUES}:Killer"), 2), 1, cluster=client)
            with pytest.raises(ValueError, match="no bot 'nobody'"):
                list(play(Plan("bruxelles", ("nobody",), 2), 1, cluster=client))
    assert games == sorted(play(MIXED, 4, workers=1))
    assert lost.forfeit[:2] == (1, "crash")


@pytest.mark.parametrize(
    ("game", "rogue", "cause", "detail"),
    [
        ("bruxelles", "Crasher", "crash", "RuntimeError in rogues.py"),
        ("bruxelles", "Stillborn", "crash", "SystemExit"),
        ("bruxelles", "Cheat", "illegal move", "z9"),
        ("bruxelles", "Mute", "illegal move", "None"),
        ("paris", "Mute", "stalling", "waited"),
        ("paris", "Fidget", "stalling", "ended nothing"),
    ],
)
def test_a_bot_that_misbehaves_forfeits(game, rogue, cause, detail):
    played = refereed(Plan(game, ("random", f"{ROGUES}:{rogue}", "random"), 3))
    assert played.forfeit[:2] == (1, cause) and detail in played.forfeit.detail
    assert played.result["winners"] == ([0, 2] if game == "bruxelles" else [])


@pytest.mark.long
@pytest.mark.parametrize(("rogue", "cause", "timeout"), [("Sleeper", "timeout", 2), ("Killer", "crash", 60)])
def test_the_run_goes_on_after_a_bot_has_cost_its_process(rogue, cause, timeout):
    plan = Plan("bruxelles", ("random", f"{ROGUES}:{rogue}"), 2, timeout=timeout)
    games = list(play(plan, 2, workers=1))
    assert [worldsfair.load(record_of(plan, played)).to_act() for played in games] == [[1], [0]]
    assert [played.forfeit[:2] for played in games] == [(1, cause), (0, cause)]
    assert [(row.win_rate, row.forfeits) for row in standings(games)] == [(1, 0), (0, 2)]


def test_a_run_resumes_from_a_torn_file_and_plays_nothing_twice(tmp_path):
    plan, file = Plan("bruxelles", ("random",), 2), tmp_path / "run.jsonl"
    list(play(plan, 3, 1, file=file))
    file.write_bytes(file.read_bytes()[:-20])
    games = sorted(play(plan, 5, 1, file=file))
    assert games == [refereed(plan, number) for number in range(5)]
    assert read(file) == (plan, games) and len(file.read_text().splitlines()) == 1 + 5
    with pytest.raises(ValueError, match="other than this match"):
        list(play(MIXED, 1, file=file))


def test_an_edition_reaches_the_games():
    plan = Plan("bruxelles", ("easy",), 2, edition={"tracks": {"prestige": [30] * 5}})
    assert max(refereed(plan).result["scores"]) > 150


def test_the_standings_rate_rivals_and_teams():
    rivals = [Played(n, ("a", "b", "b"), {"winners": [0], "scores": [9, 3, 1]}, None, []) for n in range(9)]
    a, b = standings(rivals)
    assert (a.bot, a.win_rate, a.par, b.mean_score) == ("a", 1, pytest.approx(1 / 3), 2)
    assert a.rating > 25 > b.rating
    teams = [
        Played(0, ("a",) * 3, {"winners": []}, None, []),
        Played(1, ("b",) * 3, {"winners": [0, 1, 2]}, None, []),
    ]
    assert [(row.bot, row.rating > 25, row.par) for row in standings(teams)] == [
        ("b", True, None),
        ("a", False, None),
    ]


def test_a_name_is_no_formula_in_csv():
    games = [Played(0, ("=1+1,x", "b"), {"winners": [0], "scores": [9, 3]}, None, [])]
    assert formats.as_csv(MIXED, games)[1].startswith('"\'=1+1,x",1,')
