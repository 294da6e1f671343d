from pathlib import Path
from typing import Annotated

import typer

from worldsfair.cli.output import say
from worldsfair.core.editions import read_edition
from worldsfair.games import GAMES

app = typer.Typer(no_args_is_help=True, help="Component values and house rules.")


@app.command()
def check(file: Annotated[Path, typer.Argument(help="An edition file, in TOML.")]) -> None:
    """Check an edition file, and show what it changes."""
    name, changes = read_edition(file, {name: kind.editions for name, kind in GAMES.items()})
    say(f"{file} is a sound edition of {GAMES[name].title}.")
    for section, values in changes.items():
        for key, value in values.items():
            say(f"  {section}.{key} = {value}")
