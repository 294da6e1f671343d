"""Home and a group's page among 100,000 tables and 10,000 clocks: python -m bench.load.home

The peer is the same server with a hundredth of that. In both, the player who asks has 1,000 games and a
group of 20. The other tables are copies of real ones, each with players of its own.
"""

import argparse
import random
import sqlite3
import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import httpx

from bench.load import servers
from bench.load.figures import print_machine, print_table
from bench.load.tables import lasting_move

OWN_GAMES, MEMBERS, REQUESTS, IDLE_SECONDS = 1000, 20, 100, 10
THREE_DAYS = 259_200


def bearer(key: str) -> dict[str, str]:
    return {"Authorization": f"Bearer {key}"}


def play_two(db: Path) -> tuple[str, str, list[str]]:
    """A player's key, their group, and two of its tables: one that is over, and one whose clock runs."""
    with servers.ours(db) as server, httpx.Client(base_url=f"http://127.0.0.1:{server.port}/api") as http:
        keys = [http.post("/players", json={"name": f"Member {n}"}).json()["key"] for n in range(MEMBERS)]
        made = http.post("/groups", json={"name": "Club"}, headers=bearer(keys[0])).json()
        for key in keys[1:]:
            http.post(f"/groups/{made['group']}/members", json=made, headers=bearer(key))
        body = {"game": "bruxelles", "seats": ["open"] * 2, "group": made["group"], "clock": THREE_DAYS}
        tables = [http.post("/tables", json=body, headers=bearer(keys[0])).json()["table"] for _ in range(2)]
        for table in tables:
            for key in keys[:2]:
                http.post(f"/tables/{table}/seats", json={"player": key})
        path, rng = f"/tables/{tables[0]}", random.Random(0)
        while not (state := http.get(path).json())["result"]:
            mover = bearer(keys[state["view"]["to_act"][0]])
            move = lasting_move(http.get(path, headers=mover).json()["legal"], rng)
            body = {"id": str(state["version"]), "version": state["version"], "move": move}
            http.post(f"{path}/moves", json=body, headers=mover).raise_for_status()
    return keys[0], made["group"], tables


def copy_tables(db: Path, over: str, running: str, count: int) -> None:
    """A tenth have a clock that runs. Only those keep all of their events, which no list reads."""
    with closing(sqlite3.connect(db)) as sql, sql:
        sql.execute("CREATE TEMP TABLE copies (id, source, own, n)")
        rows = [(f"{n:024x}", over if n % 10 else running, n < OWN_GAMES, n) for n in range(count)]
        sql.executemany("INSERT INTO copies VALUES (?, ?, ?, ?)", rows)
        for statement in (
            "INSERT INTO tables SELECT c.id, created, setup FROM copies c JOIN tables t ON t.id = source",
            "INSERT INTO events SELECT id, number, body, stored FROM copies"
            " JOIN events ON table_id = source AND number < 3",
            "INSERT INTO summaries SELECT id, iif(own, group_id, 'g' || (n / 100)), events, over,"
            " counted, deleted, created - n, updated, body FROM copies JOIN summaries ON table_id = source",
            "INSERT INTO players SELECT DISTINCT (n / 10) || '-' || seat, (n / 10) || '-' || seat,"
            " 'Someone', 0"
            " FROM copies JOIN player_tables ON table_id = source WHERE NOT own",
            "INSERT INTO player_tables SELECT iif(own, player_id, (n / 10) || '-' || seat), id, seat,"
            " your_turn, created - n, outcome FROM copies JOIN player_tables ON table_id = source",
            "INSERT INTO alarms SELECT id, events, due + n, grace FROM copies"
            " JOIN alarms ON table_id = source",
        ):
            sql.execute(statement)


def timed(http: httpx.Client, path: str) -> Iterator[float]:
    for _ in range(REQUESTS):
        began = time.perf_counter()
        answer = http.get(path)
        yield (time.perf_counter() - began) * 1000
        assert len(answer.json()["tables"]) >= 100


def measure(folder: Path, count: int) -> list[float]:
    db = folder / f"{count}.db"
    key, group, tables = play_two(db)
    copy_tables(db, *tables, count)
    starts = []
    for _ in range(2):
        with servers.ours(db) as server:
            starts.append(server.start_seconds)
    with servers.ours(db) as server:
        time.sleep(1)
        before = server.processor_seconds()
        time.sleep(IDLE_SECONDS)
        idle, megabytes = (server.processor_seconds() - before) / IDLE_SECONDS, server.megabytes()
        with httpx.Client(base_url=f"http://127.0.0.1:{server.port}/api", headers=bearer(key)) as http:
            times = [sorted(timed(http, path)) for path in ("/me", f"/groups/{group}")]
        figures = [each[int(share * REQUESTS)] for each in times for share in (0.5, 0.95)]
        return [*figures, statistics.median([*starts, server.start_seconds]), idle * 100, megabytes]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=100_000)
    count = parser.parse_args().tables
    with tempfile.TemporaryDirectory(prefix=".load-", dir=".") as folder:
        print_machine(Path(folder))
        few, many = measure(Path(folder), OWN_GAMES), measure(Path(folder), count)
    print_table(
        [
            ["tables", "home, ms", "p95", "group, ms", "p95", "start-up, s", "idle, % of a core", "MB"],
            [f"{OWN_GAMES:,}", *(f"{figure:.1f}" for figure in few)],
            [f"{count:,}", *(f"{figure:.1f}" for figure in many)],
            ["ratio", *(f"{a / b:.2f}" for a, b in zip(many, few, strict=True))],
        ]
    )


if __name__ == "__main__":
    main()
