"""Runs a decoder on a stranger's file in another process, under a cap on memory and time."""

import os
import pickle
import shutil
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import IO, Literal

from worldsfair.core.errors import UserError

Job = Callable[[bytes], bytes]
"""A module's own function, which the worker imports."""
Cause = Literal["memory", "time", "death"]

AT_ONCE = 2
USUAL_BYTES = 500_000_000
MOST_BYTES = 3_000_000_000
"""For a job that needs more than is usual. Such jobs run one at a time."""
MOST_SECONDS = 120
IDLE_SECONDS = 20
WATCH_SECONDS = 0.01


class Stopped(Exception):
    """The worker is gone, and only its own job with it."""

    def __init__(self, cause: Cause) -> None:
        super().__init__(cause)
        self.cause = cause


class Isolated:
    """Any number of threads may call `run`. Workers start when needed, and leave when idle."""

    def __init__(self) -> None:
        self._usual, self._large = threading.Semaphore(AT_ONCE), threading.Semaphore(1)
        self._lock = threading.Lock()
        self._idle: dict[_Worker, threading.Timer] = {}
        self._busy: set[_Worker] = set()
        self._closed = False

    def run(self, job: Job, file: IO[bytes]) -> bytes:
        """Gives the job the whole file. Raises the job's UserError, or Stopped."""
        try:
            with self._usual:
                return self._attempt(job, file, USUAL_BYTES)
        except Stopped as stopped:
            if stopped.cause != "memory":
                raise
        with self._large:
            return self._attempt(job, file, MOST_BYTES)

    def close(self) -> None:
        with self._lock:
            self._closed = True
            for worker in self._busy:
                worker.kill("death")
            idle = list(self._idle)
        for worker in idle:
            self._retire(worker)

    def _attempt(self, job: Job, file: IO[bytes], most_bytes: int) -> bytes:
        worker = self._take()
        try:
            return worker.run(job, file, most_bytes)
        finally:
            with self._lock:
                self._busy.remove(worker)
                self._idle[worker] = timer = threading.Timer(IDLE_SECONDS, self._retire, [worker])
                timer.daemon = True
                timer.start()
            # A decoder does not give back all that a large picture took.
            if most_bytes > USUAL_BYTES or self._closed or not worker.alive:
                self._retire(worker)

    def _take(self) -> "_Worker":
        for worker in list(self._idle):
            if not worker.alive:
                self._retire(worker)
        with self._lock:
            if self._closed:
                raise Stopped("death")
            if self._idle:
                worker, timer = self._idle.popitem()
                timer.cancel()
            else:
                worker = _Worker()
            self._busy.add(worker)
            return worker

    def _retire(self, worker: "_Worker") -> None:
        with self._lock:
            timer = self._idle.pop(worker, None)
        if timer:
            timer.cancel()
            worker.close()


class _Worker:
    def __init__(self) -> None:
        # In a group of its own, which Ctrl+C does not reach. What a decoder prints is of no use to anyone.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", f"from {__name__} import work; work()"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._pid: int | None = None
        self._killed_for: Cause | None = None

    @property
    def alive(self) -> bool:
        return self._killed_for is None and self._process.poll() is None

    def run(self, job: Job, file: IO[bytes], most_bytes: int) -> bytes:
        asking, answers = self._process.stdin, self._process.stdout
        assert asking and answers
        done = threading.Event()
        watcher = threading.Thread(target=self._watch, args=(done, most_bytes), daemon=True)
        watcher.start()
        try:
            # On Windows a virtual environment's python.exe only starts the real one, which has another id.
            self._pid = self._pid or pickle.load(answers)
            pickle.dump((job, file.seek(0, os.SEEK_END)), asking)
            file.seek(0)
            shutil.copyfileobj(file, asking)
            asking.flush()
            answer: bytes | UserError = pickle.load(answers)
        except (OSError, EOFError, pickle.UnpicklingError):
            self.kill("death")
            raise Stopped(self._killed_for or "death") from None
        finally:
            done.set()
            watcher.join()
        if isinstance(answer, UserError):
            raise answer
        return answer

    def kill(self, cause: Cause) -> None:
        self._killed_for = self._killed_for or cause
        self._process.kill()

    def close(self) -> None:
        self.kill("death")
        with suppress(OSError), self._process:
            pass

    def _watch(self, done: threading.Event, most_bytes: int) -> None:
        """From outside, since macOS enforces no limit on memory and Windows has no setrlimit."""
        import psutil  # Only here, so that the build hook runs without it.

        deadline = time.monotonic() + MOST_SECONDS
        with suppress(psutil.Error):
            while not done.wait(WATCH_SECONDS):
                if self._pid and psutil.Process(self._pid).memory_info().rss > most_bytes:
                    return self.kill("memory")
                if time.monotonic() > deadline:
                    return self.kill("time")


def work() -> None:
    """The worker's whole life. It ends with its input, so it does not outlive a server that is killed."""
    asking, answers = sys.stdin.buffer, os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    if hasattr(os, "nice"):
        os.nice(5)
    with suppress(OSError):  # If Linux runs out of memory, it takes this process and not the server.
        Path("/proc/self/oom_score_adj").write_text("1000")
    answer: object = os.getpid()
    while True:
        pickle.dump(answer, answers)
        answers.flush()
        job, size = pickle.load(asking)
        try:
            answer = job(asking.read(size))
        except UserError as error:
            answer = UserError(*error.args)
