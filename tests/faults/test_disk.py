"""A database that cannot be written to."""

import sqlite3
import sys
from contextlib import closing

import psutil
import pytest

from tests.postgres import Postgres
from tests.servers import Server, changed, refusal, until


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can limit the files of a running process.")
def test_a_full_disk_refuses_the_move_and_then_takes_it(tmp_path):
    with Server(tmp_path) as server:
        table = server.table("bruxelles", ["open"] * 2, options={"first": 0})
        process = psutil.Process(server.process.pid)
        usual = process.rlimit(psutil.RLIMIT_FSIZE)
        with table.live(1) as other:
            before = other.next()
            process.rlimit(psutil.RLIMIT_FSIZE, ((tmp_path / "tables.db-wal").stat().st_size, usual[1]))
            answer = table.move(0, "pass", id="once")
            assert refusal(answer) == (503, "unavailable") and "disk" in answer.json()["error"]["message"]
            assert table.state(1)["view"] == before["view"]

            process.rlimit(psutil.RLIMIT_FSIZE, usual)
            assert table.move(0, "visit exchange 1/3", id="twice").json()["version"] == 2
            assert other.next()["view"] == table.state(1)["view"]
    assert "The database failed" in server.output and "Traceback" not in server.output


def test_a_write_that_was_given_up_on_but_landed_is_heard_of(tmp_path):
    with Server(tmp_path, command=changed({"tables.store.failures.PATIENCE_SECONDS": 2})) as server:
        table = server.table("bruxelles", ["open"] * 2, options={"first": 0})
        with table.live(1) as other:
            other.next()
            with closing(sqlite3.connect(server.db)) as rival:
                rival.execute("BEGIN IMMEDIATE")
                assert refusal(table.move(0, "pass", version=1, id="once")) == (503, "unavailable")
            assert other.next()["version"] == 2
        assert table.move(0, "pass", version=1, id="once").json()["version"] == 2


def test_an_unreachable_database_refuses_the_move_and_then_takes_it(tmp_path):
    with Postgres() as postgres, Server(tmp_path, db=postgres.new_database()) as server:
        table = server.table("bruxelles", ["open"] * 2, options={"first": 0})
        with table.live(0) as ada:
            ada.next()
            postgres.stop()
            ada.send(id="once", version=1, move="pass")
            error = ada.next()["error"]
            assert error["code"] == "unavailable" and str(postgres.port) not in error["message"]
            assert refusal(server.http.get("/healthz")) == (503, "unavailable")

            postgres.start()
            until(lambda: server.http.get("/healthz").is_success)
            ada.send(id="once", version=1, move="pass")
            assert (ada.next()["version"], ada.next()["type"]) == (2, "ack")
    assert "opensesame" not in server.output and "Traceback" not in server.output
