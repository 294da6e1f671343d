"""Past each limit comes a clear refusal, and a family meets none."""

import json
import socket
from contextlib import ExitStack, suppress

import pytest
from websockets.exceptions import ConnectionClosed

from tests.photos import photo
from tests.servers import Server, changed, metric, refusal, until
from worldsfair.server import rate_limits
from worldsfair.tables.errors import Refusal

TIGHT = {
    "RATE_LIMITS": "on",
    "MAX_MOVES": 4,
    "MAX_PICTURES": 1,
    "TABLES_PER_HOUR": 3,
    "MOVES_PER_MINUTE": 20,
    "SOCKETS_PER_ADDRESS": 5,
    "SOCKETS_PER_SEAT": 2,
    "SPECTATORS_PER_TABLE": 1,
}
NEW_TABLE = {"game": "bruxelles", "seats": ["open"] * 2}


def serving(folder, settings):
    return Server(folder, env={f"WORLDSFAIR_{name}": str(value) for name, value in settings.items()})


@pytest.fixture(scope="module")
def tight_server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("tight"), TIGHT) as server:
        yield server
    assert "Traceback" not in server.output


@pytest.fixture
def tight(tight_server, request):
    """Each test calls from an address of its own, as a proxy on this machine would report it."""
    tight_server.http.headers["X-Forwarded-For"] = f"192.0.2.{request.node.location[1]}"
    yield tight_server
    del tight_server.http.headers["X-Forwarded-For"]
    until(lambda: metric(tight_server, "sockets") == 0)


def handshake(path):
    return (
        f"GET {path}/live HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
        f"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: {'A' * 22}==\r\n\r\n"
    ).encode()


def two_people(server):
    return server.table("bruxelles", ["open"] * 2, options={"first": 0})


def test_a_game_at_its_limit_of_moves_can_still_be_closed(tight):
    table = two_people(tight)
    for _ in range(2):
        table.play(0, "visit hall 1/3")
        assert table.undo(0).is_success
    assert "limit of 4 moves" in table.move(0, "pass").text
    assert [table.say(1, "Again?").status_code for _ in range(5)] == [200] * 4 + [429]
    assert table.post("/stand-in", 1).is_success
    assert refusal(table.post("/leave", 1)) == (429, "too_many")
    assert table.post("/resume", 1).is_success and table.post("/host", 1).is_success
    assert table.post("/abandon", 1).is_success and table.post("/rematch", 1).is_success
    assert table.delete(1).is_success


def test_one_address_s_rate_is_not_another_s(tight):
    def create(address):
        return tight.http.post("/api/tables", json=NEW_TABLE, headers={"X-Forwarded-For": address})

    assert all(create(f"2001:db8::{n}").is_success for n in range(3))
    assert "Too many new tables from your address. Try again in" in create("2001:db8::ff").text
    assert create("2001:db8:1::1").is_success


def test_one_seat_s_rate_is_not_another_s(tight):
    table = two_people(tight)
    until(lambda: table.move(1, "pass", version=1).status_code == 429)
    assert table.move(0, "pass").is_success


def test_sockets_are_limited_but_never_lock_a_player_out(tight):
    table = two_people(tight)
    with ExitStack() as stack:

        def join(seat):
            line = stack.enter_context(table.live(seat))
            return line, line.next().get("error", {}).get("message")

        assert join(None)[1] is None
        with table.live() as another:
            assert "limit of 1 spectators" in another.next()["error"]["message"]
        oldest, _, newest = (join(0)[0] for _ in range(3))
        assert "more than 2 places" in oldest.next()["error"]["message"]
        until(lambda: metric(tight, "sockets") == 3)
        assert [join(1)[1] for _ in range(2)] == [None, None]
        assert "Your address has reached its limit of 5" in join(1)[1]
        newest.send(id="a", version=1, move="pass")
        assert newest.next("ack")


def test_a_long_record_costs_more_of_an_address_s_rate(tight):
    body = {"record": {"moves": [[0, "pass"]] * 1500}}
    assert [tight.http.post("/api/positions", json=body).status_code for _ in range(2)] == [400, 429]


def test_uploads_cannot_fill_the_disk(tight):
    answers = [tight.http.post("/api/games/paris/pictures", content=photo(n)) for n in range(2)]
    assert [answer.status_code for answer in answers] == [201, 429]


@pytest.mark.long
def test_a_full_server_has_room_again_once_a_table_is_deleted(tmp_path):
    with serving(tmp_path, {"RATE_LIMITS": "on", "MAX_TABLES": 1, "REQUESTS_PER_MINUTE": 60}) as server:
        table = two_people(server)
        assert "limit of 1 tables" in server.http.post("/api/tables", json=NEW_TABLE).text
        table.delete(0)
        with two_people(server).live() as line:
            while "error" not in (last := line.next()):
                line.send(type="ping")
        assert "Too many requests" in last["error"]["message"]


@pytest.mark.long
def test_a_large_family_behind_one_address_is_never_refused(tmp_path):
    with serving(tmp_path, {"RATE_LIMITS": "on"}) as server, ExitStack() as stack:
        assert all(server.http.get(f"/api/games/paris/pictures/{n}.svg").is_success for n in range(1, 85))
        for _ in range(3):
            table = server.table("paris", ["open"] * 6, options={"first": 0})
            for seat in (None, *range(6), *range(6)):
                assert stack.enter_context(table.live(seat)).next()["type"] == "state"
            for seat in range(6):
                table.play(seat, "tell")


