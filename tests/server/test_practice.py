"""The ladder and the daily puzzle, over HTTP."""

import sys
from datetime import UTC, date, datetime, timedelta

import pytest

from tests.bruxelles.test_puzzles import MONDAY, puzzle_of, solve
from tests.databases import sql
from tests.people import Person, pass_to_the_end
from tests.servers import Server, until
from worldsfair.tables.players.streaks import progress

UNCOMPILED = (
    sys.executable,
    "-c",
    "from worldsfair.bruxelles.kernel import speed; speed.is_compiled = lambda: False\n"
    "from worldsfair.cli import main; main()",
)
PUZZLES = "/api/games/bruxelles/puzzles"
MINE = "/api/me/puzzles/bruxelles"


def today():
    return datetime.now(UTC).date()


def test_each_game_lists_its_own_levels(server):
    bruxelles, paris = server.http.get("/api/games").json()
    assert bruxelles["levels"] == paris["levels"] == ["easy", "normal", "hard"]
    assert (bruxelles["ladder"], bruxelles["puzzles"]) == ([str(level) for level in range(1, 11)], True)
    assert (paris["ladder"], paris["puzzles"]) == ([], False)
    answer = server.http.post("/api/tables", json={"game": "paris", "seats": ["open", "open", "bot:5"]})
    assert answer.json()["error"]["key"] == "no_such_bot"


def test_a_level_plays_at_a_table_and_counts_in_its_rival_s_record(server):
    ada = Person(server, "Ada")
    table = ada.open("bruxelles", ["open", "bot:5"])
    ada.sit(table, invite=table.invite)
    pass_to_the_end(table)
    assert until(lambda: ada.get()["record"]["levels"]) == [
        {"game": "bruxelles", "level": "5", "games": 1, "wins": 0}
    ]


@pytest.mark.long
def test_a_server_without_the_compiled_kernel_refuses_the_levels_that_it_names(tmp_path):
    with Server(tmp_path, command=UNCOMPILED) as server:
        assert server.http.get("/api/games").json()[0]["out_of_reach"] == ["9", "10"]
        answer = server.http.post("/api/tables", json={"game": "bruxelles", "seats": ["open", "bot:9"]})
        assert answer.json()["error"]["key"] == "level_out_of_reach"
        assert server.table("bruxelles", ["open", "bot:8"]).state(0)["seats"][1]["level"] == "8"


def test_a_puzzle_is_set_failed_solved_and_shown(server):
    def status(**body):
        return server.http.post(f"{PUZZLES}/{MONDAY}", json=body).json()["status"]

    assert status() == "playing"
    assert status(moves=[puzzle_of(MONDAY).tempting]) == "failed"
    assert status(moves=solve(MONDAY)[0]) == "solved"
    assert status(give_up=True) == "shown"


@pytest.mark.parametrize(
    ("path", "body", "code"),
    [
        (f"{PUZZLES}/9999-12-31", {}, "not_found"),
        (f"{PUZZLES}/0001-01-01", {}, "not_found"),
        (f"{PUZZLES}/2026-02-30", {}, "invalid"),
        (f"/api/games/paris/puzzles/{MONDAY}", {}, "not_found"),
        (f"{PUZZLES}/{MONDAY}", {"moves": ["win"]}, "illegal"),
        (f"{PUZZLES}/{MONDAY}", {"moves": [""]}, "illegal"),
        (f"{PUZZLES}/{MONDAY}", {"moves": ["pass"] * 41}, "invalid"),
        (f"{MINE}/{MONDAY}", {"give_up": True}, "bad_token"),
    ],
)
def test_what_is_no_attempt_is_refused(server, path, body, code):
    assert server.http.post(path, json=body).json()["error"]["code"] == code


def test_a_puzzle_is_not_given_before_its_day_has_begun_anywhere(server):
    answer = server.http.post(f"{PUZZLES}/{today() + timedelta(3)}", json={})
    assert answer.json()["error"]["key"] == "no_puzzle_that_day"


@pytest.mark.long
def test_a_player_s_puzzles_are_judged_kept_downloaded_and_forgotten(tmp_path, db):
    day, old, shown = today(), MONDAY - timedelta(300), MONDAY - timedelta(301)
    with Server(tmp_path, db=db) as server:
        ada, ben = Person(server, "Ada"), Person(server, "Ben")

        def keep(day, **body):
            headers = {"Authorization": f"Bearer {ada.key}"}
            return server.http.post(f"{MINE}/{day}", json=body, headers=headers).status_code

        assert keep(day) == keep(day, moves=[puzzle_of(day).tempting]) == 409
        assert keep(shown, give_up=True) == 204
        assert [keep(each, moves=solve(each)[0]) for each in (day, day, old, shown)] == [204] * 4
        assert keep(day, give_up=True) == 204
        solved = [str(old), str(day)]
        assert ada.get(f"{MINE}?today={day}") == {"streak": 1, "longest_streak": 1, "solved": solved}
        assert ben.get(MINE) == {"streak": 0, "longest_streak": 0, "solved": []}
        assert [row["outcome"] for row in ada.get("/api/me/data")["puzzles"]] == [
            "shown",
            "later",
            "on_the_day",
        ]
        assert (
            server.http.delete("/api/me", headers={"Authorization": f"Bearer {ada.key}"}).status_code == 204
        )
    assert sql(db, "SELECT count(*) FROM puzzle_results") == [(0,)]


@pytest.mark.parametrize(
    ("days", "streak", "longest"),
    [("", 0, 0), ("..xxx", 3, 3), (".xxx.", 3, 3), ("xxx..", 0, 3), ("xxlxx", 2, 2), ("xxxsx", 1, 3)],
)
def test_a_streak_is_of_days_solved_in_time_and_outlasts_an_unfinished_today(days, streak, longest):
    outcomes, last = {"x": "on_the_day", "l": "later", "s": "shown"}, date(2027, 1, 2)
    results = [
        {"game": "bruxelles", "day": str(last - timedelta(4 - index)), "outcome": outcomes[sign]}
        for index, sign in enumerate(days)
        if sign != "."
    ]
    found = progress(results, "bruxelles", last)
    assert (found["streak"], found["longest_streak"]) == (streak, longest)
