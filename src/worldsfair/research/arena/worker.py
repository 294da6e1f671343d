"""The program of a worker process. It reads a plan and then game numbers, and answers each with a line."""

import json
import mmap
import os
import signal
import struct
import sys
import threading
from collections.abc import Iterable
from functools import partial
from itertools import count
from pathlib import Path
from queue import SimpleQueue
from typing import Any, BinaryIO

from worldsfair.core.errors import UserError
from worldsfair.research.arena.entrants import prepare
from worldsfair.research.arena.plan import Plan
from worldsfair.research.arena.referee import referee

HEARTBEAT = struct.Struct("Qq")
"""A count of calls, and the seat whose bot is running or -1. It is in shared memory, so that it costs a move
next to nothing and can still be read after a crash."""
MOVES = "moves"
"""A file beside the heartbeat's, with the moves of the game under way: a JSON list of them on each line."""


def main(heartbeat_file: Path) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # The pipes are put out of the bots' reach: what they print goes to standard error.
    requests, answers = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    lines: SimpleQueue[str] = SimpleQueue()
    threading.Thread(target=_listen, args=(requests, lines), daemon=True).start()
    with heartbeat_file.open("r+b") as file:
        heartbeat, calls = mmap.mmap(file.fileno(), HEARTBEAT.size), count(1)

    def beat(seat: int | None) -> None:
        HEARTBEAT.pack_into(heartbeat, 0, next(calls), -1 if seat is None else seat)

    def answer(line: object) -> None:
        sys.stdout.flush()
        print(json.dumps(line), file=answers, flush=True)

    try:
        plan = Plan(**json.loads(lines.get()))
        for name in dict.fromkeys(plan.bots):
            answer({"loading": name})
            prepare(plan.game, name)
    except UserError as error:
        answer({"error": str(error)})
        return
    answer({"ready": True})
    while True:
        number = int(lines.get())
        with heartbeat_file.with_name(MOVES).open("wb", buffering=0) as moves:
            answer(referee(plan, number, beat, partial(_keep, moves))._asdict())


def _keep(file: BinaryIO, moves: list[list[Any]]) -> None:
    file.write(json.dumps(moves).encode() + b"\n")


def _listen(requests: Iterable[str], lines: SimpleQueue[str]) -> None:
    for line in requests:
        lines.put(line)
    os._exit(0)  # The arena is gone, and a bot that hangs must not outlive it.


if __name__ == "__main__":
    main(Path(sys.argv[1]))
    os._exit(1)
