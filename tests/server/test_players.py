"""A player is a name and a key."""

import json
import re

import httpx
import pytest

from tests.databases import sql
from tests.people import Club, Person, pass_to_the_end
from tests.servers import Server, cli, refusal, until
from worldsfair.server.app import api


def seated(*people, seats=None, game="bruxelles"):
    table = people[0].open(game, seats or ["open"] * len(people))
    for person in people:
        person.sit(table, invite=table.invite)
    return table


def test_a_key_lists_its_games_newest_first_and_opens_their_seats(server):
    ada, ben = Person(server, "Ada"), Person(server, "Ben")
    old, new = seated(ada, ben), seated(ben, ada)

    def listed():
        return [
            (one["table"], one["game"], one["seat"], one["your_turn"], one["result"])
            for one in ada.get()["tables"]
        ]

    assert listed() == [(new.id, "bruxelles", 1, False, None), (old.id, "bruxelles", 0, True, None)]
    new.tokens = {0: ben.key, 1: ada.key}
    new.play(0, "pass")
    assert listed()[0][3] and new.state(1)["seats"][1]["name"] == "Ada"
    result = pass_to_the_end(new)
    assert listed()[0] == (new.id, "bruxelles", 1, False, result)
    assert [one["table"] for one in ada.get("/api/me?open=true")["tables"]] == [old.id]
    record, won = ada.get()["record"], int(1 in result["winners"])
    assert record["games"] == [{"game": "bruxelles", "games": 1, "wins": won, "best": [result["scores"][1]]}]
    assert [(one["name"], one["games"]) for one in record["friends"]] == [("Ben", 1)]
    rematch = new.post("/rematch", 0).json()["table"]["rematch"]
    assert listed()[0][0] == rematch and ada.get(f"/api/tables/{rematch}")["seat"] == 1
    assert new.delete(0).status_code == 204 and len(listed()) == 2 and ada.get()["record"] == record
    assert ada.key not in str(
        sql(server.db, "SELECT * FROM players") + sql(server.db, "SELECT * FROM events")
    )


def test_a_key_dies_with_its_seat_and_sitting_twice_gives_one_seat(server):
    ada, ben = Person(server, "Ada"), Person(server, "Ben")
    table = seated(ada, seats=["open"] * 3)
    assert ada.sit(table, invite=table.invite) == 0 == table.state(0)["seat"]
    ben.sit(table, invite=table.invite)
    table.sit()
    assert table.post("/refill", 0, seat=1, by="bot").status_code == 200
    assert refusal(ben.call("GET", table.path)) == (401, "bad_token") and ben.get()["tables"] == []
    assert refusal(table.post("/seats", invite=table.invite, name="Eve", player="a guess")) == (
        401,
        "bad_token",
    )
    assert refusal(table.post("/seats", name="Eve")) == (400, "invalid")


def test_no_link_of_a_table_holds_a_key_and_a_new_key_ends_all_that_the_old_one_opened(server):
    ada = Person(server, "Ada")
    table = seated(ada, seats=["open", "bot:easy"])
    invitation = ada.get(f"{table.path}/invitation")
    assert ada.key not in json.dumps(invitation) and ada.key in ada.get("/api/me/link")["url"]
    table.tokens |= {1: invitation["own_seat"]["url"].partition("#seat=")[2], 2: ada.key}
    assert table.state(1)["seat"] == 0
    with table.live(1) as by_link, table.live(2) as by_key, table.live(0) as by_token:
        for live in (by_link, by_key, by_token):
            live.next("state")
        ada.key = ada.post("/api/me/key")["key"]
        assert [live.next("error")["error"]["code"] for live in (by_link, by_key)] == ["bad_token"] * 2
        by_token.send(type="ping")
        assert by_token.next()["type"] == "pong"
    assert [table.get(seat=seat).status_code for seat in range(3)] == [200, 401, 401]
    assert ada.get(table.path)["seat"] == 0


