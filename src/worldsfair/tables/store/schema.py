"""Today's schema. A change here needs a migration."""

from sqlalchemy import (
    BigInteger,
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
    # In Unix time. The last event's is when its table last changed, which costs a move no second write.
    Column("stored", BigInteger),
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
    Column("uploaded", BigInteger),
)

# Who wants a deck kept: each upload of it, by the hash of its secret, or the operator.
# A deck without a hold has been removed, and stays only while a table needs it.
deck_holds = Table(
    "deck_holds",
    metadata,
    Column("deck_id", String(64), ForeignKey("decks.id"), primary_key=True),
    Column("holder", String(64), primary_key=True),
    Column("since", BigInteger, nullable=False),
)

# These two repeat what a deck's body and a table's setup say, so that the keys keep what is needed.
deck_pictures = Table(
    "deck_pictures",
    metadata,
    Column("deck_id", String(64), ForeignKey("decks.id"), primary_key=True),
    Column("picture_id", String(64), ForeignKey("pictures.id"), primary_key=True, index=True),
)

table_decks = Table(
    "table_decks",
    metadata,
    Column("table_id", String(64), ForeignKey("tables.id"), primary_key=True),
    Column("deck_id", String(64), ForeignKey("decks.id"), nullable=False, index=True),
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

# Televisions that show a code, and the table that each has been given. Backups leave these out too.
screens = Table(
    "screens",
    metadata,
    Column("code", String(16), primary_key=True),
    Column("secret_hash", String(64), nullable=False, index=True),
    Column("speaker", Text),
    Column("expires", Double, nullable=False),
    Column("table_id", String(64)),
)