@pytest.mark.parametrize(
    ("content", "status", "cause"),
    [
        (b" " * 64_001, 413, "larger than 64 kB"),
        (iter([b" " * 40_000] * 2), 413, "larger than 64 kB"),
        (b"[" * 5000, 400, "nested 32 deep"),
        (
            json.dumps(["∀", json.loads("[" * 40 + "]" * 40)], ensure_ascii=False).encode("utf-16"),
            400,
            "32 deep",
        ),
        (json.dumps(["\\", json.loads("[" * 40 + "]" * 40)]).encode(), 400, "32 deep"),
        (json.dumps(NEW_TABLE | {"game": '"[' * 50}).encode(), 400, "There is no game"),
    ],
    ids=["announced", "in chunks", "deep", "in UTF-16", "after a backslash", "brackets in a string"],
)
def test_a_body_is_refused_with_its_cause(server, content, status, cause):
    answer = server.http.post("/api/tables", content=content)
    assert answer.status_code == status and cause in answer.json()["error"]["message"]


def test_a_refusal_reaches_a_caller_that_sends_everything_before_it_reads(server):
    with socket.create_connection(("127.0.0.1", server.port), 30) as connection:
        head = "POST /api/tables HTTP/1.1\r\nHost: a\r\nConnection: close\r\nContent-Length: 20000000\r\n\r\n"
        connection.sendall(head.encode() + bytes(20_000_000))
        assert connection.recv(1000).startswith(b"HTTP/1.1 413")


def test_endless_headers_are_cut_short(server):
    with socket.create_connection(("127.0.0.1", server.port), 30) as connection:
        connection.sendall(b"GET / HTTP/1.1\r\nCookie: ".ljust(64_001, b"a"))
        assert b"too large" in connection.recv(1000)


def test_a_message_may_come_in_pieces_but_not_be_huge(server):
    with two_people(server).live(0) as line:
        line.send(id="a", say="x" * 501)
        assert "500 characters" in line.next("error")["error"]["message"]
        line.socket.send(['{"id": "b", ', '"say": ', '"Bonsoir"}'])
        assert line.next() == {"type": "ack", "id": "b"}
        line.socket.send(" " * 64_001)
        with pytest.raises(ConnectionClosed, match="1009"):
            line.next()


def test_messages_sent_without_waiting_are_all_answered_in_order(server):
    with two_people(server).live(0) as line:
        for number in range(100):
            line.send(id=str(number), say="Bonsoir")
        assert [line.next("ack")["id"] for _ in range(100)] == [str(number) for number in range(100)]


def test_a_client_that_stops_reading_is_cut_off_while_the_others_play(server):
    table, dropped = two_people(server), metric(server, "sockets_dropped_total")
    with socket.socket() as deaf, table.live(0) as talker:
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        deaf.connect(("127.0.0.1", server.port))
        deaf.sendall(handshake(table.path))
        assert deaf.recv(1000).startswith(b"HTTP/1.1 101")
        hello = json.dumps({"token": table.tokens[1], "page": True}).encode()
        deaf.sendall(bytes([0x81, 0x80 | len(hello), 0, 0, 0, 0]) + hello)
        until(lambda: table.state()["seats"][1]["online"])
        for number in range(300):
            talker.send(id=str(number), say="🐋" * 500)
            talker.next("ack")
        assert metric(server, "sockets_dropped_total") > dropped and not table.state()["seats"][1]["online"]
        deaf.settimeout(30)
        with suppress(ConnectionResetError):
            while deaf.recv(1_000_000):
                pass


@pytest.mark.long
def test_a_caller_that_falls_silent_is_not_waited_for(tmp_path):
    impatient = changed(
        {
            "server.http.header_limits.HEAD_SECONDS": 1,
            "server.http.body_limits.SILENCE_SECONDS": 0.1,
            "server.live.protocol.PING_SECONDS": 0.5,
        }
    )
    last_words = {
        b"": b"",
        b"GET / HT": b"",
        b"POST /api/tables HTTP/1.1\r\nConnection: close\r\nContent-Length: 9\r\n\r\n{": b"end of its body",
        handshake("/api/tables/any"): b"101 Switching",
    }
    with Server(tmp_path, command=impatient) as server:
        for said, expected in last_words.items():
            with socket.create_connection(("127.0.0.1", server.port), 15) as connection:
                connection.sendall(said)
                heard = b""
                with suppress(ConnectionResetError):
                    while more := connection.recv(1000):
                        heard += more
            assert expected in heard
        assert metric(server, "sockets_dropped_total") == 1


def test_a_rate_remembers_only_so_many_callers(monkeypatch):
    monkeypatch.setattr(rate_limits, "MOST_REMEMBERED", 3)
    rate = rate_limits.Rate("calls", 1, 3600, on=True)
    for caller in range(4):
        rate.spend(caller)
    with pytest.raises(Refusal):
        rate.spend(1)
    rate.spend(0)
