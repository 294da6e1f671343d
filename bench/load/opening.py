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

from bench.load.costly import client_of
from bench.load.figures import print_machine, print_table
from bench.load.servers import Running, ours
from tests.long_tables import UNDOES, long_table
from worldsfair.tables.config import TableSettings
from worldsfair.tables.store import Store

RUNS = 5
MOST_SECONDS, MOST_RATIO = 1, 15


def seconds_to_open(server: Running, db: Path, steps: int, pattern: str) -> tuple[float, float]:
    """By the clock, and of the server's processor time."""
    setup, events = long_table(steps, pattern)
    times, used = [], server.processor_seconds()
    with closing(Store(str(db))) as store, client_of(server) as http:
        for _ in range(RUNS):
            asyncio.run(store.create(id := secrets.token_hex(12), setup, events))
            began = time.perf_counter()
            http.get(f"/api/tables/{id}").raise_for_status()
            times.append(time.perf_counter() - began)
    return median(times), (server.processor_seconds() - used) / RUNS


def main() -> None:
    most, rows, failed = TableSettings().max_moves, [], False
    with tempfile.TemporaryDirectory() as folder, ours(db := Path(folder, "tables.db")) as server:
        print_machine(Path(folder))
        for pattern in UNDOES:
            short, _ = seconds_to_open(server, db, most // 10, pattern)
            long, used = seconds_to_open(server, db, most, pattern)
            failed |= long > MOST_SECONDS or long > short * MOST_RATIO
            rows.append(
                [pattern, *(f"{s * 1000:.0f} ms" for s in (short, long, used)), f"{long / short:.1f}"]
            )
    heading = ["moves", f"{3 * most // 10:,} events", f"{3 * most:,} events", "of the processor", "ratio"]
    print_table([heading, *rows])
    sys.exit(failed)


if __name__ == "__main__":
    main()
