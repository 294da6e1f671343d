import logging
import threading
import webbrowser
from pathlib import Path
from typing import Annotated

import typer

from worldsfair import paris
from worldsfair.cli.deck import read_playable
from worldsfair.cli.options import Database, database_or_default
from worldsfair.cli.output import say

DEFAULT_PORT = 1889


def serve(
    host: Annotated[
        str, typer.Option(help="The address to listen on. 0.0.0.0 lets your network in from the start.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = DEFAULT_PORT,
    db: Database = None,
    public_url: Annotated[
        str | None, typer.Option(help="The address that friends far away use, such as a tunnel's.")
    ] = None,
    deck: Annotated[
        list[Path] | None,
        typer.Option(metavar="FOLDER", help="A deck of your own for Paris. May be repeated."),
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open the page.")] = False,
) -> None:
    """Serve both games, and open the page."""
    from worldsfair.server.door import Door
    from worldsfair.server.running import run
    from worldsfair.server.settings import read_settings

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", level=logging.WARNING)
    door, settings = Door(host, port, public_url), read_settings()
    decks = [(paris.KIND, read_playable(folder)) for folder in deck or ()]

    def announce() -> None:
        say(f"worldsfair is open at {door.own_url}")
        if url := door.public_url or door.network_url:
            say(f"Friends can join at {url}")
        say("Press Ctrl+C to stop. Every game is saved as it is played.")
        if not no_browser:
            # Some browsers return only once they are closed.
            threading.Thread(target=webbrowser.open, args=(door.own_url,), daemon=True).start()

    run(database_or_default(db), door, settings, decks, announce)
