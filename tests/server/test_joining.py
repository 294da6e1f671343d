"""Every seat can be reached, by the right person."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from tests.servers import Server, refusal
from tests.staging import game_until, stage
from worldsfair import client
from worldsfair.tables.tokens import new_invite, new_token

ID = "an id that is long enough"


def under_way(server):
    return stage(server, game_until("bruxelles", 4, lambda view: view["to_act"]))


def invites(table):
    return {each["seat"]: each["invite"] for each in table.get("/invitation", 0).json()["open_seats"]}


def test_each_reopened_seat_has_an_invite_that_holds_until_it_is_used(server):
    table = under_way(server)
    for seat in (3, 1):
        table.post("/refill", 0, seat=seat, by="link")
    given = invites(table)
    assert table.get("/invitation", 0).json()["invite"] == given[1] != given[3]
    assert refusal(table.post("/seats", invite=given[3], name="Zed", seat=1)) == (403, "forbidden")
    assert table.post("/seats", invite=given[3], name="Zed").json()["seat"] == 3
    assert refusal(table.post("/seats", invite=given[3], name="Yan")) == (403, "forbidden")
    assert table.post("/seats", invite=given[1], name="Yan").json()["seat"] == 1


def test_an_invite_is_withdrawn_by_opening_its_seat_again(server):
    table = under_way(server)
    table.post("/refill", 0, seat=2, by="link")
    old = invites(table)[2]
    table.post("/refill", 0, seat=2, by="link")
    assert refusal(table.post("/seats", invite=old, name="Zed")) == (403, "forbidden")
    assert table.post("/seats", invite=invites(table)[2], name="Zed").json()["seat"] == 2


def test_a_seat_can_be_asked_for(server):
    table = server.table("bruxelles", ["open", "bot:easy", "open", "open"], sit=False)

    def ask(seat):
        return table.post("/seats", invite=table.invite, name="Zed", seat=seat)

    assert ask(2).json()["seat"] == 2
    assert [refusal(ask(seat)) for seat in (2, 1, 4, -1)] == [(409, "full")] * 2 + [(400, "invalid")] * 2


@pytest.mark.long
def test_the_same_id_takes_one_seat_however_often_and_whenever_it_is_sent(tmp_path):
    with Server(tmp_path) as server:
        table = server.table("bruxelles", ["open", "open"], sit=False)

        def ask(id=ID):
            return table.post("/seats", invite=table.invite, name="Ada", id=id)

        assert refusal(ask("short")) == (400, "invalid")
        with ThreadPoolExecutor(4) as pool:
            (first,) = {answer.text for answer in pool.map(ask, [ID] * 4)}
        table.tokens[0] = json.loads(first)["token"]
        assert table.sit("Ben") == 1
        server.stop()
        assert not any(ID.encode() in file.read_bytes() for file in tmp_path.glob("tables.db*"))
        server.start()
        assert ask().text == first and table.state(0)["seat"] == 0

        table.post("/host", 1)
        table.post("/refill", 1, seat=0, by="link")
        assert refusal(ask()) == (403, "forbidden")


@pytest.mark.parametrize("twin", ["Sam", "sam", "S\u200bam", "\uff33am"])
def test_a_name_that_is_taken_gets_a_mark(server, twin):
    table = server.table("paris", ["open"] * 4, sit=False)
    for name in ("Sam", twin, "Sam"):
        table.sit(name)
    assert [seat["name"] for seat in table.state()["seats"]] == ["Sam", f"{twin} (2)", "Sam (3)", None]


def test_the_longest_name_has_room_for_its_mark(server):
    table = server.table("paris", ["open"] * 3, sit=False)
    table.sit("x" * 40), table.sit("x" * 40)
    assert table.state()["seats"][1]["name"] == "x" * 36 + " (2)"


def test_secrets_hold_only_letters_and_digits():
    made = [make() for make in (new_invite, new_token) for _ in range(300)]
    assert all(secret.isalnum() for secret in made) and len(set(made)) == len(made)


@pytest.mark.parametrize(
    "mangle",
    [
        lambda link: f"({link}).",
        lambda link: f"Come and play: <{link}>!",
        lambda link: link.replace("#", "%23").replace("=", "%3D") + ".",
        lambda link: link.replace("#", "%2523"),
        lambda link: link.replace("#", "/?utm_source=chat#"),
    ],
)
def test_the_client_takes_a_link_that_a_chat_app_has_mangled(server, mangle):
    table = server.table("bruxelles", ["open", "open"], sit=False)
    seat = client.join(mangle(f"{server.url}/t/{table.id}#invite={table.invite}"), "Ada")
    assert seat.state()["seat"] == 0
    assert client.join(mangle(f"{server.url}/t/{table.id}#seat={seat.token}"), "") == seat


def test_the_client_takes_one_seat_when_an_answer_is_lost(server):
    table, asked = server.table("bruxelles", ["open"] * 3, sit=False), []

    class LosesTheFirstAnswer(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["Content-Length"]))
            asked.append(server.http.post(self.path, content=body))
            self.send_response(201 if len(asked) > 1 else 530)
            self.end_headers()
            self.wfile.write(asked[-1].content if len(asked) > 1 else b"")

    with HTTPServer(("127.0.0.1", 0), LosesTheFirstAnswer) as tunnel:
        threading.Thread(target=tunnel.serve_forever, daemon=True).start()
        seat = client.join(f"http://127.0.0.1:{tunnel.server_port}/t/{table.id}#invite={table.invite}", "Ada")
        tunnel.shutdown()
    assert len(asked) == 2 and seat.token == asked[0].json()["token"]
    assert [each["name"] for each in table.state()["seats"]] == ["Ada", None, None]


def test_a_secret_in_a_mangled_address_stays_out_of_the_log(tmp_path):
    with Server(tmp_path, env={"WORLDSFAIR_LOG_LEVEL": "info"}) as server:
        table = server.table("bruxelles", ["open", "open"])
        for tail in (f"%23seat={table.tokens[0]}", f"/%23invite%3D{table.invite})."):
            assert server.http.get(f"/t/{table.id}{tail}").status_code == 200
    assert "/t/" in server.output
    assert table.tokens[0] not in server.output and table.invite not in server.output
