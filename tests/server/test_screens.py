"""A television's code is good once, briefly, and cannot be guessed within the rate limit."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.servers import Server, Table, refusal, until
from worldsfair.server.settings import Settings
from worldsfair.tables.screens import CODE_LENGTH, CODE_LETTERS


def switch_on(server, **body):
    return server.http.post("/api/screens", json=body).json()


def ask(server, secret, host="fair.local"):
    return server.http.get("/api/screens/mine", headers={"Authorization": f"Bearer {secret}", "Host": host})


def test_a_seat_types_the_code_and_only_that_television_learns_the_table(server):
    table = server.table("paris", ["open"] * 3, sit=False)
    table.sit()
    ours, other = switch_on(server, speaker="lounge"), switch_on(server)
    assert refusal(table.post("/screen", code=ours["code"])) == (401, "bad_token")
    typed = f" {ours['code'][:3]}-{ours['code'][3:]}".lower()
    assert table.post("/screen", 0, code=typed).json()["table"]["speaker"] == "lounge"
    given = ask(server, ours["secret"]).json()
    assert given["table"] == table.id and given["to_sit"]["url"].endswith(f"#invite={table.invite}")
    assert ask(server, other["secret"]).json() == {"table": None, "to_sit": None}
    assert refusal(ask(server, ours["code"])) == (404, "not_found")

    table.sit(), table.sit()
    assert table.post("/screen", 1, code=other["code"]).json()["table"]["speaker"] == "lounge"
    assert ask(server, other["secret"]).json() == {"table": table.id, "to_sit": None}


def race(screen, tables):
    with ThreadPoolExecutor(len(tables)) as pool:
        answers = pool.map(lambda table: table.post("/screen", 0, code=screen["code"]), tables)
    (winner,) = [table for table, answer in zip(tables, answers, strict=True) if answer.is_success]
    return winner.id


def test_a_code_is_good_once(server):
    screen = switch_on(server)
    winner = race(screen, [server.table("bruxelles", ["open"] * 2) for _ in range(4)])
    assert ask(server, screen["secret"]).json()["table"] == winner


@pytest.mark.long
def test_a_code_is_good_once_at_any_of_several_servers(postgres, tmp_path):
    db = postgres.new_database()
    with Server(tmp_path, db=db) as one, Server(tmp_path, db=db) as other:
        screen = switch_on(one)
        winner = race(screen, [server.table("bruxelles", ["open"] * 2) for server in (one, other) * 2])
        assert {ask(server, screen["secret"]).json()["table"] for server in (one, other)} == {winner}
        table, screen = one.table("bruxelles", ["open"] * 2), switch_on(one, speaker="lounge")
        Table(other, table.id, None, table.tokens).post("/screen", 0, code=screen["code"])
        assert table.state()["table"]["speaker"] == "lounge"


@pytest.mark.long
def test_a_code_runs_out_and_so_do_tries(tmp_path):
    env = {"WORLDSFAIR_CODE_SECONDS": "0.2", "WORLDSFAIR_RATE_LIMITS": "on", "WORLDSFAIR_CODES_PER_HOUR": "3"}
    with Server(tmp_path, env=env) as server:
        screen = switch_on(server)
        until(lambda: ask(server, screen["secret"]).status_code == 404)
        tables = [server.table("bruxelles", ["open"] * 2) for _ in range(4)]
        tries = [refusal(table.post("/screen", 0, code=screen["code"])) for table in tables]
        assert tries == [(404, "not_found")] * 3 + [(429, "too_many")]


def test_an_address_has_less_than_one_chance_in_a_million_of_guessing_a_code():
    settings = Settings()
    tries = settings.codes_per_hour * (1 + settings.code_seconds / 3600)
    assert tries / len(CODE_LETTERS) ** CODE_LENGTH < 1e-6
