"""Backups, from either database into either."""

import threading
import time

import pytest

from tests.databases import another_writer, sql
from tests.photos import photo
from tests.servers import Server, cli, until
from worldsfair.tables.store import Store
from worldsfair.tables.store.copies import back_up, restore

CONTENT = ("id, setup FROM tables", "* FROM events", "* FROM decks", "* FROM pictures")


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
    sql(backup, "INSERT INTO events VALUES ('no such table', 0, '{}')")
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
