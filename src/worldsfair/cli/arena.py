import json
import math
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

from worldsfair.cli import runs
from worldsfair.cli.output import say
from worldsfair.core.errors import UserError
from worldsfair.games import kind_of

USUAL_GAMES = 100


class Format(StrEnum):
    TABLE = "table"
    CSV = "csv"
    JSON = "json"


def arena(
    game: Annotated[str, typer.Argument(help="bruxelles or paris.")],
    bots: Annotated[
        list[str],
        typer.Argument(
            help="random, a level (easy, normal, hard; 1 to 10 in bruxelles), hard@SIMULATIONS, "
            "module:Class or an entry point."
        ),
    ],
    players: Annotated[
        int | None, typer.Option(help="Seats at a table. By default, one for each bot.")
    ] = None,
    games: Annotated[int | None, typer.Option(min=1, help="By default 100, up to a whole rotation.")] = None,
    seed: runs.Seed = 0,
    edition: Annotated[Path | None, typer.Option(metavar="FILE", help="An edition to play under.")] = None,
    option: Annotated[
        list[str] | None, typer.Option(metavar="NAME=VALUE", help="An option of the game, such as hard=true.")
    ] = None,
    seconds: Annotated[float | None, typer.Option(help="How long our bots may think about a move.")] = None,
    simulations: runs.Simulations = None,
    timeout: Annotated[float, typer.Option(help="A bot that takes longer over a move forfeits.")] = 60.0,
    workers: runs.Workers = None,
    cluster: runs.Cluster = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Keep every game here, to add to or to report on.")
    ] = None,
    fresh: runs.Fresh = False,
    form: Annotated[Format, typer.Option("--format", case_sensitive=False)] = Format.TABLE,
) -> None:
    """Play bots against each other, and rate them."""
    from worldsfair.research.arena import formats
    from worldsfair.research.arena.plan import Plan

    seats = kind_of(game).players
    if players is None:
        players = min(max(len(bots), seats[0]), seats[-1])
    changes = runs.edition_of(game, edition)
    plan = Plan(
        game, tuple(bots), players, seed, _options(option or []), changes, seconds, simulations, timeout
    )
    games = games or math.ceil(USUAL_GAMES / plan.rotation) * plan.rotation
    [played] = runs.play_all([(plan, games)], workers, cluster, save, fresh)
    write = {Format.TABLE: formats.as_table, Format.CSV: formats.as_csv, Format.JSON: formats.as_json}[form]
    for line in write(plan, played):
        say(line)


def _options(pairs: list[str]) -> dict[str, Any] | None:
    options = {}
    for pair in sorted(pairs):
        name, _, value = pair.partition("=")
        try:
            options[name.strip()] = json.loads(value.lower())
        except ValueError:
            raise UserError(f"Write an option as in hard=true or first=1, not {pair!r}.") from None
    return options or None
