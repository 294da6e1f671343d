import pytest

import worldsfair
from tests.people import pass_to_the_end
from tests.servers import refusal
from tests.staging import game_until, stage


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


def test_the_forecast_is_what_passing_gives_and_follows_the_switch_for_hints(server):
    game = game_until(
        "bruxelles", 3, lambda view: view["round"] == 3 and view["to_act"] and view["prompt"]["key"] == "turn"
    )
    table = stage(server, game)
    forecast = table.get("/forecast").json()
    there = {"record": game.record(), "at": game.moves_played}
    assert server.http.post("/api/positions", json=there).json()["forecast"] == forecast
    assert [sum(sources.values()) for sources in forecast["sources"]] == forecast["scores"]
    table.post("/hints", 0, on=False)
    assert refusal(table.get("/forecast", 1)) == refusal(table.get("/forecast")) == (403, "forbidden")
    assert pass_to_the_end(table)["scores"] == forecast["scores"]


def test_there_is_no_forecast_before_the_game_or_without_a_coach(server):
    assert refusal(server.table("bruxelles", ["open"] * 2, sit=False).get("/forecast")) == (409, "illegal")
    assert refusal(server.table("paris", ["open"] * 3).get("/forecast")) == (403, "forbidden")


def test_a_move_is_judged_only_in_a_game_that_has_ended(server, record):
    at = next(number for number, (mover, _) in enumerate(record["moves"]) if mover != "chance")
    unfinished = record | {"moves": record["moves"][:at]}

    def attempt(**more):
        return server.http.post("/api/attempts", json={"record": record, "at": at, "move": "pass"} | more)

    assert attempt(record=unfinished).json()["error"]["key"] == "review_too_soon"
    assert attempt(at=0).json()["error"]["key"] == "nobody_to_move"
    assert refusal(attempt(move="place z9 1/3 1")) == refusal(attempt(better="hire")) == (409, "illegal")
    forfeit = {"seat": 0, "cause": "crash", "detail": ""}
    judged = attempt(record=unfinished | {"forfeit": forfeit}).json()
    assert not judged["good"] and judged["tried"]["margin"] < judged["best"]["margin"]
