"""2,000 connected tables at a human pace, beside few and many stored ones: python -m bench.load.crowd"""

import argparse
import asyncio
import gc
import os
import re
import resource
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path
from statistics import median

import httpx
import uvloop

from bench.load import servers
from bench.load.figures import milliseconds, print_machine, print_table
from bench.load.servers import Running
from bench.load.tables import Bruxelles, Table

SECONDS_A_MOVE = 5
STARTS = 3


async def play_one_game(server: Running) -> None:
    (table,) = await Bruxelles.open_many(server.port, range(1))
    over = asyncio.Event()
    table.on_ready = lambda _: over.set() if table.over else table.move()
    table.move()
    await asyncio.wait_for(over.wait(), 60)
    table.close()


def fill(db: Path, stored: int) -> None:
    """With copies of one whole game, under random ids."""
    with servers.ours(db) as server:
        uvloop.run(play_one_game(server))
    with closing(sqlite3.connect(db)) as database, database:
        (model,) = database.execute("SELECT id FROM tables").fetchone()
        for id in sorted(os.urandom(12).hex() for _ in range(stored - 1)):
            database.execute(
                "INSERT INTO tables SELECT ?, created, setup FROM tables WHERE id = ?", (id, model)
            )
            database.execute(
                "INSERT INTO events SELECT ?, number, body, stored FROM events WHERE table_id = ?",
                (id, model),
            )


def pauses(server: Running) -> dict[str, float]:
    """How many garbage collections have taken up to each number of seconds."""
    text = httpx.get(f"http://127.0.0.1:{server.port}/metrics", trust_env=False).text
    found = re.findall(r'collection_seconds_bucket\{le="(.+?)"\} (\S+)', text)
    return {seconds: float(count) for seconds, count in found}


def longest_pause(before: dict[str, float], after: dict[str, float]) -> str:
    counts = {seconds: after[seconds] - before[seconds] for seconds in after}
    return f"under {float(max(counts, key=counts.__getitem__)) * 1000:g} ms"


async def play(server: Running, count: int, seconds: float) -> list[str]:
    tables = await Bruxelles.open_many(server.port, range(count))
    before = pauses(server)
    loop, latencies = asyncio.get_running_loop(), list[float]()
    end, used, playing, finished = loop.time() + seconds, server.processor_seconds(), count, asyncio.Event()

    def think(table: Table) -> None:
        nonlocal playing
        at = loop.time() + table.rng.expovariate(1 / SECONDS_A_MOVE)
        if at < end and not table.over:
            loop.call_at(at, table.move)
        elif not (playing := playing - 1):
            finished.set()

    for table in tables:
        table.latencies, table.on_ready = latencies, think
        think(table)
    await asyncio.wait_for(finished.wait(), seconds + 60)
    share, megabytes = (server.processor_seconds() - used) / seconds, server.megabytes()
    pause = longest_pause(before, pauses(server))
    for table in tables:
        table.close()
    times = [milliseconds(latencies, share) for share in (0.5, 0.99, 1)]
    return [f"{len(latencies) / seconds:.0f}", *times, pause, f"{share:.0%}", f"{megabytes:.0f} MB"]


def measure(folder: Path, stored: int, tables: int, seconds: float) -> list[str]:
    db, starts = folder / f"{stored}.db", []
    fill(db, stored)
    size = f"{db.stat().st_size / 1e6:.0f} MB"
    for _ in range(STARTS):
        with servers.ours(db) as server:
            starts.append(server.start_seconds)
    with servers.ours(db) as server:
        return [f"{stored:,}", size, f"{median(starts):.2f} s", *uvloop.run(play(server, tables, seconds))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=2000)
    parser.add_argument("--seconds", type=float, default=150)
    wish = parser.parse_args()
    resource.setrlimit(
        resource.RLIMIT_NOFILE, (2 * wish.tables + 500, resource.getrlimit(resource.RLIMIT_NOFILE)[1])
    )
    gc.disable()
    with tempfile.TemporaryDirectory(prefix=".load-", dir=".") as folder:
        print_machine(Path(folder))
        rows = [measure(Path(folder), n, wish.tables, wish.seconds) for n in (wish.tables, 10 * wish.tables)]
    heading = [
        "stored tables",
        "file",
        "start-up",
        "moves a second",
        "median",
        "p99",
        "slowest",
        "longest collection",
        "of a core",
        "memory",
    ]
    print_table([heading, *rows])
    print(f"\n{wish.tables:,} more tables connected, each moving every {SECONDS_A_MOVE} s on average.")


if __name__ == "__main__":
    main()
