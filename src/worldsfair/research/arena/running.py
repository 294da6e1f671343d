"""A run: the games that its file lacks are played, and each is saved as it ends."""

import hashlib
import json
import os
from collections.abc import Generator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from pathlib import Path
from queue import SimpleQueue
from typing import Any

import platformdirs

from worldsfair.core.bot import LEVELS
from worldsfair.core.checks import whole
from worldsfair.core.errors import UserError
from worldsfair.games import kind_of
from worldsfair.research import journal
from worldsfair.research.arena.plan import Plan, Played
from worldsfair.research.arena.pool import WorkerPool

MOST_GAMES = 100_000_000
MOST_WORKERS = 1024


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def play(
    plan: Plan, games: int, workers: int | None = None, cluster: Any = None, file: Path | None = None
) -> Generator[Played, None, None]:
    """Games 0 to `games` - 1 as they end, after those already in `file`."""
    whole("games", games, 1, MOST_GAMES)
    workers = cores() if workers is None else whole("workers", workers, 1, MOST_WORKERS)
    done = {played.number: played for played in resume(plan, file)} if file else {}
    yield from (played for number, played in done.items() if number < games)
    numbers = [number for number in range(games) if number not in done]
    if not numbers:
        return
    if cluster is None:
        source = _play_here(plan, numbers, workers)
    else:
        from worldsfair.research.arena.cluster import play_on

        source = play_on(cluster, plan, numbers)
    empty = not done
    try:
        for played in source:
            if file:
                journal.append(file, played._asdict())
            empty = False
            yield played
    finally:
        source.close()
        if file and empty:
            file.unlink(missing_ok=True)  # Its heading would refuse the same command with a typo mended.


def _play_here(plan: Plan, numbers: Sequence[int], workers: int) -> Generator[Played, None, None]:
    if kind_of(plan.game).bot_model and any(name.partition("@")[0] in LEVELS for name in plan.bots):
        kind_of(plan.game).make_bot(LEVELS[0], 0, None, None)  # Fetches the model once, for all.
    pool, waiting = WorkerPool(plan), iter(numbers)
    ended: SimpleQueue[Played | Exception] = SimpleQueue()

    def keep_busy() -> None:
        try:
            for number in waiting:
                ended.put(pool.play(number))
        except Exception as error:
            ended.put(error)

    with ThreadPoolExecutor(workers) as threads:
        try:
            for _ in numbers[:workers]:
                threads.submit(keep_busy)
            for _ in numbers:
                if isinstance(played := ended.get(), Exception):
                    raise played
                yield played
        finally:
            pool.close()


def resume(plan: Plan, file: Path) -> list[Played]:
    return _games(file, journal.resume(file, {"arena": asdict(plan)}))


def read(file: Path) -> tuple[Plan, list[Played]]:
    """A saved run, its games in order."""
    try:
        heading, *lines = journal.read(file)
        plan = Plan(**heading["arena"])
    except (ValueError, KeyError, TypeError):
        raise UserError(f"{file} is not a sound file from `worldsfair arena --save`.") from None
    return plan, sorted({played.number: played for played in _games(file, lines)}.values())


def scratch_file(plan: Plan) -> Path:
    """Where a run that was given no file is kept until it ends, so that it too can resume."""
    name = hashlib.sha256(json.dumps([str(Path.cwd()), asdict(plan)]).encode()).hexdigest()[:24]
    return platformdirs.user_cache_path("worldsfair", appauthor=False) / "arena" / f"{name}.jsonl"


def _games(file: Path, lines: list[Any]) -> list[Played]:
    try:
        return [Played.from_json(line) for line in lines]
    except (KeyError, TypeError):
        raise journal.damaged(file) from None
