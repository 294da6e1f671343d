"""Opens a database, with settings under which a commit is on disk and no call waits for ever."""

import os
import re
import sqlite3
import time
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, OperationalError, SQLAlchemyError

from worldsfair.core.errors import UserError
from worldsfair.core.messages import Message
from worldsfair.tables.store import files, formats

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
    """`where` is the path of a SQLite file or a PostgreSQL URL. Without `upgrade`, it is only read."""
    engine = engine_for(where, create, only_reads=not upgrade)
    try:
        with engine.connect() as connection:
            found = formats.format_of(connection)
        if found is None and not create:
            raise UserError("it holds no worldsfair data")
        if upgrade and found != formats.KNOWN[-1]:
            formats.upgrade(engine)
        if upgrade and engine.name == "sqlite":
            # Only now, since it writes to the file, and a file that was refused stays untouched.
            files.keep_private(Path(name_of(engine)))
            _switch_to_wal(engine)
    except (SQLAlchemyError, sqlite3.Error, UserError) as error:
        engine.dispose()
        cause = disk_trouble(error, engine) or cause_of(error)
        raise UserError(f"The database {name_of(engine)} cannot be opened: {cause}") from None
    return engine


def engine_for(where: str, create: bool, only_reads: bool = False) -> Engine:
    return _postgres(where) if "://" in where else _sqlite(Path(where).expanduser(), create, only_reads)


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


def disk_trouble(error: Exception, engine: Engine) -> Message | None:
    """In plain words, since SQLite says only "disk I/O error" of a quota or a read-only disk."""
    original = getattr(error, "orig", error)
    code = getattr(original, "sqlite_errorname", None) or getattr(original, "sqlstate", None) or ""
    if code in ("SQLITE_FULL", "53100"):
        return Message("database_full", "its disk is full.")
    on_disk = code.startswith(("SQLITE_IOERR", "SQLITE_CANTOPEN"))
    if code.startswith(("SQLITE_READONLY", "25006")) or (
        on_disk and not os.access(Path(name_of(engine)).parent, os.W_OK)
    ):
        return Message("database_read_only", "it is read-only, or its disk is.")
    if code.startswith("SQLITE_IOERR"):
        return Message("database_disk", "its disk is full, over its quota or failing.")
    return None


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


def _sqlite(path: Path, create: bool, only_reads: bool) -> Engine:
    if not create and not path.is_file():
        raise UserError(f"There is no database at {path}.")
    files.create_private(path)
    url = URL.create("sqlite", database=str(path.absolute()))
    address = path.absolute().as_uri() + (files.reading_mode(path) if only_reads else "")
    # SQLite takes the server of a Windows share for part of the path.
    address = re.sub("^file://(?!/)", "file:////", address)
    # Left to itself, Python's driver runs a migration's statements outside any transaction.
    engine = create_engine(
        url,
        creator=lambda: sqlite3.connect(address, BUSY_SECONDS, check_same_thread=False, uri=True),
        pool_use_lifo=True,
        isolation_level="AUTOCOMMIT",
    )

    @event.listens_for(engine, "connect")
    def _configure(connection: sqlite3.Connection, _: object) -> None:
        for pragma in ("synchronous = FULL", "fullfsync = ON", "foreign_keys = ON", "secure_delete = ON"):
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
