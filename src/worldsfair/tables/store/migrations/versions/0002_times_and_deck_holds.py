"""When a table last changed, who holds a deck, and what needs a deck or a picture."""

import json
import time
from contextlib import suppress

import sqlalchemy as sa
from alembic import op

revision = "worldsfair_0002"
down_revision = "worldsfair_0001"

DAMAGE = (ValueError, LookupError, TypeError)


def upgrade() -> None:
    op.add_column("events", sa.Column("stored", sa.BigInteger))
    op.add_column("pictures", sa.Column("uploaded", sa.BigInteger))
    op.create_table(
        "deck_holds",
        sa.Column("deck_id", sa.String(64), sa.ForeignKey("decks.id"), primary_key=True),
        sa.Column("holder", sa.String(64), primary_key=True),
        sa.Column("since", sa.BigInteger, nullable=False),
    )
    deck_pictures = op.create_table(
        "deck_pictures",
        sa.Column("deck_id", sa.String(64), sa.ForeignKey("decks.id"), primary_key=True),
        sa.Column("picture_id", sa.String(64), sa.ForeignKey("pictures.id"), primary_key=True, index=True),
    )
    table_decks = op.create_table(
        "table_decks",
        sa.Column("table_id", sa.String(64), sa.ForeignKey("tables.id"), primary_key=True),
        sa.Column("deck_id", sa.String(64), sa.ForeignKey("decks.id"), nullable=False, index=True),
    )
    run, now = op.get_bind().execute, {"now": int(time.time())}
    # Nobody knows when these were last played, and a game under way must not be pruned for that.
    last = "SELECT table_id, max(number) FROM events GROUP BY table_id"
    run(sa.text(f"UPDATE events SET stored = :now WHERE (table_id, number) IN ({last})"), now)
    run(sa.text("INSERT INTO deck_holds SELECT id, 'operator', :now FROM decks"), now)

    # What is damaged stays so, for `verify` to name, and does not stop the upgrade.
    pictures = set(run(sa.text("SELECT id FROM pictures")).scalars())
    decks = set(run(sa.text("SELECT id FROM decks")).scalars())
    for id in decks:
        body = run(sa.text("SELECT body FROM decks WHERE id = :id"), {"id": id}).scalar_one()
        with suppress(*DAMAGE):
            if found := pictures & {card["picture"] for card in json.loads(body)["cards"]}:
                run(deck_pictures.insert(), [{"deck_id": id, "picture_id": picture} for picture in found])
    uses = []
    for id, setup in run(sa.text("SELECT id, setup FROM tables")):
        with suppress(*DAMAGE):
            if (deck := json.loads(setup)["deck"]["id"]) in decks:
                uses.append({"table_id": id, "deck_id": deck})
    op.bulk_insert(table_decks, uses)
