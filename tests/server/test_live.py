import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.servers import until


@pytest.fixture
def table(server):
    return server.table("bruxelles", ["open"] * 2, options={"first": 0})


def test_everyone_is_sent_their_state_at_once_and_after_each_move(table):
    with table.live(0) as ada, table.live(1) as ben, table.live() as watcher:
        assert [line.next()["seat"] for line in (ada, ben, watcher)] == [0, 1, None]
        ada.send(id="a", version=1, move="pass")
        assert ada.next("ack") == {"type": "ack", "id": "a"}
        state = ben.next()
        assert (state["version"], state["legal"]) == (2, table.state(1)["legal"])
        assert watcher.next()["view"] == table.state()["view"]
        ada.send(id="a", version=1, move="pass")
        assert ada.next() == {"type": "ack", "id": "a"}


def test_a_refused_message_leaves_the_socket_open(table):
    with table.live(0) as ada, table.live() as watcher:
        for message, code in [
            ({"id": "a", "version": 0, "move": "pass"}, "stale"),
            ({"id": "b", "version": 1, "move": "fly"}, "illegal"),
            ({"id": "c", "version": "1", "move": "pass"}, "invalid"),
        ]:
            ada.send(**message)
            answer = ada.next("error")
            assert (answer["id"], answer["error"]["code"]) == (message["id"], code)
        ada.socket.send("[")
        assert ada.next("error")["error"]["code"] == "invalid"
        watcher.send(id="d", version=1, move="pass")
        assert watcher.next("error")["error"]["code"] == "forbidden"
        ada.send(id="e", version=1, move="pass")
        assert ada.next("ack")["id"] == "e"


def test_a_wrong_token_is_told_so_and_shut_out(table):
    with table.live(token="nobody's") as line:
        assert line.next()["error"]["code"] == "bad_token"
        with pytest.raises(ConnectionClosed):
            line.next()


def test_a_page_hears_chat_and_presence_and_only_the_new_log(table):
    with table.live(0, page=True) as page:
        logged = len(page.next()["log"])
        with table.live(1):
            assert [seat["online"] for seat in page.next()["seats"]] == [True, True]
        until(lambda: not page.next()["seats"][1]["online"])
        table.say(1, "<b>Bonsoir</b>")
        assert page.next()["chat"][-1]["text"] == "<b>Bonsoir</b>"
        table.play(0, "pass")
        state = page.next()
        assert (state["log_from"], [line["key"] for line in state["log"]]) == (logged, ["pass"])


def test_another_site_gets_no_socket(table):
    with pytest.raises(InvalidStatus), table.live(0, origin="http://elsewhere.test"):
        pass