def test_a_seat_from_before_joins_a_player_with_its_result(server):
    ada, ben = Person(server, "Ada"), Person(server, "Ben")
    table = server.table("bruxelles", ["open", "open"])
    pass_to_the_end(table)
    assert table.post("/claim", 1, player=ada.key).status_code == 204
    assert refusal(table.post("/claim", 1, player=ben.key)) == refusal(
        table.post("/claim", 0, player=ada.key)
    )
    assert [one["seat"] for one in ada.get()["tables"]] == [1] and ada.get()["record"]["games"][0][
        "games"
    ] == 1


def test_the_cookie_leads_back_to_the_player_and_to_nothing_else(server):
    with httpx.Client(base_url=server.url, trust_env=False) as browser:
        assert browser.post("/api/me/session").json() == {"key": None, "name": None}
        made = browser.post("/api/players", json={"name": "Ada"})
        flags = made.headers["set-cookie"].lower()
        assert all(
            flag in flags for flag in ("httponly", "samesite=strict", "path=/api/me", "max-age=34560000")
        )
        key, ben = made.json()["key"], Person(server, "Ben")
        assert browser.post("/api/me/session").json() == {"key": key, "name": "Ada"}
        assert browser.get("/api/me").json()["name"] == "Ada"
        assert browser.get("/api/me", headers={"Authorization": f"Bearer {ben.key}"}).json()["name"] == "Ben"
        table = server.table("bruxelles", ["open", "bot:easy"], sit=False)
        table.post("/seats", invite=table.invite, player=key)
        cookie = {"Cookie": made.headers["set-cookie"].partition(";")[0]}
        assert server.http.get(table.path, headers=cookie).json()["seat"] is None
        assert refusal(browser.delete("/api/me")) == (401, "bad_token")
        next_door = {"Origin": f"http://127.0.0.1:{server.port + 1}"}
        assert refusal(browser.post("/api/me/session", headers=next_door)) == (403, "forbidden")
        browser.delete("/api/me/session")
        assert refusal(browser.get("/api/me")) == (401, "bad_token")


ROUTES = [
    (method.upper(), path)
    for path, methods in api().openapi()["paths"].items()
    for method in methods
    if "{table}" in path or "{group}" in path or path.startswith("/api/me")
]


def test_a_key_opens_nothing_of_another_player_s_on_any_route(server):
    club = Club(server, "Ada", "Ben")
    table = club.table()
    before = [table.state(0), club.people[0].get(), club.people[0].get(club.path)]
    ids = [member["member"] for member in before[2]["members"]]
    secrets = [club.id, club.invite, "Thursdays", *ids, table.invite, *table.tokens.values()]
    body = {
        "id": "x" * 22,
        "device": "d",
        "code": "ABCDEF",
        "version": 1,
        "move": "pass",
        "say": "Hm",
        "seat": 1,
        "by": "bot",
        "on": False,
        "round": 1,
    }
    for method, route in ROUTES:
        eve = Person(server, "Eve")
        path = re.sub(
            r"{\w+}",
            "x",
            route.replace("{table}", table.id).replace("{group}", club.id).replace("{member}", ids[1]),
        )
        answer = eve.call(method, path, **body, name="Eve", invite="a guess", player=eve.key)
        assert route.startswith("/api/me") or answer.status_code in (401, 403, 404), route
        assert not any(secret in answer.text for secret in (*secrets, table.id)), route
    assert [table.state(0), club.people[0].get(), club.people[0].get(club.path)] == before
    with table.live(None, page=True) as live:
        watched = str(live.next()) + table.get().text + table.get("/record").text
    assert not any(secret in watched for secret in secrets)


@pytest.mark.long
def test_games_come_in_pages_of_a_hundred(server):
    ada = Person(server, "Ada")
    ids = [seated(ada, seats=["open", "open"]).id for _ in range(101)]
    first, second = ada.get(), ada.get("/api/me?page=1")
    assert (len(first["tables"]), first["next"], second["next"]) == (100, 1, None)
    assert [one["table"] for one in first["tables"] + second["tables"]] == ids[::-1]
    assert len(ada.get("/api/me/data")["tables"]) == 101


