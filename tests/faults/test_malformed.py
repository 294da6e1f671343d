"""Malformed input never gives a 500."""

import json

import pytest
import schemathesis
from hypothesis import given
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance

from tests.faults.malformed import seeded, spoiled
from tests.staging import game_until
from worldsfair.server.app import api

SCHEMA = schemathesis.openapi.from_dict(api().openapi())
# Neither takes any input. One would open the test's server to the network, and the other thinks for a second.
LEFT_OUT = ("/let-friends-in", "/hint")
OPERATIONS = [found.ok() for found in SCHEMA.get_all_operations() if not found.ok().path.endswith(LEFT_OUT)]
RECORD = game_until("paris", 3, lambda view: view["phase"] == "investigation").record()


@pytest.mark.parametrize("examples", [6, pytest.param(60, marks=pytest.mark.long)])
@pytest.mark.parametrize("operation", OPERATIONS, ids=lambda operation: operation.label)
def test_every_route_keeps_to_its_document(server, operation, examples):
    table = server.table("bruxelles", ["open"] * 2, options={"first": 0})
    real = {"table": table.id, "game": "paris"}

    @seeded(examples)
    @given(
        st.one_of([operation.as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode]),
        st.booleans(),
    )
    def call(case, at_nothing):
        if not at_nothing:
            case.path_parameters |= {key: real[key] for key in case.path_parameters.keys() & real.keys()}
        answer = case.call(server.url, headers={"Authorization": f"Bearer {table.tokens[0]}"}, timeout=60)
        case.validate_response(answer, checks=[not_a_server_error, response_schema_conformance])

    call()


@pytest.mark.parametrize(
    ("path", "sound"),
    [
        (
            "/api/tables",
            {"game": "paris", "seats": ["open"] * 3, "options": {"first": 0, "hard": True, "cards": 40}},
        ),
        ("/api/positions", {"record": RECORD, "at": 3, "seat": 0}),
        (
            "/api/games/paris/decks",
            {"name": "Ours", "cards": [{"picture": "0" * 32, "caption": "A kite."}] * 23},
        ),
    ],
)
@seeded(150)
@given(data=st.data())
def test_a_nearly_right_body_is_taken_or_refused(server, path, sound, data):
    answer = server.http.post(path, content=json.dumps(data.draw(spoiled(sound))))
    assert answer.is_success or (answer.is_client_error and answer.json()["error"]["message"])


def test_a_socket_answers_every_nearly_right_message(server):
    sound = [
        {"id": "a", "version": 1, "move": "pass"},
        {"id": "b", "say": "Hm"},
        {"id": "c", "version": 1, "undo": True},
    ]
    with server.table("bruxelles", ["open"] * 2, options={"first": 0}).live(0) as line:

        @seeded(200)
        @given(st.sampled_from(sound).flatmap(spoiled).map(json.dumps) | st.binary(max_size=9))
        def send(message):
            line.socket.send(message)
            while (answer := line.next())["type"] == "state":
                pass
            assert answer["type"] == "ack" or answer["error"]["code"] in ("invalid", "stale", "illegal")

        send()


@pytest.mark.parametrize(
    "path", ["/assets/%00", "/assets/../index.html", f"/assets/{'a' * 300}", "/api/tables/%ff%00"]
)
@pytest.mark.parametrize("host", ["localhost", "[", "a:b"])
def test_an_odd_address_is_refused(server, path, host):
    assert server.http.get(path, headers={"Host": host}).is_client_error


@pytest.mark.parametrize("host", ["[", "a:b", ""])
def test_an_odd_host_makes_no_link_fail(server, host):
    table = server.table("bruxelles", ["open"] * 2)
    for token in (table.tokens[0], "é"):
        headers = {"Host": host, "Authorization": f"Bearer {token}".encode()}
        assert not server.http.get(f"{table.path}/invitation", headers=headers).is_server_error
