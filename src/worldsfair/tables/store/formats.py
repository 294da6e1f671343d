"""Which format a database is in, and how it gets to the latest."""

from pathlib import Path

from sqlalchemy import Column, Connection, Engine, MetaData, String, Table, inspect, select, text

from worldsfair.core.errors import UserError
from worldsfair.tables.store import schema

MIGRATIONS = Path(__file__).with_name("migrations")
KNOWN = [f"worldsfair_{script.name[:4]}" for script in sorted(MIGRATIONS.glob("versions/[0-9]*.py"))]
"""Oldest first."""
MIGRATION_LOCK = 1889_1897
VERSION = Table("alembic_version", MetaData(), Column("version_num", String(32), primary_key=True))


def format_of(connection: Connection) -> str | None:
    """None for an empty database. Raises a UserError for one that must be left alone."""
    names = inspect(connection).get_table_names()
    if not names:
        return None
    if VERSION.name not in names:
        raise UserError("it holds another program's data")
    found: str | None = connection.scalar(select(VERSION))
    if found not in KNOWN:
        raise UserError("it comes from a newer worldsfair, or from another program")
    return found


def upgrade(engine: Engine, to: str = KNOWN[-1]) -> None:
    """All or nothing, and one server at a time."""
    with engine.connect().execution_options(exclusive=True) as connection, connection.begin():
        if engine.name == "postgresql":
            connection.execute(text(f"SELECT pg_advisory_xact_lock({MIGRATION_LOCK})"))
        if format_of(connection) is None and to == KNOWN[-1]:
            schema.metadata.create_all(connection)
            VERSION.create(connection)
            connection.execute(VERSION.insert().values(version_num=to))
        else:
            migrate(connection, to)


def migrate(connection: Connection, to: str) -> None:
    # Alembic takes 10 MB for good, and most servers never have anything to migrate.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, to)
