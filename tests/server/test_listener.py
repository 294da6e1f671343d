import psutil

from tests.servers import Server, cli, refusal
from worldsfair.server.listener import network_address


def listening_on(server):
    connections = psutil.Process(server.process.pid).net_connections()
    return [c.laddr.ip for c in connections if c.status == psutil.CONN_LISTEN]


def test_it_listens_on_loopback_until_friends_are_let_in(tmp_path):
    with Server(tmp_path) as server:
        table = server.table("bruxelles", ["open"] * 2, options={"first": 0})
        invitation = table.get("/invitation", 0).json()
        assert (invitation["reach"], invitation["can_let_in"]) == ("machine", True)
        for headers in (
            {"Host": "fair.test"},
            {"X-Forwarded-Host": "fair.test"},
            {"Origin": "http://a.test"},
        ):
            assert refusal(server.http.post("/api/let-friends-in", headers=headers)) == (403, "forbidden")
        assert listening_on(server) == ["127.0.0.1"]

        with table.live(1) as line:
            answer = server.http.post("/api/let-friends-in")
            if network_address() is None:
                assert "not on a network" in answer.json()["error"]["message"]
                return
            assert listening_on(server) == ["0.0.0.0"]
            table.play(0, "pass")
            assert [line.next()["version"] for _ in range(2)] == [1, 2]
        invitation = table.get("/invitation", 0).json()
        assert (
            invitation["to_sit"]["url"]
            == f"http://{network_address()}:{server.port}/t/{table.id}#invite={table.invite}"
        )
        assert invitation["to_sit"]["qr"].startswith("data:image/svg+xml")


def test_a_public_url_goes_into_the_invite(tmp_path):
    with Server(tmp_path, "--public-url", "https://fair.test/") as server:
        table = server.table("bruxelles", ["open"] * 2)
        assert (
            table.get("/invitation", 0).json()["to_sit"]["url"].startswith(f"https://fair.test/t/{table.id}#")
        )
        body = {"game": "bruxelles", "seats": ["open"] * 2}
        assert server.http.post("/api/tables", json=body, headers={"Origin": "https://fair.test"}).is_success


def test_a_port_in_use_is_named(server, tmp_path):
    run = cli("serve", "--no-browser", "--port", server.port, "--db", tmp_path / "other.db")
    assert run.returncode == 1
    assert f"port {server.port}" in run.stderr and "Traceback" not in run.stderr
