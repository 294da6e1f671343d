"""A look into a database of either kind that owes nothing to the store's own code."""

import json
import sqlite3
import threading
from contextlib import closing, contextmanager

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


@contextmanager
def another_writer(file, seconds=0.5):
    """Holds a SQLite file's write lock for a moment."""
    with closing(sqlite3.connect(file, check_same_thread=False)) as connection:
        connection.execute("BEGIN IMMEDIATE")
        (done := threading.Timer(seconds, connection.rollback)).start()
        try:
            yield
        finally:
            done.join()
