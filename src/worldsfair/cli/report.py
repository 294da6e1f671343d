from pathlib import Path
from typing import Annotated

import typer

from worldsfair.cli import runs
from worldsfair.cli.output import say
from worldsfair.core.errors import UserError
from worldsfair.games import GAMES

USUAL_GAMES = {"bruxelles": 240, "paris": 30}
OPTIONS: dict[str, list[dict[str, bool] | None]] = {"bruxelles": [None], "paris": [None, {"hard": True}]}


def report(
    sources: Annotated[
        list[str],
        typer.Argument(help="bruxelles or paris, to play the games now; or files of `arena --save`."),
    ],
    out: Annotated[Path, typer.Option(metavar="FILE", help="The page to write.")] = Path("report.html"),
    edition: Annotated[
        list[Path] | None,
        typer.Option(
            metavar="FILE", help="An edition to compare with the standard. Or two, with each other."
        ),
    ] = None,
    bot: Annotated[str, typer.Option(help="Who plays, named as in the arena.")] = "normal",
    players: Annotated[
        list[int] | None, typer.Option(help="May be repeated. By default, every number.")
    ] = None,
    games: Annotated[
        int | None, typer.Option(min=1, help="For each edition and table: 240 of Bruxelles, 30 of Paris.")
    ] = None,
    seed: runs.Seed = 0,
    simulations: runs.Simulations = None,
    workers: runs.Workers = None,
    cluster: runs.Cluster = None,
    fresh: runs.Fresh = False,
) -> None:
    """Write a page of plots on a game's balance."""
    from worldsfair.research import report as reporting
    from worldsfair.research.arena.plan import Plan
    from worldsfair.research.arena.running import read

    _check_out(out)
    game, files = sources[0], edition or []
    if sources[1:] or game not in GAMES:
        if files or players or games:
            raise UserError(
                "Saved games are reported as they are: leave out --edition, --players and --games."
            )
        found = [reporting.Run(Path(source).stem, *read(_saved(source))) for source in sources]
    else:
        if len(files) > 2:
            raise UserError("A report compares two editions at most.")
        editions = [("standard", None), *((file.stem, runs.edition_of(game, file)) for file in files)][-2:]
        plans = [
            (label, Plan(game, (bot,), count, seed, options, changes, simulations=simulations))
            for label, changes in editions
            for count in sorted(set(players or GAMES[game].players))
            for options in OPTIONS[game]
        ]
        wanted = [(plan, games or USUAL_GAMES[game]) for _, plan in plans]
        played = runs.play_all(wanted, workers, cluster, None, fresh)
        found = [reporting.Run(*named, ended) for named, ended in zip(plans, played, strict=True)]
    out.write_text(reporting.report(found), encoding="utf-8", errors="replace")
    say(f"The report is in {out}.")


def _check_out(out: Path) -> None:
    """Before the games, not after."""
    if out.suffix.lower() not in (".html", ".htm") or out.is_dir():
        raise UserError(f"--out names the page to write, which ends in .html, unlike {out}.")
    if not out.parent.is_dir():
        raise UserError(f"There is no folder {out.parent}.")


def _saved(source: str) -> Path:
    if not Path(source).is_file():
        raise UserError(f"{source} is no file. Give {' or '.join(GAMES)} alone, or files of `arena --save`.")
    return Path(source)
