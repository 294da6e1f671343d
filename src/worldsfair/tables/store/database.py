"""Opens a database and brings its schema up to date."""

import sqlite3
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, make_url
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

MIGRATIONS = Path(__file__).with_name("migrations")
POSTGRES = ("postgresql://", "postgres://")
BUSY_SECONDS = 10


def open_database(where: str, create: bool = True) -> Engine:
    """`where` is the path of a SQLite file or a PostgreSQL URL. Raises a ValueError that names the cause."""
    engine = _postgres(where) if "://" in where else _sqlite(Path(where).expanduser(), create)
    name = engine.url.database if engine.name == "sqlite" else engine.url.render_as_string()
    try:
        with engine.begin() as connection:
            _migrate(connection)
        if engine.name == "sqlite":
            # Only now, since it writes to the file, and a file that was refused stays untouched.
            with engine.connect() as connection:
                connection.connection.cursor().execute("PRAGMA journal_mode = WAL")
    except (SQLAlchemyError, sqlite3.Error, ValueError) as error:
        engine.dispose()
        raise ValueError(f"The database {name} cannot be opened: {cause_of(error)}") from None
    return engine


def cause_of(error: Exception) -> str:
    """The database's own words, without the statement and its values."""
    return str(getattr(error, "orig", None) or error).strip().partition("\n")[0].rstrip(".") + "."


def _sqlite(path: Path, create: bool) -> Engine:
    if not create and not path.is_file():
        raise ValueError(f"There is no database at {path}.")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise ValueError(f"The folder {path.parent} cannot be made: {error.strerror}.") from None
    url = URL.create("sqlite", database=str(path.absolute()))
    engine = create_engine(url, connect_args={"timeout": BUSY_SECONDS})

    @event.listens_for(engine, "connect")
    def _configure(connection: sqlite3.Connection, _: object) -> None:
        # Left to itself, Python's driver runs a migration's statements outside any transaction.
        connection.isolation_level = None
        for pragma in ("synchronous = FULL", "fullfsync = ON", "foreign_keys = ON"):
            connection.execute(f"PRAGMA {pragma}")

    @event.listens_for(engine, "begin")
    def _begin(connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN")

    return engine


def _postgres(url: str) -> Engine:
    if not url.startswith(POSTGRES):
        raise ValueError("A database is the path of a file, or a URL that begins with postgresql://.")
    try:
        return create_engine(make_url(url).set(drivername="postgresql+psycopg"), pool_pre_ping=True)
    except ImportError:
        raise ValueError("PostgreSQL needs an extra: pip install 'worldsfair[postgres]'") from None
    except (ArgumentError, ValueError):
        raise ValueError("A PostgreSQL URL reads postgresql://USER:PASSWORD@HOST:PORT/NAME.") from None


def _migrate(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    current = MigrationContext.configure(connection).get_current_revision()
    if current is None and inspect(connection).get_table_names():
        raise ValueError("it holds another program's data")
    if current is not None and current not in known:
        raise ValueError("it comes from a newer worldsfair, or from another program")
    command.upgrade(config, "head")
