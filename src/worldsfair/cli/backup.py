from pathlib import Path
from typing import Annotated

import typer

from worldsfair.cli.options import Database, database_or_default
from worldsfair.cli.output import say


def backup(file: Annotated[Path, typer.Argument(help="The file to make.")], db: Database = None) -> None:
    """Copy every table, deck and picture to one file. The server can stay on."""
    from worldsfair.tables.store.copies import back_up

    say(f"Tables backed up to {file}: {back_up(database_or_default(db), file.expanduser())}.")
