"""Clocks that run while nobody is there, and stories written ahead."""

import time
from datetime import datetime

import pytest

from tests.databases import sql
from tests.people import Club
from tests.servers import Server, changed, refusal, until

SHORT_CLOCKS = changed({"tables.clock.SHORTEST": 1})


def seconds_left(table):
    return datetime.fromisoformat(table.state()["table"]["deadline"]).timestamp() - time.time()


def timeouts(db):
    return len(sql(db, "SELECT number FROM events WHERE body LIKE '%timeout%'"))


def test_a_clock_has_bounds_and_starts_with_the_game(server):
    for clock in (9, 1_209_601, 60.5, True):
        body = {"game": "bruxelles", "seats": ["open"] * 2, "clock": clock}
        assert refusal(server.http.post("/api/tables", json=body)) == (400, "invalid")
    table = server.table("bruxelles", ["open"] * 2, sit=False, clock=600)
    assert table.state()["table"]["deadline"] is None
    table.sit(), table.sit()
    assert 500 < seconds_left(table) <= 600 and table.state()["table"]["clock"] == 600
    assert server.table("bruxelles", ["open"] * 2).state()["table"]["deadline"] is None


@pytest.mark.long
@pytest.mark.parametrize("game", ["bruxelles", "paris"])
def test_a_bot_moves_while_nobody_is_there_and_the_seat_stays_theirs(db, tmp_path, game):
    with Server(tmp_path, db=db, command=SHORT_CLOCKS, env={"WORLDSFAIR_IDLE_SECONDS": "0"}) as server:
        club = Club(server, "Ada", "Ben", "Cy")
        table = club.table(game, clock=1, lead="people")
        server.kill()
        server.start()
        until(lambda: timeouts(db) >= 6)
        until(lambda: table.state()["view"]["round"] > 1 or game == "bruxelles")
        state = table.state(0)
        assert [seat["kind"] for seat in state["seats"]] == ["person"] * 3 and state["version"] > 3
        assert (state["news"][0]["key"], state["news"][0]["name"]) == ("timeout", "Ada")
        assert state["chat"] == state["asides"] == []
    assert "Traceback" not in server.own_output


@pytest.mark.long
def test_after_an_outage_a_clock_has_a_minute_left(tmp_path):
    with Server(tmp_path) as server:
        club = Club(server, "Ada", "Ben")
        table = club.table(clock=3600)
        server.kill()
        sql(server.db, "UPDATE events SET body = json_set(body, '$.at', 1000)")
        sql(server.db, "UPDATE alarms SET due = 4600")
        began = time.time()
        server.start()
        assert began + 60 <= time.time() + seconds_left(table) and seconds_left(table) <= 60
        assert table.play(0, "pass") and timeouts(server.db) == 0 and seconds_left(table) > 3500


def test_a_story_written_ahead_is_secret_until_it_is_told_in_its_turn(server):
    table = server.table("paris", ["open"] * 3, options={"first": 0})
    before = [table.state(seat) for seat in (0, 1, None)]
    for story in ("tell Not this.", "tell I hide in the whale."):
        assert table.post("/prepare", 2, round=1, move=story).json()["prepared"] == story
    assert [table.state(seat) for seat in (0, 1, None)] == before
    for body in ({"round": 2, "move": "tell Later."}, {"round": 1, "move": "agree"}):
        assert refusal(table.post("/prepare", 1, **body)) == (409, "illegal")
    table.post("/prepare", 1, round=1, move="tell Withdrawn.")
    table.post("/prepare", 1, round=1, move=None)
    table.play(0, "tell")
    assert table.state()["view"]["to_act"] == [1] and "whale" not in table.get(seat=1).text
    table.play(1, "tell")
    state = until(lambda: (now := table.state(2))["view"]["phase"] == "pairing" and now)
    assert state["view"]["players"][2]["told"] == ["I hide in the whale."] and state["prepared"] is None


def test_a_story_written_ahead_goes_with_its_writer(server):
    table = server.table("paris", ["open"] * 3, options={"first": 0})
    table.post("/prepare", 2, round=1, move="tell Mine.")
    table.post("/refill", 0, seat=2, by="link")
    table.invite = table.get("/invitation", 0).json()["invite"]
    assert table.state(table.sit("Zed"))["prepared"] is None
