import pytest

import worldsfair
from tests.staging import game_until


@pytest.fixture(scope="module")
def record():
    return game_until("bruxelles", 2, lambda view: not view["to_act"]).record()


def test_any_position_of_a_record_opens(server, record):
    first = server.http.post("/api/positions", json={"record": record}).json()
    assert first["at"] == first["stops"][0] and first["stops"][-1] == len(record["moves"])
    at = first["stops"][9]
    game = worldsfair.load(record | {"moves": record["moves"][:at]})
    seat = game.to_act()[0]
    position = server.http.post("/api/positions", json={"record": record, "at": at, "seat": seat}).json()
    assert (position["view"], position["legal"]) == (game.view(seat), game.legal_moves(seat))
    assert server.http.post("/api/positions", json={"record": record, "at": 9999}).json()["result"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"moves": [[0, "pass"]]}, "moves[0]"), ({"moves": []}, "ends before"), ({"format": 9}, "newer")],
)
def test_a_bad_record_says_why(server, record, change, cause):
    assert (
        cause
        in server.http.post("/api/positions", json={"record": record | change}).json()["error"]["message"]
    )
