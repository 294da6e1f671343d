from pathlib import Path
from typing import Annotated

import typer

from worldsfair.cli.options import Database, database_or_default
from worldsfair.cli.output import say


def restore(file: Annotated[Path, typer.Argument(help="A backup.")], db: Database = None) -> None:
    """Bring a backup into an empty database, SQLite or PostgreSQL."""
    from worldsfair.tables.store import copies

    say(f"Tables restored from {file}: {copies.restore(file.expanduser(), database_or_default(db))}.")
