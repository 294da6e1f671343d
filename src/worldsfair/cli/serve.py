import threading
import webbrowser
from pathlib import Path
from typing import Annotated

import typer

from worldsfair import paris
from worldsfair.cli.deck import read_playable
from worldsfair.cli.options import Database, database_or_default
from worldsfair.cli.output import say
from worldsfair.core.bot import LEVELS
from worldsfair.core.editions import Values, read_edition
from worldsfair.core.errors import UserError
from worldsfair.core.own_bots import find_bot, short_name
from worldsfair.games import GAMES

DEFAULT_PORT = 1889


def serve(
    host: Annotated[
        str, typer.Option(help="The address to listen on. 0.0.0.0 lets your network in from the start.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = DEFAULT_PORT,
    db: Database = None,
    public_url: Annotated[
        str | None,
        typer.Option(
            envvar="WORLDSFAIR_PUBLIC_URL", help="The address that friends far away use, such as a tunnel's."
        ),
    ] = None,
    deck: Annotated[
        list[Path] | None,
        typer.Option(metavar="FOLDER", help="A deck of your own for Paris. May be repeated."),
    ] = None,
    edition: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="An edition to offer. May be repeated.")
    ] = None,
    bot: Annotated[
        list[str] | None, typer.Option(metavar="MODULE:CLASS", help="A bot of your own. May be repeated.")
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open the page.")] = False,
) -> None:
    """Serve both games, and open the page."""
    from worldsfair.server.listener import Listener
    from worldsfair.server.logs import notice, start_logging
    from worldsfair.server.run import run
    from worldsfair.server.settings import read_settings
    from worldsfair.tables.config import Extras

    listener, settings = Listener(host, port, public_url), read_settings()
    start_logging(settings.log_format, settings.log_level)
    extras = Extras(_own_bots(bot or []), _editions(edition or []))
    decks = [(paris.KIND, read_playable(folder)) for folder in deck or ()]

    def announce() -> None:
        # Whoever asks for JSON has a program reading every line.
        tell = notice if settings.log_format == "json" else say
        tell(f"worldsfair is open at {listener.own_url}")
        if url := listener.public_url or listener.network_url:
            tell(f"Friends can join at {url}")
        tell("Press Ctrl+C to stop. Every game is saved as it is played.")
        if not no_browser:
            # Some browsers return only once they are closed.
            threading.Thread(target=webbrowser.open, args=(listener.own_url,), daemon=True).start()

    run(database_or_default(db), listener, settings, extras, decks, announce)


def _own_bots(specs: list[str]) -> dict[str, str]:
    bots: dict[str, str] = {}
    for spec in specs:
        find_bot(spec)
        name = short_name(spec)
        if name in LEVELS or bots.setdefault(name, spec) != spec:
            raise UserError(f"Two bots are named {name}. Rename {spec}.")
    return bots


def _editions(files: list[Path]) -> dict[tuple[str, str], Values]:
    editions: dict[tuple[str, str], Values] = {}
    for file in files:
        game, changes = read_edition(file, {name: kind.editions for name, kind in GAMES.items()})
        if editions.setdefault((game, file.stem), changes) != changes:
            raise UserError(f"Two editions are named {file.stem}. Rename {file}.")
    return editions
