"""Opens a database, with settings under which a commit is on disk and no call waits for ever."""

import sqlite3
import time
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, OperationalError, SQLAlchemyError

from worldsfair.core.errors import UserError
from worldsfair.tables.store import formats

POSTGRES = ("postgresql://", "postgres://")
BUSY_SECONDS = 5
# A server that vanishes from the network says nothing. The URL's own values come first.
POSTGRES_DEFAULTS = {
    "connect_timeout": "3",
    "keepalives_idle": "10",
    "keepalives_interval": "2",
    "keepalives_count": "3",
    "tcp_user_timeout": "10000",
    "application_name": "worldsfair",
    "client_encoding": "utf8",
}


def open_database(where: str, create: bool = True, upgrade: bool = True) -> Engine:
    """`where` is the path of a SQLite file or a PostgreSQL URL. Raises a UserError that names the cause."""
    engine = engine_for(where, create)
    try:
        with engine.connect() as connection:
            found = formats.format_of(connection)
        if found is None and not create:
            raise UserError("it holds no worldsfair data")
        if upgrade and found != formats.KNOWN[-1]:
            formats.upgrade(engine)
        if upgrade and engine.name == "sqlite":
            # Only now, since it writes to the file, and a file that was refused stays untouched.
            _switch_to_wal(engine)
    except (SQLAlchemyError, sqlite3.Error, ValueError) as error:
        engine.dispose()
        raise UserError(f"The database {name_of(engine)} cannot be opened: {cause_of(error)}") from None
    return engine


def engine_for(where: str, create: bool) -> Engine:
    return _postgres(where) if "://" in where else _sqlite(Path(where).expanduser(), create)


def alone(engine: Engine) -> Connection:
    """A connection on which each statement is a transaction of its own, which saves two round trips."""
    return engine.connect().execution_options(isolation_level="AUTOCOMMIT")


def name_of(engine: Engine) -> str:
    """Without its password."""
    url = engine.url
    if engine.name == "sqlite":
        return str(url.database)
    return url.set(drivername="postgresql", query={}).render_as_string()


def cause_of(error: Exception) -> str:
    """The database's own words, without the statement and its values."""
    return str(getattr(error, "orig", None) or error).strip().partition("\n")[0].rstrip(".") + "."


def _switch_to_wal(engine: Engine) -> None:
    """It reads before it writes, so SQLite refuses it at once if the file is in use, rather than wait."""
    deadline = time.monotonic() + BUSY_SECONDS
    while True:
        try:
            with alone(engine) as connection:
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")
            return
        except OperationalError as error:
            is_busy = getattr(error.orig, "sqlite_errorname", "").startswith("SQLITE_BUSY")
            if not is_busy or time.monotonic() > deadline:
                raise
        time.sleep(0.01)


def _sqlite(path: Path, create: bool) -> Engine:
    if not create and not path.is_file():
        raise UserError(f"There is no database at {path}.")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UserError(f"The folder {path.parent} cannot be made: {error.strerror}.") from None
    url = URL.create("sqlite", database=str(path.absolute()))
    # Left to itself, Python's driver runs a migration's statements outside any transaction.
    engine = create_engine(
        url, connect_args={"timeout": BUSY_SECONDS}, pool_use_lifo=True, isolation_level="AUTOCOMMIT"
    )

    @event.listens_for(engine, "connect")
    def _configure(connection: sqlite3.Connection, _: object) -> None:
        for pragma in ("synchronous = FULL", "fullfsync = ON", "foreign_keys = ON"):
            connection.execute(f"PRAGMA {pragma}")

    @event.listens_for(engine, "begin")
    def _begin(connection: Connection) -> None:
        options = connection.get_execution_options()
        if "isolation_level" not in options:
            connection.exec_driver_sql("BEGIN IMMEDIATE" if options.get("exclusive") else "BEGIN")

    return engine


def _postgres(where: str) -> Engine:
    if not where.startswith(POSTGRES):
        raise UserError("A database is the path of a file, or a URL that begins with postgresql://.")
    try:
        url = make_url(where)
        url = url.set(drivername="postgresql+psycopg", query={**POSTGRES_DEFAULTS, **url.query})
        engine = create_engine(url, pool_pre_ping=True, hide_parameters=True)
    except ImportError:
        raise UserError("PostgreSQL needs an extra: in the checkout, pip install '.[postgres]'") from None
    except (ArgumentError, ValueError):
        raise UserError("A PostgreSQL URL reads postgresql://USER:PASSWORD@HOST:PORT/NAME.") from None

    @event.listens_for(engine, "connect")
    def _configure(connection: Any, _: object) -> None:
        connection.execute("SET TIME ZONE 'UTC'")
        # A server that freezes in mid-commit would otherwise hold its tables' next numbers for good.
        connection.execute("SET idle_in_transaction_session_timeout = '10s'")
        if connection.execute("SHOW synchronous_commit").fetchone()[0] == "off":
            connection.execute("SET synchronous_commit = on")
        connection.commit()

    return engine
