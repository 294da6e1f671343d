"""Where the server listens, and so who can reach it."""

import ipaddress
import os
import re
import socket
from collections.abc import Awaitable, Callable, Sequence
from typing import Any
from urllib.parse import urlsplit

import psutil

from worldsfair.core.errors import UserError
from worldsfair.core.messages import Message
from worldsfair.tables.errors import Refusal

LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"
# By their names on Linux and macOS, and by what Windows calls them.
VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vbox|u?tun|tap|wg|bridge|zt|local area connection\*)"
    r"|virtual|vmware|hyper-v|wsl|vpn|tailscale|zerotier|hamachi|nordlynx|wireguard|bluetooth|loopback",
    re.IGNORECASE,
)
# Windows numbers some as it does any other ("Ethernet 2"). These are the makers' own hardware addresses.
VIRTUAL_HARDWARE = ("0a:00:27", "00:50:56:c0", "00:ff:")
WINSOCK = {
    10013: "Windows keeps that port for itself, or a firewall forbids it",
    10047: "This computer has no IPv6",
    10048: "Address already in use",
    10049: "This computer has no such address",
}
"""`os.strerror` knows none of Winsock's numbers."""


class Listener:
    def __init__(self, host: str, port: int, public_url: str | None = None) -> None:
        self.host, self.port = host, port
        self.public_url = public_url and _checked(public_url)
        self.listen_on: Callable[[str], Awaitable[None]] | None = None
        """Given by whatever runs the server."""

    @property
    def is_private(self) -> bool:
        return is_loopback(self.host)

    @property
    def own_url(self) -> str:
        """For the browser on this machine."""
        return self._url({EVERYWHERE: LOOPBACK, "::": "::1"}.get(self.host, self.host))

    @property
    def network_url(self) -> str | None:
        if self.is_private:
            return None
        address = network_address() if self.host in (EVERYWHERE, "::") else self.host
        return address and self._url(address)

    def bind(self, host: str) -> socket.socket:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        try:
            bound = socket.create_server((host, self.port), family=family, dualstack_ipv6=host == "::")
        except OSError as error:
            raise UserError(f"Cannot listen on {host}, port {self.port}: {_cause_of(error)}.") from None
        self.host, self.port = host, bound.getsockname()[1]
        return bound

    async def let_friends_in(self) -> None:
        if network_address() is None:
            raise Refusal("unavailable", Message("no_network", "This computer is not on a network."))
        if self.is_private and self.listen_on:
            try:
                await self.listen_on(EVERYWHERE)
            except UserError as error:
                raise Refusal("unavailable", Message("cannot_listen", "{cause}", cause=str(error))) from None

    def _url(self, host: str) -> str:
        return f"http://[{host}]:{self.port}" if ":" in host else f"http://{host}:{self.port}"


def is_loopback(host: str | None) -> bool:
    try:
        return host == "localhost" or ipaddress.ip_address(host or "").is_loopback
    except ValueError:
        return False


def network_address() -> str | None:
    """This machine's address on the home network, rather than on a container's bridge or a VPN."""
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = [
        (
            _is_virtual(name, entries),
            # A virtual network's host is its first address, where a home network has its router.
            entry.address.endswith(".1"),
            not entry.address.startswith("192.168."),
            entry.address,
        )
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up
        and entry.family == socket.AF_INET
        and not entry.address.startswith(("127.", "169.254."))
    ]
    return min(found)[-1] if found else None


def _is_virtual(name: str, entries: Sequence[Any]) -> bool:
    hardware = (
        entry.address.lower().replace("-", ":") for entry in entries if entry.family == psutil.AF_LINK
    )
    return bool(VIRTUAL.search(name)) or any(address.startswith(VIRTUAL_HARDWARE) for address in hardware)


def _cause_of(error: OSError) -> str:
    number = error.errno or 0
    if number <= 0 or number > 11_000:  # The resolver's own, on Unix and on Windows.
        return "No such host"
    return WINSOCK.get(number) or os.strerror(number)


def _checked(url: str) -> str:
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.path.strip("/") or parts.query:
        raise UserError(f"--public-url must read like https://games.example.org, with no path, not {url!r}.")
    return f"{parts.scheme}://{parts.netloc}"
