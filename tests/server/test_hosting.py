"""The host's role, warnings, names in the table's history, and what outlasts a table."""

import pytest

from tests.servers import Server, Table, refusal, until
from tests.staging import game_until, stage

AT_ONCE = {"WORLDSFAIR_WAITING_SECONDS": "0", "WORLDSFAIR_WARNING_SECONDS": "0"}


@pytest.fixture(scope="module")
def hasty(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("hasty"), env=AT_ONCE) as running:
        yield running


def waiting_for(server, seat):
    return stage(server, game_until("paris", 3, lambda view: view["to_act"] == [seat]))


def cause(answer):
    return answer.json()["error"]["key"]


def host(table):
    return table.state()["table"]["host"]


def test_a_host_who_lets_a_bot_play_is_host_again_on_coming_back(server):
    table = waiting_for(server, 1)
    table.post("/stand-in", 0)
    assert host(table) == 1
    table.post("/resume", 0)
    assert host(table) == 0


def test_an_absent_host_is_only_acted_for(server):
    table = waiting_for(server, 1)
    table.post("/host", 1)
    table.post("/host", 2)
    assert table.state(0)["table"]["host"] == 2
    with table.live(0):
        until(lambda: host(table) == 0)
    table.post("/host", 1)
    assert table.post("/abandon", 0).status_code == 200


@pytest.mark.long
def test_a_connected_player_is_replaced_only_after_a_warning_has_run_out(hasty):
    table = waiting_for(hasty, 1)
    with table.live(1) as idle:
        idle.next()
        assert cause(table.post("/refill", 0, seat=1, by="bot")) == "still_here"
        assert cause(table.post("/warn", 2, seat=1)) == "host_only"
        assert cause(table.post("/warn", 0, seat=2)) == "not_awaited"
        state = table.post("/warn", 0, seat=1).json()
        assert [warning["seat"] for warning in state["table"]["warnings"]] == [1]
        assert [state["news"][-1][key] for key in ("key", "name", "by")] == ["warn_by", "Bertrand", "Ada"]
        assert table.post("/refill", 0, seat=1, by="link").json()["table"]["warnings"] == []


@pytest.mark.parametrize(
    "sign_of_life",
    [lambda t: t.post("/answer", 1), lambda t: t.say(1, "Thinking!"), lambda t: t.move(1, "tell")],
    ids=["answer", "chat", "move"],
)
def test_any_sign_of_life_lifts_a_warning(hasty, sign_of_life):
    table = waiting_for(hasty, 1)
    with table.live(1) as player:
        player.next()
        table.post("/warn", 0, seat=1)
        assert sign_of_life(table).json()["table"]["warnings"] == []
        assert cause(table.post("/refill", 0, seat=1, by="bot")) == "still_here"


def test_anyone_may_warn_a_host_who_keeps_the_table_waiting(hasty):
    table = waiting_for(hasty, 0)
    with table.live(0) as idle:
        idle.next()
        assert cause(table.post("/host", 2)) == "still_here"
        table.post("/warn", 2, seat=0)
        assert table.post("/host", 2).json()["table"]["host"] == 2
        assert table.post("/refill", 2, seat=0, by="bot").status_code == 200


@pytest.mark.long
def test_a_player_has_time_to_think_and_then_time_to_answer(server, tmp_path):
    assert cause(waiting_for(server, 1).post("/warn", 0, seat=1)) == "still_thinking"
    with Server(tmp_path, env={"WORLDSFAIR_WAITING_SECONDS": "0"}) as patient:
        table = waiting_for(patient, 1)
        with table.live(1) as player:
            player.next()
            table.post("/warn", 0, seat=1)
            assert cause(table.post("/refill", 0, seat=1, by="bot")) == "right_back"


def test_history_keeps_the_name_and_the_round_of_whoever_spoke_or_moved(server):
    table = waiting_for(server, 1)
    table.say(1, "Back in a minute.")
    logged = len(table.play(1, "tell")["log"])
    table.post("/refill", 0, seat=1, by="link")
    table.invite = table.get("/invitation", 0).json()["invite"]
    table.sit("Zed")
    state = table.say(1, "Hello.").json()
    assert [(line["name"], line["by_bot"], line["round"]) for line in state["chat"]] == [
        ("Bertrand", False, 1),
        ("Zed", False, 1),
    ]
    (former,) = state["table"]["former_names"]
    assert (former["seat"], former["name"], former["log"]) == (1, "Bertrand", logged)
    assert state["chat"][0]["number"] < former["chat"] < state["chat"][1]["number"]


def test_a_refused_undo_names_its_cause(server):
    table = waiting_for(server, 0)
    assert cause(table.undo(0)) == "undo_nothing"
    table.play(0, "tell"), table.play(1, "tell")
    assert table.undo(0).json()["error"]["message"] == "Bertrand has moved since, so your move stands."
    table.play(2, "tell")
    assert cause(table.undo(2)) == "undo_you_drew"


def test_a_refused_undo_names_the_bot_whose_move_drew(server):
    table = stage(server, game_until("paris", 3, lambda view: view["to_act"] == [0]), bots=[1, 2])
    table.play(0, "tell")
    until(lambda: table.state(0)["legal"])
    error = table.undo(0).json()["error"]
    assert (error["key"], error["values"]["name"]) == ("undo_other_drew", table.state()["seats"][2]["name"])


def test_a_rematch_keeps_its_settings_follows_a_deleted_one_and_outlasts_its_table(server):
    table = server.table("bruxelles", ["open", "open"])
    table.post("/hints", 0, on=False)
    assert table.post("/speaker", 1, device="the kitchen").json()["table"]["speaker"] == "the kitchen"
    table.post("/abandon", 0)

    def rematch():
        return Table(server, table.post("/rematch", 1).json()["table"]["rematch"], None, table.tokens)

    first = rematch()
    first.delete(0)
    second = rematch()
    assert second.id != first.id
    assert [second.state(1)["table"][key] for key in ("hints", "speaker")] == [False, "the kitchen"]
    table.delete(0)
    gone = table.get(seat=1)
    assert refusal(gone) == (404, "not_found") and gone.json()["error"]["values"] == {"rematch": second.id}
