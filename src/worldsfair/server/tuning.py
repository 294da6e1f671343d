"""What the process asks of Python and of the system, to hold thousands of sockets."""

import asyncio
import gc
import itertools
import socket
import sys
from contextlib import suppress

from worldsfair.tables import metrics

MOST_FILES = 65_536
UNREAD_MILLISECONDS = 60_000
YOUNG_SECONDS = 0.5
YOUNG_TO_A_COUNT = 10
GROWTH_TO_A_FULL = 1.5

PAUSES = metrics.timer("collection_seconds", "How long each garbage collection stopped the server.")


def tune(listener: socket.socket) -> None:
    # What is loaded by now stays for good, and need not be searched for garbage while players wait.
    gc.collect()
    gc.freeze()
    gc.set_threshold(50_000, 1, 2**30)
    # The writer waits this long for its turn whenever the loop is busy, twice a commit.
    sys.setswitchinterval(0.001)
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            wanted = MOST_FILES if hard == resource.RLIM_INFINITY else min(hard, MOST_FILES)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
    if sys.platform == "linux":
        # Connections inherit it, and end when their client takes nothing of an answer for this long.
        with suppress(OSError):
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, UNREAD_MILLISECONDS)


async def collect_garbage() -> None:
    """By the clock, until cancelled.

    Python goes by how many objects there are more than before. A move replaces a game by its copy and adds
    almost none, so every table's game would be new by then, and 2,000 of them stop the server for 80 ms.
    A full collection takes time for every table in memory, so there is one only when memory has grown.
    """
    blocks = sys.getallocatedblocks()
    for turn in itertools.count(1):
        await asyncio.sleep(YOUNG_SECONDS)
        has_grown = turn % YOUNG_TO_A_COUNT == 0 and sys.getallocatedblocks() > blocks * GROWTH_TO_A_FULL
        with PAUSES.time():
            gc.collect(2 if has_grown else 1)
        if has_grown:
            blocks = sys.getallocatedblocks()
