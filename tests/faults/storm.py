"""Many tables of both games, played while servers, workers and the database are killed.

    python -m tests.faults.storm --kills 200
    python -m tests.faults.storm --kills 30 --postgres

The seed fixes the faults and the players' choices. Timing and the server's draws differ in each run.
"""

import argparse
import asyncio
import random
import tempfile
import time
from contextlib import ExitStack, suppress

import psutil

from tests.databases import stored_events
from tests.faults.audit import audit
from tests.faults.players import Crowd
from tests.postgres import Postgres
from tests.servers import Server, cli, until

STUCK_SECONDS = 240


def storm(folder, kills, seed, tables=12, postgres=None):
    """With PostgreSQL there are two servers, and every third kill is the database's. Gives a tally."""
    crowd, db = Crowd(seed), postgres and postgres.new_database()
    with ExitStack() as stack:
        env = {"WORLDSFAIR_BOT_WORKERS": "1", "WORLDSFAIR_BOT_SECONDS": "0.02"}
        servers = [stack.enter_context(Server(folder, db=db, env=env)) for _ in range(2 if postgres else 1)]
        crowd.ports = [server.port for server in servers]
        asyncio.run(_weather(crowd, tables, Wrecker(crowd, servers, postgres, seed), kills))
    events = stored_events(servers[0].db)
    for table, ledger in crowd.ledgers.items():
        audit(ledger, events[table])
        crowd.tally["states checked"] += len(ledger.shown)
    assert cli("verify", "--db", servers[0].db).returncode == 0
    for server in servers:
        assert "Traceback" not in server.own_output, server.output
    del crowd.tally[None]
    return crowd.tally


async def _weather(crowd, tables, wrecker, kills):
    playing = asyncio.create_task(crowd.play(tables))
    for number in range(kills):
        wrecking = asyncio.create_task(asyncio.to_thread(wrecker.strike, number))
        await asyncio.wait([playing, wrecking], return_when=asyncio.FIRST_COMPLETED)
        if playing.done():
            playing.result()
        wrecking.result()
    crowd.closing = True
    done, _ = await asyncio.wait([playing], timeout=STUCK_SECONDS)
    assert done, "A table is stuck."
    playing.result()


class Wrecker:
    def __init__(self, crowd, servers, postgres, seed):
        self._crowd, self._servers, self._postgres = crowd, servers, postgres
        self._rng = random.Random(seed)

    def strike(self, number):
        self._let_them_play()
        if number % 4 == 0:
            self._kill_a_worker()
            self._let_them_play()
        if self._postgres and number % 3 == 2:
            self._postgres.stop()
            time.sleep(self._rng.random())
            self._postgres.start()
            self._crowd.tally["databases killed"] += 1
        else:
            self._kill(self._servers[number % 3 % len(self._servers)])

    def _let_them_play(self):
        goal = self._crowd.tally["moves acknowledged"] + self._rng.randint(1, 120)
        until(lambda: self._crowd.tally["moves acknowledged"] >= goal)

    def _kill_a_worker(self):
        def workers():
            with suppress(psutil.Error):
                children = [c for s in self._servers for c in psutil.Process(s.process.pid).children()]
                return [child for child in children if "spawn_main" in " ".join(child.cmdline())]

        with suppress(psutil.NoSuchProcess):
            self._rng.choice(until(workers)).kill()
            self._crowd.tally["workers killed"] += 1

    def _kill(self, server):
        self._crowd.ports = [other.port for other in self._servers if other is not server]
        server.kill()
        self._crowd.tally["servers killed"] += 1
        if self._crowd.ports:
            self._let_them_play()
        server.port = 0
        server.start()
        self._crowd.ports = [each.port for each in self._servers]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1897)
    parser.add_argument("--postgres", action="store_true")
    wish = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, ExitStack() as running:
        database = running.enter_context(Postgres()) if wish.postgres else None
        for what, count in sorted(storm(scratch, wish.kills, wish.seed, postgres=database).items()):
            print(f"{count:>8,} {what}")
    print("Nothing was lost, played twice or stuck.")
