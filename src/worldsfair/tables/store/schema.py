"""Today's schema. A change here needs a migration."""

from sqlalchemy import (
    Boolean,
    Column,
    DateTime,
    Double,
    ForeignKey,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    Text,
)

metadata = MetaData()

tables = Table(
    "tables",
    metadata,
    Column("id", String(64), primary_key=True),
    Column("created", DateTime(timezone=True), nullable=False),
    Column("setup", Text, nullable=False),
)

# The key is what orders a table's events: of two writers, only one can take the next number.
events = Table(
    "events",
    metadata,
    Column("table_id", String(64), ForeignKey("tables.id"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("body", Text, nullable=False),
    sqlite_with_rowid=False,
)

decks = Table(
    "decks",
    metadata,
    Column("id", String(64), primary_key=True),
    Column("body", Text, nullable=False),
)

pictures = Table(
    "pictures",
    metadata,
    Column("id", String(64), primary_key=True),
    Column("data", LargeBinary, nullable=False),
)

# Who is connected to which server. It is worth nothing after a minute, so backups leave it out.
presence = Table(
    "presence",
    metadata,
    Column("table_id", String(64), primary_key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("server", String(64), primary_key=True),
    Column("online", Boolean, nullable=False),
    Column("seen", Double, nullable=False),
)
