from typing import Annotated

import platformdirs
import typer

Database = Annotated[
    str | None,
    typer.Option(
        "--db",
        metavar="FILE_OR_POSTGRES_URL",
        envvar="WORLDSFAIR_DB",
        help="Where tables are kept. By default, a file in your user data folder.",
    ),
]


def database_or_default(database: str | None) -> str:
    return database or str(platformdirs.user_data_path("worldsfair", appauthor=False) / "tables.db")
