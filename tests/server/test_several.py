"""Two servers on one PostgreSQL. Any request may go to either."""

import json
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from tests.databases import sql, stored_events
from tests.servers import Server, Table, refusal, until


@pytest.fixture(scope="module")
def servers(postgres, tmp_path_factory):
    folder, db = tmp_path_factory.mktemp("several"), postgres.new_database()
    with Server(folder, db=db) as one, Server(folder, db=db) as other:
        yield one, other
    assert "Traceback" not in one.output + other.output


def at(server, table):
    return Table(server, table.id, table.invite, table.tokens)


@pytest.fixture
def both(servers):
    """One table, as each server has it."""
    table = servers[0].table("bruxelles", ["open"] * 2, options={"first": 0})
    at(servers[1], table).state()
    return table, at(servers[1], table)


def write_unannounced(table, event):
    """As another server would, if its notice were lost."""
    number = len(stored_events(table.server.db)[table.id])
    sql(
        table.server.db,
        f"INSERT INTO events (table_id, number, body) VALUES ('{table.id}', {number}, '{json.dumps(event)}')",
    )


PASS = {"type": "move", "seat": 0, "id": "unannounced", "move": "pass", "chance": []}


def test_a_commit_sends_a_notice_that_names_its_table(both):
    with psycopg.connect(both[0].server.db, autocommit=True) as listener:
        listener.execute("LISTEN worldsfair")
        both[0].play(0, "pass")
        assert any(f"events {both[0].id}" in notice.payload for notice in listener.notifies(timeout=30))


def test_moves_chat_and_deletion_reach_the_other_server(both):
    here, there = both
    with there.live(1, page=True) as page:
        here.play(0, "pass")
        until(lambda: page.next()["version"] == 2)
        here.say(0, "Bonsoir")
        until(lambda: page.next()["chat"])
        assert here.delete(0).status_code == 204
        assert page.next("error")["error"]["code"] == "not_found"
    assert refusal(there.get()) == (404, "not_found")


def test_of_moves_made_at_once_on_both_one_is_played(both):
    moves = both[0].state(0)["legal"][:8]
    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(lambda n: both[n % 2].move(0, moves[n], version=1), range(8)))
    assert sorted(answer.status_code for answer in answers) == [200] + [409] * 7
    assert both[0].state(0) == both[1].state(0)


def test_a_missed_notice_is_caught_up_unasked(both):
    with both[1].live() as watcher:
        watcher.next()
        write_unannounced(both[0], PASS)
        assert watcher.next()["version"] == 2


def test_no_answer_rests_on_old_news(both):
    here, there = both
    with there.live(1) as ben:
        ben.next()
        write_unannounced(here, PASS)
        ben.send(id="a", version=2, move="visit exchange 1/3")
        assert [ben.next()["type"] for _ in range(3)] == ["state", "state", "ack"]
    write_unannounced(here, {"type": "vacate", "seat": 1, "invite": "new"})
    assert refusal(there.get(seat=1)) == (401, "bad_token")


def test_a_player_at_the_other_server_is_seen_and_keeps_their_seat(both):
    here, there = both
    with here.live(0, page=True) as host:
        with there.live(1):
            until(lambda: host.next()["seats"][1]["online"])
            assert "is still at the table" in here.post("/refill", 0, seat=1, by="link").text
        until(lambda: not host.next()["seats"][1]["online"])
    assert here.post("/refill", 0, seat=1, by="link").status_code == 200


def test_a_dead_server_s_players_stop_counting_as_present(both):
    table = both[0]
    sql(table.server.db, f"INSERT INTO presence VALUES ('{table.id}', 1, 'dead', true, 9e9)")
    assert table.state()["seats"][1]["online"]
    sql(table.server.db, "UPDATE presence SET seen = extract(epoch FROM now()) - 11 WHERE server = 'dead'")
    assert not table.state()["seats"][1]["online"]


@pytest.mark.long
def test_bots_go_on_at_another_server_when_their_own_dies(servers, tmp_path):
    with Server(tmp_path, db=servers[0].db, env={"WORLDSFAIR_BOT_PACE": "0.2"}) as doomed:
        table = doomed.table("bruxelles", ["bot:easy"] * 2)
        with table.live(page=True), at(servers[0], table).live() as watcher:
            until(lambda: watcher.next()["version"] > 3)
            doomed.kill()
            until(lambda: watcher.next()["result"])
    assert at(servers[1], table).state()["result"]
