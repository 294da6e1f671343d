"""What an operator meets: logs, metrics, stopping, and who may call."""

import json
import re
from pathlib import Path

import psutil
import pytest
from websockets.exceptions import ConnectionClosed

from tests.databases import sql
from tests.servers import Server, metric, refusal, until
from worldsfair.server.settings import Settings
from worldsfair.tables.config import PREFIX

LIMITS = Path(__file__).parents[2] / "docs" / "limits.md"
HOSTED = {
    "WORLDSFAIR_LOG_FORMAT": "json",
    "WORLDSFAIR_LOG_LEVEL": "info",
    "WORLDSFAIR_METRICS_TOKEN": "collector",
    "WORLDSFAIR_PUBLIC_URL": "https://games.example.org",
}


@pytest.mark.long
def test_logs_and_metrics_hold_no_key_to_any_table(tmp_path):
    with Server(tmp_path, env=HOSTED) as server:
        table, damaged = (server.table("bruxelles", ["open"] * 2, options={"first": 0}) for _ in range(2))
        with table.live(0) as line:
            line.next()
            table.play(0, "pass")
        assert server.http.get(f"/t/{table.id}?seat={table.tokens[0]}").is_success
        sql(server.db, f"INSERT INTO events (table_id, number, body) VALUES ('{damaged.id}', 3, '{{}}')")
        assert refusal(damaged.move(0, "pass"))[1] == refusal(damaged.get())[1] == "damaged"
        assert refusal(server.http.get("/metrics")) == (403, "forbidden")
        metrics = server.http.get("/metrics", headers={"Authorization": "Bearer collector"}).text
    assert 'requests_total{method="POST",route="/api/tables/{table}/moves",status="200"} 1.0' in metrics
    lines = [json.loads(line) for line in server.output.splitlines()]
    assert any(
        (line.get("route"), line.get("status")) == ("/api/tables/{table}/seats", 201) for line in lines
    )
    assert any(line["message"].startswith(f"Table {damaged.id[:6]}: ") for line in lines)
    for key in (table.id, damaged.id, table.invite, *table.tokens.values()):
        assert key not in server.output + metrics


def test_metrics_are_not_for_a_proxy_s_visitors(server):
    assert refusal(server.http.get("/metrics", headers={"X-Forwarded-For": "192.0.2.1"})) == (
        403,
        "forbidden",
    )


@pytest.mark.long
def test_sigterm_tells_the_sockets_and_leaves_one_file_and_no_process(tmp_path):
    with Server(tmp_path, env={"WORLDSFAIR_BOT_PACE": "0.1"}) as server:
        table = server.table("bruxelles", ["bot:hard"] * 4)
        with table.live(page=True) as line:
            until(lambda: line.next()["version"] > 1)
            children = psutil.Process(server.process.pid).children()
            assert server.stop() == 0
            with pytest.raises(ConnectionClosed, match="1012"):
                while True:
                    line.next()
    until(lambda: all(not child.is_running() or child.status() == psutil.STATUS_ZOMBIE for child in children))
    assert [file.name for file in tmp_path.glob("tables.db*")] == ["tables.db"]
    assert len(server.output.splitlines()) == 2, server.output


@pytest.mark.long
def test_idle_tables_leave_memory_and_come_back(tmp_path):
    with Server(tmp_path, env={"WORLDSFAIR_IDLE_SECONDS": "0"}) as server:
        idle, watched = (server.table("bruxelles", ["open"] * 2, options={"first": 0}) for _ in range(2))
        before = idle.play(0, "pass")
        with watched.live() as line:
            line.next()
            until(lambda: metric(server, "tables_in_memory") == 1)
            watched.play(0, "pass")
            assert line.next()["version"] == 2
        until(lambda: metric(server, "tables_in_memory") == 0)
        assert idle.state(0) == before


@pytest.mark.parametrize(
    "host", ["localhost:1", "[::1]:1", "192.168.1.7", "attic", "attic.local", "pc.fritz.box"]
)
def test_a_local_server_answers_to_local_names(server, host):
    assert server.http.get("/healthz", headers={"Host": host}).is_success


@pytest.mark.parametrize("host", ["rebound.com", "127.0.0.1.rebound.com:1", "notexample.com", "local.be."])
def test_a_local_server_refuses_a_name_that_a_stranger_could_own(server, host):
    answer = server.http.get("/api/games", headers={"Host": host})
    assert refusal(answer) == (403, "forbidden") and "--public-url" in answer.text


def test_the_page_may_run_no_script_but_its_own(server):
    policy = server.http.get("/").headers["content-security-policy"]
    assert policy.startswith("default-src 'self';") and "script-src" not in policy


def test_every_setting_is_documented():
    pages = [LIMITS, LIMITS.with_name("language-model.md")]
    documented = re.findall(rf"`{PREFIX}(\w+)`", "".join(page.read_text("utf-8") for page in pages))
    assert {name.upper() for name in Settings.model_fields} <= set(documented)
