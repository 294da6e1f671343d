"""Addresses to give to other people."""

from typing import Literal

import segno
from fastapi import Request

from worldsfair.server.http import schemas
from worldsfair.server.listener import Listener, is_loopback
from worldsfair.tables.background import Background

Reach = Literal["machine", "network", "public"]


QR_CODES = Background("qr")


async def link(url: str) -> schemas.Link:
    return schemas.Link(url=url, qr=await QR_CODES.run(_qr_code, url))


def _qr_code(url: str) -> str:
    return segno.make_qr(url, error="m").svg_data_uri(light="#fff", border=3)


def widest_address(request: Request, listener: Listener) -> tuple[str, Reach]:
    """The server's, and from where it opens."""
    own = str(request.base_url).rstrip("/")
    if listener.public_url:
        return listener.public_url, "public"
    if not is_loopback(request.url.hostname):
        # The name that worked for the caller beats our own guess, which a container would get wrong.
        return own, "network"
    return (url, "network") if (url := listener.network_url) else (own, "machine")
