"""Backups, from either database into either."""

import asyncio
import os
import shutil
import subprocess
import sys
import threading
import time
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import pytest

from tests.databases import another_writer, sql
from tests.photos import photo
from tests.servers import Server, cli, until
from worldsfair.tables.store import Store, copies, formats
from worldsfair.tables.store.copies import back_up, restore
from worldsfair.tables.store.database import engine_for

RELEASED = Path(__file__).parents[1] / "released/7d43b1f"
CONTENT = ("id, setup FROM tables", "* FROM events", "* FROM decks", "* FROM pictures")
CONTENT += ("* FROM deck_holds", "* FROM deck_pictures", "* FROM table_decks")


def content(db):
    return [sorted(sql(db, f"SELECT {part}")) for part in CONTENT]


@pytest.mark.long
def test_a_backup_taken_during_play_moves_to_the_other_database(db, postgres, tmp_path):
    other, file = tmp_path / "other.db" if "://" in db else postgres.new_database(), tmp_path / "backup.db"
    with Server(tmp_path, db=db) as server:
        picture = server.http.post("/api/games/paris/pictures", content=photo(1)).json()["picture"]
        cards = [{"picture": picture, "caption": "A kite."}] * 23
        deck = server.http.post("/api/games/paris/decks", json={"name": "Ours", "cards": cards}).json()
        quiet = server.table("paris", ["open"] * 3, deck=deck["id"], options={"first": 0})
        before, enough, made = quiet.state(1), threading.Event(), []

        def keep_busy():
            while not enough.is_set():
                made.append(server.table("bruxelles", ["open"] * 2))
                time.sleep(0.01)

        (busy := threading.Thread(target=keep_busy)).start()
        made_before = len(until(lambda: made))
        run = cli("backup", file, "--db", db)
        enough.set()
        busy.join()
        assert run.returncode == 0, run.stderr
    assert cli("restore", file, "--db", other).returncode == 0
    assert content(other) == content(file)
    assert made_before < len(content(other)[0]) <= len(made) + 1
    with Server(tmp_path, db=other) as quiet.server:
        assert quiet.state(1) == before
        assert quiet.server.http.get(deck["cards"][0]["picture"]).content.startswith(b"RIFF")
        assert quiet.play(0, "tell")["version"] == 2


@pytest.fixture
def backup(tmp_path):
    source, file = tmp_path / "source.db", tmp_path / "backups" / "monday.db"
    Store(str(source)).close()
    sql(source, "INSERT INTO tables VALUES ('a', '2026-01-01 12:00:00', '{}')")
    assert back_up(str(source), file) == 1
    assert (list(file.parent.iterdir()), file.stat().st_mode & 0o077) == ([file], 0)
    return file


def test_nothing_is_ever_overwritten(backup, db):
    before = backup.read_bytes()
    assert restore(backup, db) == 1
    with pytest.raises(ValueError, match="not empty"):
        restore(backup, db)
    with pytest.raises(ValueError, match="exists already"):
        back_up(db, backup)
    assert (backup.read_bytes(), list(backup.parent.iterdir())) == (before, [backup])


def test_a_restore_waits_for_another_writer(backup, tmp_path):
    target = str(tmp_path / "new.db")
    Store(target).close()
    with another_writer(target):
        assert restore(backup, target) == 1


def test_a_restore_that_fails_keeps_nothing(backup, db):
    sql(backup, "INSERT INTO events (table_id, number, body) VALUES ('no such table', 0, '{}')")
    with pytest.raises(ValueError, match="nothing was kept"):
        restore(backup, db)
    assert sql(db, "SELECT * FROM tables") == []


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: b"", "no worldsfair data"),
        (lambda data: b"Dear diary" * 99, "not a database"),
        (lambda data: data[: len(data) // 2], "malformed"),
    ],
)
def test_a_file_that_is_no_backup_is_named(backup, tmp_path, spoil, cause):
    backup.write_bytes(spoil(backup.read_bytes()))
    with pytest.raises(ValueError, match=cause):
        restore(backup, str(tmp_path / "new.db"))
    assert not (tmp_path / "new.db").exists()


@pytest.fixture
def first_format(db):
    """What the release stored, in a database of either kind that has not been upgraded."""
    engine, released = engine_for(db, create=True), engine_for(str(RELEASED / "backup.db"), False, True)
    formats.upgrade(engine, to=formats.KNOWN[0])
    with engine.begin() as writing, released.connect() as reading:
        copies._copy(reading, writing)
    engine.dispose()
    released.dispose()
    return db


@pytest.mark.long
def test_the_first_format_is_read_as_it_is_and_upgraded_whole(first_format, tmp_path):
    db, tables = first_format, len(sql(first_format, "SELECT id FROM tables"))
    assert back_up(db, tmp_path / "old.db") == tables > 3
    with copies.for_reading(db) as store:
        assert len(asyncio.run(store.activity())) == tables
    assert sql(db, "SELECT * FROM alembic_version") == [(formats.KNOWN[0],)]

    began = time.time() - 1
    with closing(Store(db)) as store:
        played = [table for table in asyncio.run(store.activity()) if table.events]
        (deck,) = asyncio.run(store.decks.standings())
        assert asyncio.run(store.decks.loose_pictures(datetime.now(UTC))) == []
    assert played and all(table.updated.timestamp() >= began for table in played)
    using = sql(db, f"SELECT id FROM tables WHERE setup LIKE '%{deck.deck}%'")
    assert deck.uploaded and sorted(deck.tables) == sorted(id for (id,) in using) != []

    back_up(db, tmp_path / "new.db")
    for name in ("old", "new"):
        assert restore(tmp_path / f"{name}.db", str(tmp_path / f"from-{name}.db")) == tables
        assert content(tmp_path / f"from-{name}.db")[-2:] == content(db)[-2:]


@pytest.mark.long
@pytest.mark.parametrize(
    ("name", "upgraded", "writable"),
    [
        ("backup.db", False, True),
        ("tables.db", False, False),
        ("backup.db", True, True),
        ("tables.db", True, False),
    ],
)
def test_verify_leaves_a_backup_as_it_is(name, upgraded, writable, tmp_path):
    file = Path(shutil.copy(RELEASED / name, tmp_path))
    if upgraded:
        Store(str(file)).close()
    before = file.read_bytes()
    if not writable:
        file.chmod(0o400)
        tmp_path.chmod(0o500)
    # Root writes to anything, unless it gives that right up.
    as_anyone = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    command = [*as_anyone, sys.executable, "-m", "worldsfair", "verify", "--db", file]
    run = subprocess.run(command, capture_output=True, text=True, timeout=120)
    tmp_path.chmod(0o700)
    assert "None is damaged" in run.stdout, run.stderr
    assert (file.read_bytes(), list(tmp_path.iterdir())) == (before, [file])
