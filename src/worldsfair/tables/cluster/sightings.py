"""Who was seen at which server, and how long ago by the database's clock. For PostgreSQL only."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, text

FORGET_AFTER_SECONDS = 3600

NOW = "extract(epoch FROM clock_timestamp())::float8"
REPORT = text(f"""
    INSERT INTO presence (table_id, seat, server, online, seen)
    SELECT table_id, seat, :server, online, {NOW} - age
    FROM unnest(
        CAST(:tables AS text[]), CAST(:seats AS int[]), CAST(:online AS bool[]), CAST(:ages AS float8[])
    ) AS sighting (table_id, seat, online, age)
    ON CONFLICT (table_id, seat, server) DO UPDATE SET online = excluded.online, seen = excluded.seen
""")
READ = text(f"""
    SELECT table_id, seat, online, {NOW} - seen FROM presence
    WHERE table_id = ANY(CAST(:tables AS text[])) AND server <> :server
""")
FORGET = text(f"DELETE FROM presence WHERE seen < {NOW} - {FORGET_AFTER_SECONDS}")


class Sighting(NamedTuple):
    table: str
    seat: int
    online: bool
    age: float


def report(connection: Connection, server: str, sightings: Sequence[Sighting]) -> None:
    columns = map(list, zip(*sightings, strict=True))
    values = dict(zip(("tables", "seats", "online", "ages"), columns, strict=True))
    connection.execute(REPORT, {"server": server, **values})


def read(connection: Connection, server: str, tables: Sequence[str]) -> list[Sighting]:
    """Those of every other server."""
    return [Sighting(*row) for row in connection.execute(READ, {"server": server, "tables": list(tables)})]
