"""Writes what derives from a table's events: its summary, its players' rows, its result and its alarm.

An event sets the alarm in its own transaction, and the summary that follows it sets it again. So a crash
between the two only makes the summary late.
"""

import time

import orjson
from sqlalchemy import Connection, literal, select, true

from worldsfair.tables.players import standings
from worldsfair.tables.players.outcome import Outcome
from worldsfair.tables.players.summary import Snapshot
from worldsfair.tables.store import schema
from worldsfair.tables.store.sql import json_text, upsert

UNFINISHED_SECONDS = 5

_alarms, _summaries, _rows = schema.alarms.c, schema.summaries.c, schema.player_tables.c
_outbox, _subscriptions, _groups = schema.outbox.c, schema.subscriptions.c, schema.groups.c


def owe(table: str, events: int, connection: Connection) -> None:
    _set_alarm(connection, table, events, time.time() + UNFINISHED_SECONDS, 0)


def save(snapshot: Snapshot, connection: Connection) -> None:
    """Does nothing if a later one has been saved. A Conflict means that the table is gone."""
    table, now = snapshot.table, time.time()
    _set_alarm(connection, table, snapshot.events, *(snapshot.alarm or (now, 0)))
    if not snapshot.alarm:
        connection.execute(
            schema.alarms.delete().where(_alarms.table_id == table, _alarms.events <= snapshot.events)
        )
    latest = {
        "events": snapshot.events,
        "over": snapshot.summary["status"] in ("finished", "abandoned"),
        "updated": now,
        "body": json_text(snapshot.summary),
    }
    first = {
        "table_id": table,
        "group_id": snapshot.group,
        "counted": False,
        "deleted": False,
        "created": now,
    }
    saved = connection.execute(
        upsert(connection, schema.summaries)
        .values(first | latest)
        .on_conflict_do_update(
            index_elements=["table_id"], set_=latest, where=_summaries.events <= snapshot.events
        )
        .returning(_summaries.counted, _summaries.created)
    ).first()
    if saved is None:
        return
    entrants = [one["player"] for one in snapshot.outcome["entrants"]] if snapshot.outcome else []
    ids = {*snapshot.seats, *filter(None, entrants)}
    existing = set(connection.scalars(select(schema.players.c.id).where(schema.players.c.id.in_(ids))))
    _save_players(connection, snapshot, existing, set(filter(None, entrants)), saved.created)
    if snapshot.group and snapshot.outcome and not saved.counted:
        _count(connection, snapshot.group, snapshot.outcome, existing)
        connection.execute(schema.summaries.update().where(_summaries.table_id == table).values(counted=True))


def after_deleting(table: str, connection: Connection) -> None:
    """Only results stay."""
    summary, rows = _summaries.table_id == table, _rows.table_id == table
    connection.execute(schema.summaries.delete().where(summary, ~_summaries.counted))
    connection.execute(schema.summaries.update().where(summary).values(deleted=True, over=True))
    connection.execute(schema.player_tables.delete().where(rows, _rows.outcome.is_(None)))
    connection.execute(schema.player_tables.update().where(rows).values(seat=None, your_turn=False))


def _set_alarm(connection: Connection, table: str, events: int, due: float, grace: int) -> None:
    values = {"events": events, "due": due, "grace": grace}
    connection.execute(
        upsert(connection, schema.alarms)
        .values(table_id=table, **values)
        .on_conflict_do_update(index_elements=["table_id"], set_=values, where=_alarms.events <= events)
    )


def _save_players(
    connection: Connection, snapshot: Snapshot, existing: set[str], entrants: set[str], created: float
) -> None:
    table = snapshot.table
    query = select(_rows.player_id, _rows.seat, _rows.your_turn, _rows.outcome).where(_rows.table_id == table)
    before = {player: tuple(rest) for player, *rest in connection.execute(query)}
    for player in sorted(existing | before.keys()):
        _, was_their_turn, outcome = old = before.get(player, (None, False, None))
        seat = snapshot.seats.get(player)
        their_turn = seat is not None and snapshot.summary["seats"][seat]["awaited"]
        outcome = json_text(snapshot.outcome) if player in entrants else outcome
        if (seat, their_turn, outcome) != old:
            values = {"seat": seat, "your_turn": their_turn, "outcome": outcome}
            connection.execute(
                upsert(connection, schema.player_tables)
                .values(player_id=player, table_id=table, created=created, **values)
                .on_conflict_do_update(index_elements=["player_id", "table_id"], set_=values)
            )
        if their_turn != was_their_turn:
            _post_notices(connection, table, player, seat if their_turn else None)


def _post_notices(connection: Connection, table: str, player: str, seat: int | None) -> None:
    """One for each of the player's devices as their turn begins. What is unsent as it ends is dropped."""
    theirs = select(_subscriptions.id).where(_subscriptions.player_id == player)
    connection.execute(
        schema.outbox.delete().where(_outbox.table_id == table, _outbox.subscription_id.in_(theirs))
    )
    if seat is not None:
        notices = theirs.add_columns(*map(literal, (table, seat, time.time(), 0))).where(true())
        columns = ["subscription_id", "table_id", "seat", "due", "tries"]
        connection.execute(schema.outbox.insert().from_select(columns, notices))


def _count(connection: Connection, group: str, outcome: Outcome, existing: set[str]) -> None:
    if text := connection.scalar(select(_groups.totals).where(_groups.id == group).with_for_update()):
        standings.add(totals := orjson.loads(text), outcome, existing)
        connection.execute(schema.groups.update().where(_groups.id == group).values(totals=json_text(totals)))
