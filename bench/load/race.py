"""100 busy tables against boardgame.io: python -m bench.load.race

The servers take turns, round by round, so that both meet the same noise. In a round every table always has
one move in flight. Ours is timed until its first game ends, and the peer is then given as many moves.
"""

import argparse
import asyncio
import gc
import random
import tempfile
import time
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import orjson
import uvloop

import worldsfair
from bench.load import servers
from bench.load.figures import milliseconds, print_machine, print_table
from bench.load.servers import Running
from bench.load.tables import Bruxelles, Table, Trivial, lasting_move

TABLES = 100
ROUND_SECONDS = 120


@dataclass
class Score:
    latencies: list[float] = field(default_factory=list)
    seconds: float = 0
    processor_seconds: float = 0
    megabytes: float = 0
    bytes_heard: int = 0

    def row(self) -> list[str]:
        moves = len(self.latencies)
        return [
            f"{moves / self.seconds:,.0f}",
            milliseconds(self.latencies, 0.5),
            milliseconds(self.latencies, 0.99),
            f"{self.processor_seconds / moves * 1e6:.0f} µs",
            f"{self.megabytes:.0f} MB",
            f"{self.bytes_heard / moves / 1000:.1f} kB",
        ]


async def play_round(server: Running, kind: type[Table], number: int, score: Score, moves: int | None) -> int:
    tables = await kind.open_many(server.port, range(number * TABLES, (number + 1) * TABLES))
    latencies: list[float] = []
    timing, playing, finished = True, TABLES, asyncio.Event()

    def go_on(table: Table) -> None:
        nonlocal timing, playing
        if timing and (table.over or (moves is not None and len(latencies) >= moves)):
            timing = False
            score.seconds += time.perf_counter() - began
            score.processor_seconds += server.processor_seconds() - used
            score.latencies += latencies
            score.bytes_heard += sum(each.bytes_heard for each in tables)
        # Our games are played out untimed, as real ones would be. The peer's has no end.
        if timing or (moves is None and not table.over):
            table.move()
        elif not (playing := playing - 1):
            finished.set()

    gc.collect()
    used, began = server.processor_seconds(), time.perf_counter()
    for table in tables:
        table.latencies, table.on_ready = latencies, go_on
        table.move()
    timed_before = len(score.latencies)
    await asyncio.wait_for(finished.wait(), ROUND_SECONDS)
    score.megabytes = max(score.megabytes, server.megabytes())
    for table in tables:
        table.close()
    return len(score.latencies) - timed_before


def typical_view() -> dict[str, Any]:
    """The one of median size in a game such as those that are played here."""
    game, rng, views = worldsfair.new_game("bruxelles", 2), random.Random(0), []
    game.resolve_chance(rng)
    while not game.result():
        views.append(game.view(seat := game.to_act()[0]))
        game.play(seat, lasting_move(game.legal_moves(seat), rng))
        game.resolve_chance(rng)
    return sorted(views, key=lambda view: len(orjson.dumps(view)))[len(views) // 2]


async def race(ours: Running, peer: Running, rounds: int, warm_up: int) -> tuple[Score, Score]:
    scores = Score(), Score()
    for number in range(warm_up + rounds):
        our, their = scores if number >= warm_up else (Score(), Score())
        moves = await play_round(ours, Bruxelles, number, our, None)
        await play_round(peer, Trivial, number, their, moves)
    return scores


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=8)
    parser.add_argument("--warm-up", type=int, default=1, help="rounds that are not counted")
    parser.add_argument("--db", help="a PostgreSQL URL, instead of a new SQLite file")
    parser.add_argument("--plain-asgi", action="store_true", help="with uvicorn's own WebSockets")
    arguments = parser.parse_args()
    module = "bench.load.plain_asgi" if arguments.plain_asgi else "worldsfair"
    # The client's own pauses would count against whichever server was being timed.
    gc.disable()
    # Not in the system's temporary folder, which may be in memory.
    with tempfile.TemporaryDirectory(prefix=".load-", dir=".") as folder:
        print_machine(Path(folder))
        database = arguments.db or Path(folder, "tables.db")
        with servers.ours(database, module) as ours, servers.peer(typical_view()) as peer:
            our, their = uvloop.run(race(ours, peer, arguments.rounds, arguments.warm_up))
    print_table(
        [
            ["server", "moves a second", "median", "p99", "processor a move", "memory", "one message"],
            ["worldsfair: Bruxelles, every move on disk", *our.row()],
            ["boardgame.io: a trivial game, in memory", *their.row()],
        ]
    )
    print(f"\n{len(our.latencies):,} moves each, in {arguments.rounds} rounds of {TABLES} tables.")


if __name__ == "__main__":
    main()
