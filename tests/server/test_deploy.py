"""The proxy's files keep up with the server's own limits."""

import re
from pathlib import Path

from worldsfair.server.settings import Settings

DEPLOY = Path(__file__).parents[2] / "deploy"


def values(file, directive):
    return re.findall(rf"^\s*{directive} (.*);", (DEPLOY / file).read_text(), re.MULTILINE)


def test_one_nginx_worker_has_room_for_every_socket():
    (connections,), (files,) = (
        values("nginx-main.conf", f"worker_{n}") for n in ("connections", "rlimit_nofile")
    )
    assert int(files) > int(connections) > 2 * Settings().max_sockets


def test_nginx_logs_no_path_even_in_an_alert():
    assert values("nginx.conf", "access_log") == ["off"] * 2
    assert [value.split()[-1] for value in values("nginx.conf", "error_log")] == ["emerg"] * 2
