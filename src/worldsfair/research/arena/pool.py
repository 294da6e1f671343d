"""Worker processes, watched from outside, since only that can stop a bot that hangs or kills its process."""

import json
import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any

from worldsfair.core.errors import UserError
from worldsfair.research import journal
from worldsfair.research.arena.plan import Forfeit, Plan, Played
from worldsfair.research.arena.worker import HEARTBEAT, MOVES

LOOK_EVERY_SECONDS = 0.1
LOADING_SECONDS = 300.0
# One core each, and sets of words in the same order in every process.
ENVIRONMENT = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1", "PYTHONHASHSEED": "0"}


class Worker:
    """A plain subprocess: a Dask worker may not start those of `multiprocessing`."""

    def __init__(self, plan: Plan) -> None:
        self._plan, self._ready = plan, False
        self._folder = tempfile.TemporaryDirectory(prefix="worldsfair-", ignore_cleanup_errors=True)
        self._heartbeat = Path(self._folder.name, "heartbeat")
        self._heartbeat.write_bytes(HEARTBEAT.pack(0, -1))
        self._process = subprocess.Popen(
            # -P, or a user's random.py in the working folder would replace Python's.
            [sys.executable, "-P", "-m", "worldsfair.research.arena.worker", self._heartbeat],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            # A bot is found here if it is found by whoever started us, as after Dask's upload_file.
            env=ENVIRONMENT | dict(os.environ) | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
            start_new_session=True,  # Or Ctrl+C would look like a bot's crash.
        )
        self._answers: SimpleQueue[str | None] = SimpleQueue()
        threading.Thread(target=self._listen, daemon=True).start()
        self._send(asdict(plan))

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    def play(self, number: int) -> Played:
        if not self._ready:
            self._load()
        self._send(number)
        seen, since = None, time.monotonic()
        while True:
            with suppress(Empty):
                line = self._answers.get(timeout=LOOK_EVERY_SECONDS)
                if line is not None:
                    return Played.from_json(json.loads(line))
                return self._forfeit(
                    number, "crash", f"Its process ended with status {self._process.wait()}."
                )
            if (now := self._read_heartbeat()) != seen:
                seen, since = now, time.monotonic()
            elif now[1] >= 0 and time.monotonic() - since > self._plan.timeout:
                return self._forfeit(
                    number, "timeout", f"It gave no answer in {self._plan.timeout:g} s.", now[1]
                )

    def stop(self) -> None:
        if self.alive and hasattr(os, "killpg"):
            with suppress(OSError):
                os.killpg(self._process.pid, signal.SIGKILL)  # With any engine that its bots started.
        self._process.kill()
        self._process.wait()
        assert self._process.stdin
        with suppress(OSError):
            self._process.stdin.close()
        self._folder.cleanup()

    def _load(self) -> None:
        what = "A worker"
        with suppress(Empty):
            while line := self._answers.get(timeout=max(LOADING_SECONDS, self._plan.timeout)):
                answer = json.loads(line)
                if "error" in answer:
                    raise UserError(answer["error"])
                if "ready" in answer:
                    self._ready = True
                    return
                what = f"The bot {answer['loading']}"
        raise UserError(f"{what} stopped or hung while it was being loaded.")

    def _forfeit(self, number: int, cause: Any, detail: str, seat: int | None = None) -> Played:
        seat = self._read_heartbeat()[1] if seat is None else seat
        moves = self._moves_so_far() if seat >= 0 else []
        self.stop()
        if seat < 0:
            raise ChildProcessError(f"A worker stopped in game {number}, through no bot's fault. {detail}")
        return Played.forfeited(self._plan, number, Forfeit(seat, cause, detail), moves)

    def _moves_so_far(self) -> list[list[Any]]:
        return [move for line in journal.read(self._heartbeat.with_name(MOVES)) for move in line]

    def _read_heartbeat(self) -> tuple[int, ...]:
        return HEARTBEAT.unpack(self._heartbeat.read_bytes())

    def _send(self, message: object) -> None:
        with suppress(OSError):  # A worker that has gone is noticed by its silence.
            print(json.dumps(message), file=self._process.stdin, flush=True)

    def _listen(self) -> None:
        assert self._process.stdout
        with self._process.stdout as lines:
            for line in lines:
                self._answers.put(line if line.endswith("\n") else None)
        self._answers.put(None)


class WorkerPool:
    """As many workers as there are threads calling `play` at once. One that dies is replaced."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._lock = threading.Lock()
        self._idle: list[Worker] = []
        self._busy: set[Worker] = set()
        self._closed = False

    def play(self, number: int) -> Played:
        with self._lock:
            if self._closed:
                raise ChildProcessError("The run is over.")
            worker = self._idle.pop() if self._idle else Worker(self._plan)
            self._busy.add(worker)
        played = worker.play(number)
        with self._lock:
            self._busy.discard(worker)
            if worker.alive:
                self._idle.append(worker)
        return played

    def close(self) -> None:
        with self._lock:
            self._closed = True
            for worker in (*self._idle, *self._busy):
                worker.stop()
