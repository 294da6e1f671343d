"""Televisions that show a code."""

import sqlalchemy as sa
from alembic import op

revision = "worldsfair_0004"
down_revision = "worldsfair_0003"


def upgrade() -> None:
    op.create_table(
        "screens",
        sa.Column("code", sa.String(16), primary_key=True),
        sa.Column("secret_hash", sa.String(64), nullable=False, index=True),
        sa.Column("speaker", sa.Text),
        sa.Column("expires", sa.Double, nullable=False),
        sa.Column("table_id", sa.String(64)),
    )
