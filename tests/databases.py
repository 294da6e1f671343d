"""A look into a database of either kind that owes nothing to the store's own code."""

import json
import sqlite3
from contextlib import closing

import psycopg


def sql(db, statement):
    connection = psycopg.connect(db) if "://" in str(db) else sqlite3.connect(db)
    with closing(connection), connection:
        cursor = connection.execute(statement)
        return cursor.fetchall() if cursor.description else None


def stored_events(db):
    """By table."""
    events = {}
    for table, body in sql(db, "SELECT table_id, body FROM events ORDER BY table_id, number"):
        events.setdefault(table, []).append(json.loads(body))
    return events