@pytest.mark.long
def test_a_summary_that_a_crash_left_unwritten_is_made_without_anyone_asking(tmp_path):
    with Server(tmp_path) as server:
        ada, ben = Person(server, "Ada"), Person(server, "Ben")
        table = seated(ada, ben)
        server.kill()
        move = '{"type": "move", "seat": 0, "id": "1", "move": "pass", "chance": []}'
        sql(server.db, f"INSERT INTO events VALUES ('{table.id}', 3, '{move}', 0)")
        sql(server.db, f"INSERT INTO alarms VALUES ('{table.id}', 4, 0, 0)")
        server.start()
        until(lambda: ben.get()["tables"][0]["your_turn"])
        assert not ada.get()["tables"][0]["your_turn"] and sql(server.db, "SELECT * FROM alarms") == []


@pytest.mark.long
def test_players_and_groups_are_in_backups_verify_and_the_operator_s_commands(db, tmp_path):
    with Server(tmp_path, db=db) as server:
        club = Club(server, "Ada", "Ben")
        pass_to_the_end(club.table())
        ada, ben = club.people
        ben.post("/api/me/name", name="Benoît")
        seen = ada.get(), ada.get(club.path)
        assert cli("backup", tmp_path / "copy.db", "--db", db).returncode == 0
        listed = json.loads(cli("players", "list", "--json", "--db", db).stdout)
        assert [(one["name"], one["tables"], one["groups"]) for one in listed] == [
            ("Ada", 1, 1),
            ("Benoît", 1, 1),
        ]
        assert "Ada" not in cli("players", "prune", "--older-than", 1, "--db", db).stdout
        assert cli("players", "delete", listed[1]["player"], "--db", db).returncode == 0
        assert ben.call("GET", "/api/me").status_code == 401 and cli("verify", "--db", db).returncode == 0
        group = {"group": club.id, "members": 1, "results": 1, "name": "Thursdays"}
        assert json.loads(cli("groups", "list", "--json", "--db", db).stdout) == [group]
        sql(db, "UPDATE groups SET totals = '{}'")
        assert "hold 0 games" in cli("verify", "--db", db).stderr
        sql(db, "DELETE FROM summaries")
        assert "Its summary" in cli("verify", "--db", db).stderr
        assert cli("groups", "delete", club.id, "--db", db).returncode == 0 and ada.get()["groups"] == []
        assert "forgotten: 1" in cli("players", "prune", "--older-than", 0, "--db", db).stdout
    assert cli("restore", tmp_path / "copy.db", "--db", tmp_path / "new.db").returncode == 0
    with Server(tmp_path, db=tmp_path / "new.db") as ada.server:
        assert (ada.get(), ada.get(club.path)) == seen


def test_the_same_id_gives_the_same_player(server):
    bodies = [{"name": "Once", "id": letter * 22} for letter in "aab"]
    first, again, other = (server.http.post("/api/players", json=body).json()["key"] for body in bodies)
    server.http.cookies.clear()
    assert first == again != other and len(sql(server.db, "SELECT id FROM players WHERE name = 'Once'")) == 2


def test_a_key_is_traded_for_a_seat_s_token_and_only_members_learn_of_the_group(server):
    club, eve = Club(server, "Ada", "Ben"), Person(server, "Eve")
    ada, ben = club.people
    table = ada.open("bruxelles", ["open"] * 3, group=club.id, clock=3600)
    ada.sit(table)
    path, own = f"/api/me/tables/{table.id}", table.tokens[0]
    assert ada.post(path, tokens=["a guest's", own])["token"] == own
    table.tokens[0] = spare = ada.post(path, tokens=[])["token"]
    assert spare not in (own, ada.key) and table.state(0)["seat"] == 0
    group = {"group": club.id, "name": "Thursdays"}
    assert ben.post(path, tokens=[own]) == {"token": None, "invite": table.invite, "group": group}
    assert not any(eve.post(path, tokens=[own]).values())
    eve.sit(table, invite=table.invite)
    assert [table.get("/invitation", seat).json()["ranked"] for seat in (0, 1)] == [True, False]
    assert table.state()["table"]["unhurried"] == [0, 1]
