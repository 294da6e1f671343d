"""The event loop for Windows, where uvloop does not run."""

import asyncio
import socket
import sys
from collections.abc import Callable
from typing import Any

# ERROR_NETNAME_DELETED, ERROR_SEM_TIMEOUT, ERROR_CONNECTION_ABORTED, WSAECONNABORTED and WSAECONNRESET.
CLIENT_LEFT = (64, 121, 1236, 10053, 10054)

Accept = Callable[[socket.socket], asyncio.Future[Any]]


def persistent(accept: Accept) -> Accept:
    """asyncio's Proactor loop closes the listener on any error of an accept, even if only its client left.

    Its Selector loop does not, but on Windows holds no more than 512 sockets.
    """

    async def until_one_stays(listener: socket.socket) -> Any:
        while True:
            try:
                return await accept(listener)
            except OSError as error:
                if getattr(error, "winerror", None) not in CLIENT_LEFT or listener.fileno() == -1:
                    raise

    return lambda listener: asyncio.ensure_future(until_one_stays(listener))


def loop_factory(
    usual: Callable[[], asyncio.AbstractEventLoop] | None,
) -> Callable[[], asyncio.AbstractEventLoop] | None:
    if sys.platform != "win32":
        return usual
    proactor = asyncio.IocpProactor()
    proactor.accept = persistent(proactor.accept)
    return lambda: asyncio.ProactorEventLoop(proactor)
