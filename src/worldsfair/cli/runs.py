"""What `arena` and `report` share: their options, and a run with a progress bar."""

from __future__ import annotations

from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from worldsfair.cli.output import complain
from worldsfair.core.editions import Values, read_edition
from worldsfair.core.errors import UserError
from worldsfair.games import kind_of

if TYPE_CHECKING:
    from worldsfair.research.arena.plan import Plan, Played

Seed = Annotated[int, typer.Option(help="Decides the cards and the bots' seeds.")]
Workers = Annotated[int | None, typer.Option(min=1, help="How many processes play. By default, one a core.")]
Cluster = Annotated[str | None, typer.Option(metavar="ADDRESS", help="A Dask scheduler to play on instead.")]
Simulations = Annotated[
    int | None, typer.Option(help="A fixed search for each move of `hard`, so that a seed repeats.")
]
Fresh = Annotated[bool, typer.Option("--fresh", help="Do not resume an interrupted run.")]

INTERRUPTED = 130
FORFEITS_SHOWN = 5


def edition_of(game: str, file: Path | None) -> Values | None:
    return None if file is None else read_edition(file, {game: kind_of(game).editions})[1]


def play_all(
    runs: list[tuple[Plan, int]], workers: int | None, cluster: str | None, save: Path | None, fresh: bool
) -> list[list[Played]]:
    """Each plan's games, in order. `save` is for a single plan."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from worldsfair.research.arena import running

    files = [save or running.scratch_file(plan) for plan, _ in runs]
    if save and fresh and save.exists():
        raise UserError(f"{save} exists. To start afresh, remove it or name another file.")
    for file in () if save else files:
        file.parent.mkdir(parents=True, exist_ok=True)
        if fresh:
            file.unlink(missing_ok=True)
    total = sum(games for _, games in runs)
    kept = sum(
        len({played.number for played in running.resume(plan, file) if played.number < games})
        for (plan, games), file in zip(runs, files, strict=True)
        if file.exists()
    )
    if kept:
        complain(f"Resuming after {kept} of {total} games.{'' if save else ' --fresh starts again.'}")
    console = Console(stderr=True)
    ended: list[list[Played]] = []
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    try:
        with Progress(
            *columns, console=console, refresh_per_second=4, disable=not console.is_terminal
        ) as bar:
            task = bar.add_task("Playing", total=total)
            for (plan, games), file in zip(runs, files, strict=True):
                with closing(running.play(plan, games, workers, cluster, file)) as source:
                    ended.append([])
                    for played in source:
                        ended[-1].append(played)
                        bar.advance(task)
                ended[-1].sort(key=lambda played: played.number)
    except KeyboardInterrupt:
        complain("Stopped. The same command goes on from here.")
        raise typer.Exit(INTERRUPTED) from None
    for file in () if save else files:
        file.unlink(missing_ok=True)
    _name_forfeits([played for games in ended for played in games])
    return ended


def _name_forfeits(games: list[Played]) -> None:
    lines: dict[tuple[str, str], list[str]] = {}
    for played in games:
        if forfeit := played.forfeit:
            bot = played.seats[forfeit.seat]
            line = f"{bot} forfeits game {played.number} ({forfeit.cause}). {forfeit.detail}"
            lines.setdefault((bot, forfeit.cause), []).append(line)
    for (bot, cause), alike in lines.items():
        for line in alike[:FORFEITS_SHOWN]:
            complain(line)
        if more := len(alike[FORFEITS_SHOWN:]):
            complain(f"{bot} forfeits {more} more ({cause}).")
