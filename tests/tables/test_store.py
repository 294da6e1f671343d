"""The store, on both databases."""

import asyncio
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from tests.databases import another_writer, sql, stored_events
from worldsfair.tables.errors import Refusal
from worldsfair.tables.store import Conflict, Store, database, failures, formats, schema
from worldsfair.tables.store.database import engine_for, open_database

AWKWARD = {"text": "🐋 \x00 \\u0000 ' \" %s ? שלום"}


@pytest.fixture
def store(db):
    with closing(Store(db)) as opened:
        yield opened


@pytest.fixture
def run():
    with asyncio.Runner() as runner:

        async def awaited(call, *arguments):
            return await call(*arguments)

        yield lambda call, *arguments: runner.run(awaited(call, *arguments))


def test_a_table_comes_back_as_it_was_written(store, run):
    run(store.create, "a", AWKWARD, [])
    assert run(store.table, "a") == (AWKWARD, [])
    run(store.append, "a", 0, [{"n": 0}, AWKWARD])
    assert run(store.table, "a") == (AWKWARD, [{"n": 0}, AWKWARD])
    assert (run(store.events, "a", 1), run(store.events, "a", 2)) == ([AWKWARD], [])
    assert run(store.table, "b") is run(store.events, "b") is None
    assert run(store.lengths, ["a", "b"]) == {"a": 2}


def test_of_two_writers_one_gets_the_number_and_the_rest_of_the_commit_stands(store, db, run):
    tables = [f"table {n}" for n in range(60)]

    async def burst():
        await asyncio.gather(*(store.create(id, {}, []) for id in tables))
        writes = [store.append(id, 0, [{"by": "first"}]) for id in tables]
        writes.append(store.append(tables[-1], 0, [{"by": "second"}, {"by": "second"}]))
        return await asyncio.gather(*writes, return_exceptions=True)

    *firsts, second = run(burst)
    assert firsts == [None] * 60 and isinstance(second, Conflict)
    assert stored_events(db) == {id: [{"by": "first"}] for id in tables}


def test_a_deleted_table_leaves_nothing_and_takes_nothing(store, db, run):
    run(store.create, "a", {}, [{}])
    run(store.delete, "a")
    with pytest.raises(Conflict):
        run(store.append, "a", 1, [{}])
    assert (run(store.count, "tables"), stored_events(db)) == (0, {})


def test_pictures_and_decks_are_kept_once(store, run):
    for _ in range(2):
        run(store.decks.add_picture, "p", bytes(range(256)))
        run(store.decks.add, "d", "{}", ["p", "p"], "holder")
    assert (run(store.decks.picture, "p"), run(store.decks.get, "d")) == (bytes(range(256)), ("{}", True))
    assert (run(store.decks.known_pictures, ["p", "q"]), run(store.count, "pictures")) == ({"p"}, 1)


def test_a_table_that_has_moved_on_is_not_deleted_for_what_was_seen_of_it(store, db, run):
    run(store.create, "a", {}, [{}])
    (seen,) = run(store.activity)
    run(store.append, "a", 1, [{}])
    with pytest.raises(Conflict):
        run(store.delete, "a", seen.events)
    assert stored_events(db) == {"a": [{}, {}]}


@pytest.mark.parametrize(
    ("harm", "cause"),
    [
        ("DELETE FROM events WHERE number = 1", "event 1 is missing"),
        ("UPDATE events SET body = '{'", "unreadable"),
    ],
)
def test_damage_is_named(store, db, run, harm, cause):
    run(store.create, "a", {}, [{}] * 3)
    sql(db, harm)
    with pytest.raises(Refusal, match=cause):
        run(store.table, "a")


def test_a_database_that_hangs_is_not_waited_for(store, db, run, monkeypatch):
    run(store.create, "a", {}, [])
    engine = engine_for(db, create=False)
    with monkeypatch.context() as patch, engine.begin() as rival:
        patch.setattr(failures, "PATIENCE_SECONDS", 0.1)
        rival.exec_driver_sql("INSERT INTO events (table_id, number, body) VALUES ('a', 0, '{}')")
        with pytest.raises(Refusal, match="does not answer"):
            run(store.append, "a", 0, [{}])
    engine.dispose()
    run(store.append, "a", 1, [{}])


def test_a_commit_waits_for_the_disk(store, db, run):
    setting, wanted = ("SHOW synchronous_commit", "on") if "://" in db else ("PRAGMA synchronous", 2)
    if "://" in db:
        sql(db, f"ALTER DATABASE {db.rpartition('/')[2]} SET synchronous_commit = off")
    with closing(Store(db)) as anew:
        assert run(anew.run, lambda connection: connection.exec_driver_sql(setting).scalar()) == wanted


def test_the_migrations_lead_to_the_schema_that_a_new_database_gets(db):
    assert ScriptDirectory(str(formats.MIGRATIONS)).get_current_head() == formats.KNOWN[-1]
    engine = engine_for(db, create=True)
    with engine.begin() as connection:
        formats.migrate(connection, "head")
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []
        assert formats.format_of(connection) == formats.KNOWN[-1]
    engine.dispose()


def test_servers_that_start_together_set_up_one_database(db):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: open_database(db).dispose(), range(4)))
    assert sql(db, "SELECT * FROM alembic_version") == [(formats.KNOWN[-1],)]


@pytest.fixture
def half_set_up(tmp_path):
    """As the first of several servers leaves it, with its tables made and not yet in WAL mode."""
    file = str(tmp_path / "tables.db")
    Store(file).close()
    sql(file, "PRAGMA journal_mode = DELETE")
    return file


def test_a_server_that_starts_waits_for_another_that_is_writing(half_set_up):
    with another_writer(half_set_up):
        Store(half_set_up).close()
    assert sql(half_set_up, "PRAGMA journal_mode") == [("wal",)]


def test_a_server_that_starts_does_not_wait_for_ever(half_set_up, monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.05)
    with closing(sqlite3.connect(half_set_up)) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(ValueError, match="database is locked"):
            Store(half_set_up)


def test_a_newer_database_is_refused(db):
    Store(db).close()
    sql(db, "UPDATE alembic_version SET version_num = 'worldsfair_9999'")
    with pytest.raises(ValueError, match="newer worldsfair") as refused:
        Store(db)
    assert "opensesame" not in str(refused.value)
    assert sql(db, "SELECT * FROM alembic_version") == [("worldsfair_9999",)]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("CREATE TABLE alembic_version AS SELECT 'worldsfair_9999' AS version_num", "newer worldsfair"),
        ("CREATE TABLE recipes (name)", "another program"),
    ],
)
def test_a_file_that_is_refused_keeps_every_byte(tmp_path, content, cause):
    file = tmp_path / "theirs.db"
    with closing(sqlite3.connect(file)) as database:
        database.execute(content)
    before = file.read_bytes()
    with pytest.raises(ValueError, match=cause):
        Store(str(file))
    assert (file.read_bytes(), list(tmp_path.iterdir())) == (before, [file])
