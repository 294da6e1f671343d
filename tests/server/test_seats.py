"""Nobody can strand a table."""

import pytest
from websockets.exceptions import ConnectionClosed

from tests.servers import Server, Table, refusal, until
from tests.staging import game_until, stage


def news(table):
    return [(line["key"], line["name"], line["by"]) for line in table.state()["news"]]


def three(server):
    return stage(server, game_until("bruxelles", 3, lambda view: view["to_act"]))


def paris_at(phase, final=False):
    item = {"show": "binoculars", "swap": "cube"}.get(phase)
    if item is None:
        return game_until("paris", 4, lambda view: (view["phase"], view["final"]) == (phase, final))
    game = game_until("paris", 4, lambda v: v["item"] == item and v["agreed"] and not v["final"])
    seat = game.to_act()[0]
    game.play(seat, next(move for move in game.legal_moves(seat) if move.startswith(item)))
    return game


def bruxelles_at(key):
    return game_until("bruxelles", 3, lambda view: (view["prompt"] or {}).get("key") == key)


PHASES = [
    *(
        (bruxelles_at, key)
        for key in ["turn", "sell", "build", "hire", "exhibit", "keep", "free", "use", "choose", "jail"]
    ),
    *((paris_at, phase) for phase in ["narration", "pairing", "investigation", "show", "swap", "become"]),
    *(
        (lambda phase: paris_at(phase, final=True), phase)
        for phase in ("narration", "pairing", "investigation")
    ),
]


@pytest.mark.parametrize(("position", "phase"), PHASES)
def test_a_seat_is_taken_over_in_every_phase_and_the_table_is_told(server, position, phase):
    game = position(phase)
    absent = game.to_act()[0]
    host = (absent + 1) % game.players
    table = stage(server, game)
    assert table.post("/host", host).status_code == 200
    before = table.state(absent)

    assert table.post("/refill", host, seat=absent, by="link").status_code == 200
    assert refusal(table.get(seat=absent)) == (401, "bad_token")
    assert refusal(table.post("/seats", invite=table.invite, name="Zed")) == (403, "forbidden")
    table.invite = table.get("/invitation", host).json()["invite"]
    assert table.sit("Zed") == absent
    assert [table.state(absent)[key] for key in ("view", "legal")] == [before["view"], before["legal"]]

    assert table.post("/refill", host, seat=absent, by="bot").status_code == 200
    assert refusal(table.get(seat=absent)) == (401, "bad_token")
    until(lambda: table.state()["version"] > before["version"])
    assert [key for key, _, _ in news(table)][-3:] == ["vacate_by", "sit", "seat_bot_by"]


def test_only_the_host_refills_and_only_an_absent_player_s_seat(server):
    table = three(server)
    assert refusal(table.post("/refill", 1, seat=2, by="bot")) == (403, "forbidden")
    assert refusal(table.post("/refill", 0, seat=7, by="bot")) == (400, "invalid")
    with table.live(0) as host, table.live(2) as present:
        host.next(), present.next()
        assert "Colette is still" in table.post("/refill", 0, seat=2, by="link").json()["error"]["message"]
        assert refusal(table.post("/host", 1)) == (403, "forbidden")


@pytest.mark.long
def test_a_player_who_has_only_just_gone_is_waited_for(tmp_path):
    with Server(tmp_path, env={"WORLDSFAIR_ABSENT_SECONDS": "600"}) as server:
        assert "right back" in three(server).post("/refill", 0, seat=1, by="bot").json()["error"]["message"]


def test_leaving_shuts_the_link_at_once_and_passes_the_host_on(server):
    table = three(server)
    with table.live(0) as other_tab:
        other_tab.next()
        assert table.post("/leave", 0).status_code == 204
        assert other_tab.next()["error"]["code"] == "bad_token"
        with pytest.raises(ConnectionClosed):
            other_tab.next()
    assert news(table) == [("seat_bot", "Ada", "Ada"), ("host", "Bertrand", "Bertrand")]
    until(lambda: table.state(1)["legal"])


def test_a_seat_is_handed_to_a_bot_and_taken_back(server):
    table = three(server)
    assert table.post("/stand-in", 0).json()["legal"] == []
    until(lambda: table.state(1)["legal"])
    assert "Take it back" in table.move(0, "pass").json()["error"]["message"]
    assert table.post("/resume", 0).json()["seats"][0] == {
        "kind": "person",
        "name": "Ada",
        "level": None,
        "online": False,
    }


def test_seats_close_up_when_someone_left_before_the_start(server):
    table = server.table("bruxelles", ["open"] * 4, sit=False)
    for name in ("Ada", "Ben", "Cy"):
        table.sit(name)
    table.say(2, "Shall we?")
    table.post("/leave", 0)
    state = table.post("/start", 1).json()
    assert (state["seat"], state["table"]["host"], table.state(2)["seat"]) == (0, 0, 1)
    assert (state["chat"][0]["seat"], state["chat"][0]["name"]) == (1, "Cy")


def test_an_abandoned_table_takes_no_move_and_a_rematch_keeps_the_links(server):
    table = server.table("bruxelles", ["open", "open", "bot:easy"], options={"first": 0})
    assert refusal(table.post("/rematch", 1)) == (409, "illegal")
    assert refusal(table.post("/abandon", 1)) == (403, "forbidden")
    assert table.post("/abandon", 0).json()["legal"] == []
    assert refusal(table.move(0, "pass")) == (409, "illegal")
    (again,) = {table.post("/rematch", seat).json()["table"]["rematch"] for seat in (1, 0)}
    state = Table(server, again, None, table.tokens).state(1)
    assert (state["seat"], state["view"]["round"], state["table"]["host"]) == (1, 1, 0)
    assert [seat["level"] for seat in state["seats"]] == [None, None, "easy"]


def test_the_host_deletes_a_table(server):
    table = three(server)
    assert refusal(table.delete(1)) == (403, "forbidden")
    with table.live(1) as line:
        line.next()
        assert table.delete(0).status_code == 204
        assert line.next()["error"]["code"] == "not_found"
    assert refusal(table.get()) == (404, "not_found")
