import json
from pathlib import Path
from typing import Annotated

import typer

from worldsfair.cli.output import say
from worldsfair.core.editions import read_edition
from worldsfair.games import GAMES, kind_of

app = typer.Typer(no_args_is_help=True, help="Component values and house rules.")


@app.command()
def show(game: Annotated[str, typer.Argument(help="bruxelles or paris.")] = "bruxelles") -> None:
    """Print a game's standard values, as an edition file to start from."""
    for line in kind_of(game).editions.file.read_text(encoding="utf-8").splitlines():
        say(line)


@app.command()
def check(file: Annotated[Path, typer.Argument(help="An edition file, in TOML.")]) -> None:
    """Check an edition file, and show what it changes."""
    name, changes = read_edition(file, {name: kind.editions for name, kind in GAMES.items()})
    differing = GAMES[name].editions.differences(changes)
    say(f"{file} is a sound edition of {GAMES[name].title}.{'' if differing else ' It changes nothing.'}")
    for one in differing:
        say(f"  {one.name} = {json.dumps(one.value)}  (standard: {json.dumps(one.instead_of)})")
