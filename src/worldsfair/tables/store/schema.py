"""Today's schema. A change here needs a migration."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    DateTime,
    Double,
    ForeignKey,
    Index,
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

# From here on, times are in Unix time, and a `body` is JSON.

# The server's own: the key that signs push notices, and its cookie's name.
server_keys = Table(
    "server_keys",
    metadata,
    Column("name", String(64), primary_key=True),
    Column("value", Text, nullable=False),
)

players = Table(
    "players",
    metadata,
    Column("id", String(64), primary_key=True),
    Column("key_hash", String(64), nullable=False, unique=True),
    Column("name", Text, nullable=False),
    Column("seen", Double, nullable=False),
)

# A seat's own token is not stored, so one who comes with a key is given another for a link to the seat.
spare_tokens = Table(
    "spare_tokens",
    metadata,
    Column("token_hash", String(64), primary_key=True),
    Column("player_id", String(64), ForeignKey("players.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("stands_for", String(64), nullable=False),
)

groups = Table(
    "groups",
    metadata,
    Column("id", String(64), primary_key=True),
    Column("name", Text, nullable=False),
    Column("invite", String(64), nullable=False),
    Column("totals", Text, nullable=False),
)

# The member of the longest standing is the organiser.
members = Table(
    "members",
    metadata,
    Column("group_id", String(64), ForeignKey("groups.id", ondelete="CASCADE"), primary_key=True),
    Column(
        "player_id", String(64), ForeignKey("players.id", ondelete="CASCADE"), primary_key=True, index=True
    ),
    Column("since", Double, nullable=False),
)

# For each table with a player, a group or a clock. That of a group's result outlasts its table.
summaries = Table(
    "summaries",
    metadata,
    Column("table_id", String(64), primary_key=True),
    Column("group_id", String(64)),
    Column("events", Integer, nullable=False),
    Column("over", Boolean, nullable=False),
    Column("counted", Boolean, nullable=False),
    Column("deleted", Boolean, nullable=False),
    Column("created", Double, nullable=False),
    Column("updated", Double, nullable=False),
    Column("body", Text, nullable=False),
    Index("ix_summaries_group", "group_id", "over", "created"),
)

# `seat` is null once the seat, or the table, is gone. The outcome stays.
player_tables = Table(
    "player_tables",
    metadata,
    Column("player_id", String(64), ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("table_id", String(64), primary_key=True, index=True),
    Column("seat", Integer),
    Column("your_turn", Boolean, nullable=False),
    Column("created", Double, nullable=False),
    Column("outcome", Text),
    Index("ix_player_tables_newest", "player_id", "created"),
)

# When a table must be opened though nobody asks: its clock runs out, or a crash left work undone.
alarms = Table(
    "alarms",
    metadata,
    Column("table_id", String(64), ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("events", Integer, nullable=False),
    Column("due", Double, nullable=False, index=True),
    Column("grace", Integer, nullable=False),
)

subscriptions = Table(
    "subscriptions",
    metadata,
    Column("id", String(64), primary_key=True),
    Column("player_id", String(64), ForeignKey("players.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("since", Double, nullable=False),
    Column("body", Text, nullable=False),
)

puzzle_results = Table(
    "puzzle_results",
    metadata,
    Column("player_id", String(64), ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("game", String(64), primary_key=True),
    Column("day", String(64), primary_key=True),
    Column("outcome", String(16), nullable=False),
)

# Push notices that are yet to be sent.
outbox = Table(
    "outbox",
    metadata,
    Column("table_id", String(64), ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column(
        "subscription_id",
        String(64),
        ForeignKey("subscriptions.id", ondelete="CASCADE"),
        primary_key=True,
        index=True,
    ),
    Column("seat", Integer, nullable=False),
    Column("due", Double, nullable=False, index=True),
    Column("tries", Integer, nullable=False),
)
