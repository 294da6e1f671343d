"""Your turn finds you."""

import pytest
from pydantic import ValidationError

from tests.databases import sql
from tests.people import Club, Person
from tests.push_service import PushService
from tests.servers import Server, changed, refusal, until
from worldsfair.tables.config import TableSettings
from worldsfair.tables.players.push_services import is_allowed

QUICK = changed({"tables.players.push.POLL_SECONDS": 0.02, "tables.players.push.SECOND_LOOK_SECONDS": 0.2})


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    with (
        PushService() as service,
        Server(tmp_path_factory.mktemp("push"), env=service.env, command=QUICK) as server,
    ):
        yield service, server
    assert "Traceback" not in server.output


@pytest.fixture
def ready(running):
    """Ada is to move, and Ben has a phone."""
    service, server = running
    service.notices.clear(), service.paths.clear()
    club = Club(server, "Ada", "Ben")
    club.people[1].post("/api/me/devices", **service.subscription("phone"), language="fr")
    return service, server, club.people[1], club.table()


def settled(server):
    until(lambda: not sql(server.db, "SELECT * FROM outbox"))


def test_one_notice_a_turn_signed_encrypted_and_without_a_secret(ready):
    service, server, _, table = ready
    table.play(0, "pass")
    table.say(0, "Your turn")
    settled(server)
    table.play(1, next(move for move in table.state(1)["legal"] if "park" in move))
    settled(server)
    key = server.http.get("/api/push").json()["key"]
    assert service.notices == [
        ("phone", key, {"table": table.id, "game": "Bruxelles 1897", "language": "fr"})
    ]


def test_none_while_you_are_looking(ready):
    service, server, _, table = ready
    with table.live(1, page=True) as live:
        live.next("state")
        table.play(0, "pass")
        settled(server)
    assert service.paths == []


@pytest.mark.parametrize("status", [404, 410])
def test_a_subscription_that_is_gone_is_dropped(ready, status):
    service, server, ben, table = ready
    service.answers.append((status, {}))
    table.play(0, "pass")
    settled(server)
    assert ben.get("/api/me/data")["devices"] == [] and len(service.paths) == 1


def test_no_redirect_is_followed(ready):
    service, server, _, table = ready
    service.answers.append((307, {"Location": f"{service.url}/elsewhere"}))
    table.play(0, "pass")
    settled(server)
    assert [path for path, _ in service.paths] == ["phone"]


def test_a_service_that_asks_for_a_pause_gets_it(ready):
    service, server, _, table = ready
    service.answers.append((429, {"Retry-After": "1"}))
    table.play(0, "pass")
    settled(server)
    (_, first), (_, second) = service.paths
    assert second - first >= 1 and len(service.notices) == 1


def test_a_subscription_needs_a_known_service_and_sound_keys(ready, server):
    service, _, ben, _ = ready
    for change in ({"endpoint": "http://127.0.0.1:1/x"}, {"keys": {"p256dh": "AAAA", "auth": "AAAA"}}):
        assert refusal(ben.call("POST", "/api/me/devices", **service.subscription("x") | change)) == (
            400,
            "invalid",
        )
    without_contact = Person(server, "Ada").call("POST", "/api/me/devices", **service.subscription("x"))
    assert without_contact.json()["error"]["key"] == "push_off" and server.http.get("/api/push").json() == {
        "key": None
    }


def test_only_the_known_services_are_allowed():
    assert is_allowed("https://fcm.googleapis.com/fcm/send/x", "") and is_allowed(
        "https://web.push.apple.com/x", ""
    )
    assert is_allowed("https://push.example.org/x", "https://other.example, https://Push.example.org/")
    for endpoint in (
        "http://fcm.googleapis.com/x",
        "https://fcm.googleapis.com.example.org/x",
        "https://fcm.googleapis.com:8443/x",
        "https://fcm.googleapis.com@example.org/x",
        "https://example.org\\@web.push.apple.com/x",
        "https://example.org/.push.apple.com/x",
        "https://example.org#.push.apple.com/x",
        "https://[/x",
        "",
    ):
        assert not is_allowed(endpoint, ""), endpoint


def test_the_contact_must_be_one_that_a_service_could_reach():
    assert TableSettings(push_contact="club@example.org").push_contact == "mailto:club@example.org"
    for contact in (
        "mailto:me@localhost",
        "https://localhost:1889",
        "http://example.org",
        "https://192.168.1.4",
        "me",
    ):
        with pytest.raises(ValidationError):
            TableSettings(push_contact=contact)


@pytest.mark.long
def test_two_servers_have_one_key_and_send_each_notice_once(postgres, tmp_path):
    with PushService() as service:
        options = {"db": postgres.new_database(), "env": service.env, "command": QUICK}
        with Server(tmp_path, **options) as one, Server(tmp_path, **options) as other:
            club = Club(one, "Ada", "Ben")
            for device in ("phone", "tablet"):
                club.people[1].post("/api/me/devices", **service.subscription(device))
            tables = [club.table() for _ in range(8)]
            for number, table in enumerate(tables):
                table.server = (one, other)[number % 2]
                table.play(0, "pass")
            settled(one)
            sent = sorted((notice["table"], device, key) for device, key, notice in service.notices)
            key = other.http.get("/api/push").json()["key"]
            assert sent == sorted(
                (table.id, device, key) for table in tables for device in ("phone", "tablet")
            )
