import sqlite3
from contextlib import closing

import psutil
import pytest

from tests.servers import Server, cli, refusal, until
from tests.staging import game_until, stage


def everything(table):
    return [table.state(seat) for seat in (None, *table.tokens)]


def test_a_server_killed_in_mid_turn_comes_back_with_nothing_lost(tmp_path):
    with Server(tmp_path) as server:
        bruxelles = server.table("bruxelles", ["open"] * 2, options={"first": 0})
        bruxelles.move(0, "visit park 1/3", id="first")
        assert len(bruxelles.play(0, "choose creation")["view"]["offer"]) == 2
        paris = stage(server, game_until("paris", 3, lambda view: view["phase"] == "investigation"))
        paris.play(1, "mark 2 4")
        paris.say(2, "Pas si vite 🐋")
        lobby = server.table("paris", ["open"] * 3, sit=False)
        lobby.sit()
        before = [everything(table) for table in (bruxelles, paris, lobby)]

        server.kill()
        server.start()

        assert [everything(table) for table in (bruxelles, paris, lobby)] == before
        assert bruxelles.move(0, "visit park 1/3", version=1, id="first").json() == before[0][1]
        assert bruxelles.play(0, before[0][1]["legal"][0])["view"]["players"][0]["artworks"]
        assert lobby.sit() == 1
    stored = b"".join(file.read_bytes() for file in tmp_path.iterdir())
    assert not any(token.encode() in stored for token in bruxelles.tokens.values())


@pytest.mark.long
def test_bots_outlive_their_workers_and_their_server(tmp_path):
    def workers():
        return [
            p for p in psutil.Process(server.process.pid).children() if "spawn_main" in " ".join(p.cmdline())
        ]

    with Server(tmp_path) as server:
        table = server.table("bruxelles", ["bot:easy"] * 4)
        until(workers)[0].kill()
        until(lambda: table.state()["version"] > 3)
        orphans = workers()
        server.kill()
        until(lambda: all(not p.is_running() or p.status() == psutil.STATUS_ZOMBIE for p in orphans))
        server.start()
        assert until(lambda: table.state()["result"], 120)["winners"]


@pytest.mark.long
def test_one_damaged_table_is_named_and_stops_no_other(tmp_path):
    with Server(tmp_path) as server:
        damaged, sound = (server.table("bruxelles", ["open"] * 2, options={"first": 0}) for _ in range(2))
        damaged.play(0, "pass")
        assert server.stop() == 0
        assert cli("verify", "--db", server.db).returncode == 0
        with closing(sqlite3.connect(server.db)) as database, database:
            database.execute("UPDATE events SET body = replace(body, '\"pass\"', '\"fly\"')")
        server.start()
        assert refusal(damaged.get())[1] == "damaged"
        assert sound.play(0, "pass")["version"] == 2
    report = cli("verify", "--db", server.db)
    assert report.returncode == 1
    assert damaged.id in report.stderr and "event 3" in report.stderr and sound.id not in report.stderr
