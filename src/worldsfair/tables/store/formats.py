"""Which format a database is in, and how it gets to the latest."""

from pathlib import Path

from sqlalchemy import Connection, Engine, inspect, text

MIGRATIONS = Path(__file__).with_name("migrations")
KNOWN = [f"worldsfair_{script.name[:4]}" for script in sorted(MIGRATIONS.glob("versions/[0-9]*.py"))]
"""Oldest first."""
MIGRATION_LOCK = 1889_1897


def format_of(connection: Connection) -> str | None:
    """None for an empty database. Raises a ValueError for one that must be left alone."""
    names = inspect(connection).get_table_names()
    if not names:
        return None
    if "alembic_version" not in names:
        raise ValueError("it holds another program's data")
    found: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if found not in KNOWN:
        raise ValueError("it comes from a newer worldsfair, or from another program")
    return found


def upgrade(engine: Engine, to: str = KNOWN[-1]) -> None:
    """All or nothing, and one server at a time."""
    # Alembic takes 10 MB, and most starts have nothing to migrate.
    from alembic import command
    from alembic.config import Config

    with engine.connect().execution_options(exclusive=True) as connection, connection.begin():
        if engine.name == "postgresql":
            connection.execute(text(f"SELECT pg_advisory_xact_lock({MIGRATION_LOCK})"))
        format_of(connection)
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        command.upgrade(config, to)
