"""Backups. One is a SQLite file whichever database it came from, and can be served as it is."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import Connection, Engine, MetaData, Table, func, select
from sqlalchemy.exc import SQLAlchemyError

from worldsfair.core.errors import UserError
from worldsfair.tables.store import formats, schema
from worldsfair.tables.store.database import cause_of, engine_for, name_of, open_database
from worldsfair.tables.store.store import Store

ROWS_AT_ONCE = 500


def back_up(where: str, file: Path) -> int:
    """One moment's picture of a database that may be in use. Gives the number of tables."""
    if file.exists():
        raise UserError(f"{file} exists already, and a backup replaces nothing. Choose another name.")
    # In the format that it is in: a newer worldsfair must be able to back up before it upgrades.
    with (
        _disposing(open_database(where, create=False, upgrade=False)) as source,
        _snapshot(source) as reading,
    ):
        file.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=f".{file.name}.", dir=file.parent) as folder:
            partial = Path(folder, "partial")
            with _disposing(engine_for(str(partial), create=True)) as target:
                formats.upgrade(target, to=formats.format_of(reading) or formats.KNOWN[-1])
                with target.begin() as writing:
                    count = _copy(reading, writing)
            partial.replace(file)
    _sync(file.parent)
    return count


def restore(file: Path, where: str) -> int:
    """All or nothing, and only into an empty database. Gives the number of tables."""
    with (
        _up_to_date(str(file)) as backup,
        _disposing(open_database(backup, create=False, upgrade=False)) as source,
        _snapshot(source) as reading,
        _disposing(open_database(where)) as target,
        # It reads before it writes, and SQLite waits for another writer only at the start.
        target.execution_options(exclusive=True).begin() as writing,
    ):
        _wait_as_long_as_it_takes(writing)
        if any(_count(writing, table) for table in _kept(writing)):
            raise UserError(f"The database {name_of(target)} is not empty. Restore into a new one.")
        return _copy(reading, writing)


@contextmanager
def for_reading(where: str) -> Iterator[Store]:
    """Leaves the database as it is, whatever its format, and needs no right to write to it."""
    with _up_to_date(where) as current, closing(Store(current, create=False, upgrade=False)) as store:
        yield store


@contextmanager
def _up_to_date(where: str) -> Iterator[str]:
    """The database itself, or an upgraded copy if its format is an older one."""
    with TemporaryDirectory() as folder:
        spare = Path(folder, "spare")
        with _disposing(open_database(where, create=False, upgrade=False)) as engine, engine.connect() as old:
            is_current = formats.format_of(old) == formats.KNOWN[-1]
            if not is_current and engine.name == "sqlite":
                # Page by page, which also keeps rows that are damaged.
                try:
                    with closing(sqlite3.connect(spare)) as twin:
                        old.connection.backup(twin)
                except sqlite3.Error as error:
                    raise UserError(f"{where} cannot be read: {cause_of(error)}") from None
            elif not is_current:
                back_up(where, spare)
        if not is_current:
            open_database(str(spare)).dispose()
        yield where if is_current else str(spare)


def _copy(reading: Connection, writing: Connection) -> int:
    targets = {table.name: table for table in _kept(writing)}
    for table in _kept(reading):
        rows = reading.execute(select(table), execution_options={"yield_per": ROWS_AT_ONCE})
        for some in rows.mappings().partitions(ROWS_AT_ONCE):
            writing.execute(targets[table.name].insert(), [dict(row) for row in some])
    return _count(writing, schema.tables)


def _kept(connection: Connection) -> list[Table]:
    found = MetaData()
    found.reflect(connection)
    kept = schema.metadata.tables.keys() - {schema.presence.name, schema.screens.name}
    return [table for table in found.sorted_tables if table.name in kept]


def _count(connection: Connection, table: Table) -> int:
    return connection.scalar(select(func.count()).select_from(table)) or 0


@contextmanager
def _snapshot(engine: Engine) -> Iterator[Connection]:
    with engine.connect() as connection:
        if engine.name == "postgresql":
            connection.execution_options(isolation_level="REPEATABLE READ")
        with connection.begin():
            _wait_as_long_as_it_takes(connection)
            yield connection


def _wait_as_long_as_it_takes(connection: Connection) -> None:
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")


@contextmanager
def _disposing(engine: Engine) -> Iterator[Engine]:
    try:
        yield engine
    except SQLAlchemyError as error:
        raise UserError(f"The copy failed, and nothing was kept: {cause_of(error)}") from None
    finally:
        engine.dispose()


def _sync(folder: Path) -> None:
    """A new name is on disk only once its folder is. Windows has no such call."""
    if os.name == "posix":
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
