"""A database that cannot be written to."""

import os
import signal
import sqlite3
import sys
from contextlib import closing

import psutil
import pytest

from tests.databases import sql
from tests.photos import photo
from tests.postgres import Postgres
from tests.servers import Server, changed, cli, refusal, until


@pytest.mark.long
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
            for _ in range(3):
                health = server.http.get("/healthz")
                assert health.status_code == 503 and "disk is full" in health.text

            process.rlimit(psutil.RLIMIT_FSIZE, usual)
            assert server.http.get("/healthz").status_code == 200
            assert table.move(0, "visit exchange 1/3", id="twice").json()["version"] == 2
            assert other.next()["view"] == table.state(1)["view"]
    assert server.output.count("The database failed: its disk is full") == 1
    assert server.output.count("works again") == 1 and "Traceback" not in server.output


@pytest.mark.long
def test_a_read_only_database_is_named_by_healthz_before_any_move_and_mends_itself(postgres, tmp_path):
    db, eager = postgres.new_database(), changed({"tables.store.store.PROBE_SECONDS": 0})
    name, others = db.rpartition("/")[2], postgres.new_database()
    with Server(tmp_path, db=db, command=eager) as server:
        sql(others, f"ALTER DATABASE {name} SET default_transaction_read_only = on")
        sql(others, f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '{name}'")
        until(lambda: "read-only" in server.http.get("/healthz").text)
        sql(others, f"ALTER DATABASE {name} RESET default_transaction_read_only")
        until(lambda: server.http.get("/healthz").is_success)
        assert server.table("bruxelles", ["open"] * 2).state()["version"] == 1
    assert server.output.count("it is read-only") == 1


@pytest.mark.long
def test_only_its_owner_can_read_the_database_even_one_from_before(tmp_path):
    folder = tmp_path / "data"
    for _ in range(2):
        with Server(tmp_path, db=folder / "tables.db"):
            files = list(folder.iterdir())
            assert len(files) >= 3 and not any(file.stat().st_mode & 0o077 for file in (folder, *files))
        (folder / "tables.db").chmod(0o644)


@pytest.mark.long
def test_a_second_server_on_one_file_names_the_first_until_that_dies(tmp_path):
    first = Server(tmp_path)
    (tmp_path / "link.db").symlink_to(first.db)
    second = cli("serve", "--no-browser", "--port", 0, "--db", tmp_path / "link.db")
    first.kill()
    assert second.returncode == 1 and f"{first.url} (process {first.process.pid}" in second.stderr
    assert Server(tmp_path).stop() == 0


@pytest.mark.long
def test_ctrl_c_prints_no_traceback_even_from_workers_that_are_starting(tmp_path):
    server = Server(tmp_path, command=("setsid", sys.executable, "-m", "worldsfair"))
    process = psutil.Process(server.process.pid)
    server.http.post("/api/games/paris/pictures", content=photo())
    server.table("bruxelles", ["bot:easy"] * 2)

    def importing():
        workers = [child for child in process.children() if "spawn_main" in str(child.cmdline())]
        return any(worker.cpu_times().user >= 0.05 for worker in workers)

    until(importing)
    os.killpg(process.pid, signal.SIGINT)
    assert server.process.wait(30) == 0 and "Traceback" not in server.output


@pytest.mark.long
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


@pytest.mark.long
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
