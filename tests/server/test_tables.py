from concurrent.futures import ThreadPoolExecutor

import pytest

import worldsfair
from tests.servers import refusal, until


def test_people_take_the_lowest_open_seats_and_play_starts_with_the_last(server):
    table = server.table("bruxelles", ["bot:easy", "open", "open"], sit=False, options={"first": 2})
    assert table.sit("Ada") == 1
    waiting = table.state(1)
    assert (waiting["version"], waiting["view"], waiting["legal"], waiting["table"]["host"]) == (
        0,
        None,
        [],
        1,
    )
    assert refusal(table.move(1, "pass")) == (409, "illegal")
    assert table.sit("Ben") == 2
    assert "pass" in table.state(2)["legal"]
    assert table.state(1)["legal"] == table.state()["legal"] == []
    assert refusal(table.post("/seats", invite=table.invite, name="Cy")) == (409, "full")


def test_the_first_player_is_drawn(server):
    assert {server.table("bruxelles", ["open"] * 2).state()["view"]["first"] for _ in range(30)} == {0, 1}


def test_only_the_invite_seats_and_only_a_token_moves(server):
    table, other = (server.table("bruxelles", ["open"] * 3, sit=False) for _ in range(2))
    assert refusal(table.post("/seats", invite=other.invite, name="Ada")) == (403, "forbidden")
    assert table.invite not in table.get().text
    assert refusal(table.get("/invitation")) == (401, "bad_token")
    assert refusal(table.move(None, "pass")) == (401, "bad_token")
    table.tokens[0] = other.tokens[other.sit()]
    assert refusal(table.get(seat=0)) == (401, "bad_token")
    assert refusal(server.http.get(f"/api/tables/{'0' * 24}")) == (404, "not_found")


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"game": "chess", "seats": ["open"] * 2}, "no game 'chess'"),
        ({"game": "paris", "seats": ["open"] * 2}, "from 3 to 6"),
        ({"game": "bruxelles", "seats": ["open", "bot:os:system"]}, "levels are easy"),
        ({"game": "bruxelles", "seats": ["open", "shut"]}, "not 'shut'"),
        ({"game": "bruxelles", "seats": ["open"] * 2, "options": {"first": 2}}, "options.first"),
        ({"game": "bruxelles", "seats": ["open"] * 2, "deck": "standard"}, "not played with a deck"),
        ({"game": "paris", "seats": ["open"] * 3, "options": {"cards": 85}}, "has 84 cards"),
        ({"game": "paris"}, "seats"),
    ],
)
def test_a_bad_table_is_refused_with_its_cause(server, body, cause):
    answer = server.http.post("/api/tables", json=body)
    assert refusal(answer) == (400, "invalid")
    assert cause in answer.json()["error"]["message"]


@pytest.mark.parametrize("name", ["", "   ", "\u200b", "x" * 41, 7])
def test_a_name_must_be_one(server, name):
    table = server.table("bruxelles", ["open"] * 2, sit=False)
    assert refusal(table.post("/seats", invite=table.invite, name=name)) == (400, "invalid")


def test_stale_and_illegal_moves_change_nothing(server):
    table = server.table("bruxelles", ["open"] * 2, options={"first": 0})
    before = table.state(0)
    assert refusal(table.move(0, "pass", version=0)) == (409, "stale")
    assert refusal(table.move(0, "pass", version=9)) == (409, "stale")
    assert refusal(table.move(1, "pass")) == (409, "illegal")
    assert "B18" in table.move(0, "visit park 1/3 1/3").json()["error"]["message"]
    assert table.state(0) == before


def test_one_id_is_played_once_however_often_it_arrives(server):
    table = server.table("bruxelles", ["open"] * 2, options={"first": 0})
    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(lambda _: table.move(0, "pass", version=1, id="same"), range(8)))
    assert {(answer.status_code, answer.json()["version"]) for answer in answers} == {(200, 2)}
    assert table.move(1, "pass", id="same").json()["version"] == 3


def test_of_moves_made_at_once_one_is_played(server):
    table = server.table("bruxelles", ["open"] * 2, options={"first": 0})
    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(lambda move: table.move(0, move, version=1), table.state(0)["legal"][:8]))
    assert sorted(answer.status_code for answer in answers) == [200] + [409] * 7


def test_the_host_starts_with_those_who_have_come(server):
    table = server.table("bruxelles", ["open", "open", "open", "bot:easy"], sit=False)
    table.sit(), table.sit()
    assert refusal(table.post("/start", 1)) == (403, "forbidden")
    assert [seat["kind"] for seat in table.post("/start", 0).json()["seats"]] == ["person", "person", "bot"]


def test_the_host_fills_open_seats_with_bots(server):
    table = server.table("paris", ["open"] * 3, sit=False)
    table.sit()
    assert refusal(table.post("/start", 0)) == (400, "invalid")
    seats = table.post("/start", 0, bots="easy").json()["seats"]
    assert [seat["level"] for seat in seats] == [None, "easy", "easy"]
    assert len({seat["name"] for seat in seats}) == 3


@pytest.mark.parametrize("game", ["bruxelles", "paris"])
def test_bots_alone_finish_and_the_record_replays(server, game):
    table = server.table(game, ["bot:easy", "bot:normal", "bot:easy"])
    result = until(lambda: table.state()["result"], 120)
    record = table.get("/record").json()
    assert worldsfair.load(record).result() == result
    assert record.get("deck", {}).get("id") == ("standard" if game == "paris" else None)
