"""The names by which a server on someone's own computer may be called.

A stranger's page can make its own domain resolve to 127.0.0.1, and then counts as the same site (DNS
rebinding). It cannot do that with a name that nobody can register.
"""

import ipaddress
import socket

UNREGISTRABLE = (
    *("local", "lan", "home", "home.arpa", "internal", "localhost", "localdomain", "fritz.box"),
    *("test", "example", "invalid", "example.com", "example.org", "example.net"),
)


def is_local_name(host: str) -> bool:
    """Takes a Host header."""
    name = host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]
    name = name.lower().removesuffix(".")
    if "." not in name or f".{name}".endswith(tuple(f".{end}" for end in UNREGISTRABLE)):
        return True
    try:
        ipaddress.ip_address(name)
    except ValueError:
        return name == socket.gethostname().lower()
    return True
