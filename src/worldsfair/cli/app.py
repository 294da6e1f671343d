import sys
from importlib.metadata import version
from typing import Annotated

import typer

from worldsfair.cli import (
    analyse,
    arena,
    backup,
    deck,
    edition,
    housekeeping,
    play,
    replay,
    report,
    restore,
    serve,
    verify,
)
from worldsfair.cli.output import complain, say
from worldsfair.core.errors import UserError
from worldsfair.research.extras import MissingExtra
from worldsfair.tables.errors import Refusal

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
app.command()(serve.serve)
app.command()(play.play)
app.command()(replay.replay)
app.command()(analyse.analyse)
app.command()(verify.verify)
app.command()(backup.backup)
app.command()(restore.restore)
app.command()(arena.arena)
app.command()(report.report)
app.add_typer(housekeeping.tables, name="tables")
app.add_typer(housekeeping.decks, name="decks")
app.add_typer(housekeeping.players, name="players")
app.add_typer(housekeeping.groups, name="groups")
app.add_typer(deck.app, name="deck")
app.add_typer(edition.app, name="edition")


def _show_version(wanted: bool) -> None:
    if wanted:
        say(f"worldsfair {version('worldsfair')}")
        raise typer.Exit


@app.callback()
def _root(
    context: typer.Context,
    _: Annotated[bool, typer.Option("--version", callback=_show_version, help="Show the version.")] = False,
) -> None:
    """Play Bruxelles 1897 and Paris 1889 in a browser."""
    if context.invoked_subcommand in ("serve", "arena", "report"):
        # Said here, or each of their worker processes would say it.
        from worldsfair.bruxelles.kernel.speed import warn_if_slow

        warn_if_slow()


def run() -> None:
    try:
        app(prog_name="worldsfair")
    except (UserError, Refusal, MissingExtra) as error:
        complain(str(error))
        sys.exit(1)
    except OSError as error:
        complain(f"{error.filename}: {error.strerror}." if error.filename else str(error))
        sys.exit(1)
