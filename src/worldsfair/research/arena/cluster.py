"""Games on a Dask cluster. Each of its threads keeps a watched worker process, as a local run's does."""

import uuid
from collections.abc import Generator, Sequence
from contextlib import ExitStack, suppress
from itertools import islice
from typing import Any

from worldsfair.core.errors import UserError
from worldsfair.research.arena.plan import Plan, Played
from worldsfair.research.arena.pool import WorkerPool
from worldsfair.research.extras import extra

with extra("cluster"):
    import distributed

dask: Any = distributed  # Few of its calls are annotated.

CONNECT_SECONDS = 10
WORKER_SECONDS = 120
QUEUED = 2000

_pools: dict[str, WorkerPool] = {}
"""On a Dask worker, by run."""


def play_on(cluster: Any, plan: Plan, numbers: Sequence[int]) -> Generator[Played, None, None]:
    """`cluster` is a scheduler's address or a `distributed.Client`."""
    with ExitStack() as stack:
        client = stack.enter_context(_connect(cluster)) if isinstance(cluster, str) else cluster
        try:
            client.wait_for_workers(1, timeout=WORKER_SECONDS)
        except TimeoutError:
            raise UserError(f"The cluster has had no worker for {WORKER_SECONDS} s.") from None
        run, waiting = uuid.uuid4().hex, iter(numbers)
        futures = dask.as_completed(loop=client.loop)

        def submit(count: int) -> None:
            futures.update([client.submit(_play, run, plan, n, pure=False) for n in islice(waiting, count)])

        try:
            submit(QUEUED)
            for future in futures:
                yield future.result()
                submit(1)
        except (dask.KilledWorker, dask.CancelledError) as error:
            raise ConnectionError(f"The cluster lost a game: {error}") from None
        finally:
            with suppress(Exception):  # If the cluster is gone, so are its workers' processes.
                client.cancel(list(futures.futures))
                client.run(_close_pool, run, on_error="ignore")


def _connect(address: str) -> Any:
    try:
        return dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise UserError(f"No Dask scheduler answers at {address}: {error}") from None


def _play(run: str, plan: Plan, number: int) -> Played:
    return _pools.setdefault(run, WorkerPool(plan)).play(number)


def _close_pool(run: str) -> None:
    if pool := _pools.pop(run, None):
        pool.close()
