"""How long a table at every limit at once takes to open: python -m bench.load.opening

From the request to the answer, on a server that has not read it yet, beside a table a tenth as long.
"""

import asyncio
import secrets
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import median

import httpx

from bench.load.figures import print_machine, print_table
from bench.load.servers import ours
from tests.long_tables import UNDOES, long_table
from worldsfair.tables.config import TableSettings
from worldsfair.tables.store import Store

RUNS = 5
MOST_SECONDS, MOST_RATIO = 1, 15


def seconds_to_open(db: Path, http: httpx.Client, steps: int, pattern: str) -> float:
    setup, events = long_table(steps, pattern)
    times = []
    with closing(Store(str(db))) as store:
        for _ in range(RUNS):
            asyncio.run(store.create(id := secrets.token_hex(12), setup, events))
            began = time.perf_counter()
            http.get(f"/api/tables/{id}").raise_for_status()
            times.append(time.perf_counter() - began)
    return median(times)


def main() -> None:
    most, rows, failed = TableSettings().max_moves, [], False
    with tempfile.TemporaryDirectory() as folder, ours(db := Path(folder, "tables.db")) as server:
        print_machine(Path(folder))
        with httpx.Client(base_url=f"http://127.0.0.1:{server.port}", timeout=600, trust_env=False) as http:
            for pattern in UNDOES:
                short, long = (seconds_to_open(db, http, steps, pattern) for steps in (most // 10, most))
                failed |= long > MOST_SECONDS or long > short * MOST_RATIO
                rows.append(
                    [pattern, f"{short * 1000:.0f} ms", f"{long * 1000:.0f} ms", f"{long / short:.1f}"]
                )
    print_table([["moves", f"{3 * most // 10:,} events", f"{3 * most:,} events", "ratio"], *rows])
    sys.exit(failed)


if __name__ == "__main__":
    main()
