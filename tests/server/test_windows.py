"""Nothing here has run on Windows. It holds the code to what Windows and asyncio document."""

import asyncio
import socket
from asyncio.proactor_events import BaseProactorEventLoop
from types import SimpleNamespace as Thing

import psutil
import pytest

from worldsfair.core.errors import UserError
from worldsfair.server.listener import Listener, network_address
from worldsfair.server.loop import persistent


@pytest.mark.parametrize(
    ("name", "address", "hardware"),
    [
        ("vEthernet (WSL (Hyper-V firewall))", "192.168.0.5", "00-15-5D-01-02-03"),
        ("VMware Network Adapter VMnet8", "192.168.0.5", "00-50-56-C0-00-08"),
        ("Ethernet 2", "192.168.56.7", "0A-00-27-00-00-0B"),
        ("Local Area Connection* 10", "192.168.137.1", "12-00-00-00-00-01"),
        ("Connexion au réseau local* 10", "192.168.137.1", "12-00-00-00-00-01"),
        ("OpenVPN Wintun", "10.0.0.6", ""),
    ],
)
@pytest.mark.parametrize("real", ["192.168.178.20", "10.1.2.3"])
def test_an_invite_names_the_real_adapter(monkeypatch, name, address, hardware, real):
    adapters = {
        name: [Thing(family=psutil.AF_LINK, address=hardware), Thing(family=socket.AF_INET, address=address)],
        "Wi-Fi": [Thing(family=socket.AF_INET, address=real)],
    }
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: adapters)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: dict.fromkeys(adapters, Thing(isup=True)))
    assert network_address() == real


@pytest.mark.parametrize(
    ("number", "cause"),
    [
        (10048, "already in use"),
        (10013, "keeps that port"),
        (10049, "no such address"),
        (11001, "No such host"),
    ],
)
def test_winsock_s_errors_are_named(monkeypatch, number, cause):
    def refuse(*_, **__):
        raise OSError(number, "In the system's own language")

    monkeypatch.setattr(socket, "create_server", refuse)
    with pytest.raises(UserError, match=cause):
        Listener("127.0.0.1", 1889).bind("127.0.0.1")


@pytest.mark.parametrize(("wrap", "survives"), [(persistent, True), (lambda accept: accept, False)])
def test_a_client_that_leaves_during_accept_does_not_close_the_listener(wrap, survives):
    """With asyncio's own accepting code, over a stand-in for the completion port."""

    async def serve(listener):
        loop, outcome = asyncio.get_running_loop(), asyncio.Future()
        left = OSError(22, "The specified network name is no longer available")
        left.winerror = 64
        accepts = [loop.create_future() for _ in range(3)]
        accepts[0].set_exception(left)
        accepts[1].set_result(("connection", "address"))
        proactor_loop = Thing(
            _proactor=Thing(accept=wrap(lambda _: accepts.pop(0))),
            _debug=False,
            _accept_futures={},
            is_closed=lambda: False,
            call_soon=loop.call_soon,
            _make_socket_transport=lambda *_, **__: outcome.set_result("served"),
            call_exception_handler=lambda _: outcome.set_result("failed"),
        )
        BaseProactorEventLoop._start_serving(proactor_loop, object, listener)
        return await outcome, listener.fileno() != -1

    with socket.socket() as listener:
        assert asyncio.run(serve(listener)) == (("served", True) if survives else ("failed", False))
