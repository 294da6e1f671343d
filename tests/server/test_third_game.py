import sys
from pathlib import Path

from tests.patching import patched
from tests.servers import Server, refusal, until

ROOT = Path(__file__).parents[2]


def test_a_game_that_is_only_registered_is_played_over_http_with_a_bot_and_outlives_a_crash(tmp_path):
    with Server(
        tmp_path, command=(sys.executable, "-m", "tests.toy"), env={"PYTHONPATH": str(ROOT)}
    ) as server:
        assert [game["name"] for game in server.http.get("/api/games").json()][-1] == "matches"
        assert server.http.get("/api/openapi.json").is_success
        table = server.table("matches", ["open", "bot:hard"], options={"first": 0})
        assert refusal(table.move(0, "take 4")) == (409, "illegal")
        with table.live(0, patches=True) as live:
            state = live.next("state")
            live.send(id="1", version=1, move="take 1")
            while state["version"] < 3:
                state = patched(state, live.next("patch")["patch"])
            assert state == table.state(0) | {"type": "state"} and state["view"]["left"] == 8
        assert table.undo(0).json()["view"]["left"] == 12
        server.kill()
        server.start()
        while not (state := until(lambda: (now := table.state(0))["view"]["to_act"] != [1] and now))[
            "result"
        ]:
            table.play(0, "take 2")
        record = table.get("/record").json()
        assert state["result"] == {"winners": [1]} and len(record["moves"]) == 6
        assert (
            server.http.post("/api/positions", json={"record": record, "at": 2}).json()["view"]["left"] == 8
        )
