"""Players, groups, summaries of tables, alarms and push. Older tables join when a player claims a seat."""

import sqlalchemy as sa
from alembic import op

revision = "worldsfair_0003"
down_revision = "worldsfair_0002"

ID = sa.String(64)


def _key(name: str, *more: sa.ForeignKey, index: bool = False) -> sa.Column[str]:
    return sa.Column(name, ID, *more, primary_key=True, index=index)


def _goes_with(table: str) -> sa.ForeignKey:
    return sa.ForeignKey(f"{table}.id", ondelete="CASCADE")


def upgrade() -> None:
    op.create_table("server_keys", _key("name"), sa.Column("value", sa.Text, nullable=False))
    op.create_table(
        "players",
        _key("id"),
        sa.Column("key_hash", ID, nullable=False, unique=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("seen", sa.Double, nullable=False),
    )
    op.create_table(
        "spare_tokens",
        _key("token_hash"),
        sa.Column("player_id", ID, _goes_with("players"), nullable=False, index=True),
        sa.Column("stands_for", ID, nullable=False),
    )
    op.create_table(
        "groups",
        _key("id"),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("invite", ID, nullable=False),
        sa.Column("totals", sa.Text, nullable=False),
    )
    op.create_table(
        "members",
        _key("group_id", _goes_with("groups")),
        _key("player_id", _goes_with("players"), index=True),
        sa.Column("since", sa.Double, nullable=False),
    )
    op.create_table(
        "summaries",
        _key("table_id"),
        sa.Column("group_id", ID),
        sa.Column("events", sa.Integer, nullable=False),
        sa.Column("over", sa.Boolean, nullable=False),
        sa.Column("counted", sa.Boolean, nullable=False),
        sa.Column("deleted", sa.Boolean, nullable=False),
        sa.Column("created", sa.Double, nullable=False),
        sa.Column("updated", sa.Double, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
        sa.Index("ix_summaries_group", "group_id", "over", "created"),
    )
    op.create_table(
        "player_tables",
        _key("player_id", _goes_with("players")),
        _key("table_id", index=True),
        sa.Column("seat", sa.Integer),
        sa.Column("your_turn", sa.Boolean, nullable=False),
        sa.Column("created", sa.Double, nullable=False),
        sa.Column("outcome", sa.Text),
        sa.Index("ix_player_tables_newest", "player_id", "created"),
    )
    op.create_table(
        "alarms",
        _key("table_id", _goes_with("tables")),
        sa.Column("events", sa.Integer, nullable=False),
        sa.Column("due", sa.Double, nullable=False, index=True),
        sa.Column("grace", sa.Integer, nullable=False),
    )
    op.create_table(
        "subscriptions",
        _key("id"),
        sa.Column("player_id", ID, _goes_with("players"), nullable=False, index=True),
        sa.Column("since", sa.Double, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
    )
    op.create_table(
        "outbox",
        _key("table_id", _goes_with("tables")),
        _key("subscription_id", _goes_with("subscriptions"), index=True),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("due", sa.Double, nullable=False, index=True),
        sa.Column("tries", sa.Integer, nullable=False),
    )
    op.create_table(
        "puzzle_results",
        _key("player_id", _goes_with("players")),
        _key("game"),
        _key("day"),
        sa.Column("outcome", sa.String(16), nullable=False),
    )
