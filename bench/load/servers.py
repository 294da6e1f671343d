"""The two servers, each in a process of its own."""

import json
import os
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import psutil

HERE = Path(__file__).parent


class Running(NamedTuple):
    port: int
    process: psutil.Process
    start_seconds: float

    def processor_seconds(self) -> float:
        return sum(self.process.cpu_times()[:2])

    def megabytes(self) -> float:
        return sum(each.memory_info().rss for each in (self.process, *self.process.children())) / 1e6


def ours(db: Path | str, module: str = "worldsfair") -> AbstractContextManager[Running]:
    """With every default, but for the limits on one address."""
    command = [sys.executable, "-m", module, "serve", "--no-browser", "--port", "0", "--db", str(db)]
    return _running(command, {"WORLDSFAIR_RATE_LIMITS": "off"})


def peer(view: dict[str, Any]) -> AbstractContextManager[Running]:
    if not shutil.which("node") or not (HERE / "node_modules" / "boardgame.io").is_dir():
        sys.exit("The peer needs Node.js and its package: npm ci --prefix bench/load")
    return _running(["node", str(HERE / "peer.js"), json.dumps(view)], {"NODE_ENV": "production"})


@contextmanager
def _running(command: list[str], env: dict[str, str]) -> Iterator[Running]:
    began = time.perf_counter()
    with subprocess.Popen(command, env=os.environ | env, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            found = re.search(r"open at http://\S+:(\d+)", process.stdout.readline())
            if not found:
                sys.exit(f"{command[0]} did not start.")
            yield Running(int(found[1]), psutil.Process(process.pid), time.perf_counter() - began)
        finally:
            process.terminate()
