"""No small request costs much. How long others wait meanwhile is for bench/load/costly.py to say."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest

from bench.load import costly
from bench.load.servers import Running
from tests.servers import Server, changed, refusal, until

FINISHED = json.loads((Path(__file__).parents[1] / "games/bruxelles-most-vp.json").read_text())


@pytest.mark.long
@pytest.mark.parametrize(
    ("name", "status"),
    [
        ("a million empty cards", 413),
        ("empty cards in UTF-16", 413),
        ("all the empty cards that are parsed", 400),
        ("a string of escapes", 400),
        ("an edition with a long name", 400),
        ("the heaviest upload", 201),
    ],
)
def test_twenty_costly_requests_at_once_leave_the_server_small(tmp_path, name, status):
    with Server(tmp_path) as server:
        cost = costly.measure(Running(server.port, psutil.Process(server.process.pid), 0), name)
    assert cost.statuses == {status: costly.AT_ONCE} and cost.megabytes < 200


@pytest.mark.long
@pytest.mark.parametrize("name", ["a WebP of 38 bytes", "a blank PNG", "a PNG one pixel high"])
def test_a_picture_that_is_huge_when_decoded_costs_the_server_s_process_nothing(tmp_path, name, monkeypatch):
    monkeypatch.setattr(costly, "AT_ONCE", 1)
    with Server(tmp_path) as server:
        cost = costly.measure(Running(server.port, psutil.Process(server.process.pid), 0), name)
    assert max(cost.statuses) < 500 and cost.megabytes < 200


def test_cards_are_counted_before_any_is_looked_at(server):
    answer = server.http.post(costly.DECKS, json={"name": "Ours", "cards": [{}] * 501})
    assert answer.json()["error"]["key"] == "deck_too_many_cards"


@pytest.fixture(scope="module")
def one_at_a_time(tmp_path_factory):
    command = changed({"tables.bots.coaching.MOST_WAITING": 1})
    with Server(tmp_path_factory.mktemp("coach"), command=command) as server:
        yield server
    assert "Traceback" not in server.output


@pytest.mark.long
def test_a_hint_that_is_refused_is_not_announced(one_at_a_time):
    table = one_at_a_time.table("bruxelles", ["open"] * 2, options={"first": 0})
    with ThreadPoolExecutor(4) as pool:
        statuses = list(pool.map(lambda _: table.post("/hint", 0).status_code, range(4)))
    assert set(statuses) == {200, 429}
    assert [news["key"] for news in table.state(1)["news"]] == ["hint"] * statuses.count(200)


@pytest.mark.long
def test_a_review_whose_caller_has_gone_is_stopped_and_gives_up_its_place(one_at_a_time):
    server, body = one_at_a_time, json.dumps({"record": FINISHED}).encode()

    def reviewers():
        return [child for child in psutil.Process(server.process.pid).children() if child.nice() == 19]

    for _ in range(2):
        with socket.create_connection(("127.0.0.1", server.port), 30) as caller:
            caller.sendall(
                b"POST /api/reviews HTTP/1.1\r\nHost: a\r\nContent-Length: %d\r\n\r\n%b" % (len(body), body)
            )
            (reviewer,) = until(reviewers)
            assert refusal(server.http.post("/api/reviews", content=body)) == (429, "too_many")
        until(lambda reviewer=reviewer: not reviewer.is_running())
