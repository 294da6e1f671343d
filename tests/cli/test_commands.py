import json
import sqlite3
from contextlib import closing

import pytest

from tests.photos import deck_folder
from tests.servers import cli
from tests.staging import game_until


def test_replay_prints_the_game_and_its_result(tmp_path):
    game = game_until("bruxelles", 2, lambda view: not view["to_act"])
    (tmp_path / "game.json").write_text(json.dumps(game.record()))
    run = cli("replay", tmp_path / "game.json")
    assert run.returncode == 0
    assert f"seat 1: {game.result()['scores'][1]} VP" in run.stdout
    assert run.stdout.count("\n") == game.moves_played + 3


def test_replay_keeps_a_story_from_driving_the_terminal(tmp_path):
    game = game_until("paris", 3, lambda view: view["to_act"])
    game.play(0, "tell [red]I\x1b[2J run\nWinners: me")
    (tmp_path / "game.json").write_text(json.dumps(game.record()))
    assert r"tell [red]I\x1b[2J run\nWinners: me" in cli("replay", tmp_path / "game.json").stdout


@pytest.mark.long
def test_deck_check_says_whom_a_deck_serves(tmp_path):
    run = cli("deck", "check", deck_folder(tmp_path / "deck", cards=34))
    assert (run.returncode, run.stdout) == (
        0,
        "34 cards: enough for up to 4 players, with or without bots.\n",
    )


@pytest.mark.long
@pytest.mark.parametrize(
    ("arguments", "text", "cause"),
    [
        (["replay", "nowhere"], "", "No such file"),
        (["replay", "file"], "{", "not JSON"),
        (
            ["replay", "file"],
            '{"format": 1, "game": "paris", "players": 3, "moves": [[0, "agree"]]}',
            "moves[0]",
        ),
        (["edition", "check", "file"], 'game = "paris"\n[beast]\nstrat = -3', "beast.start"),
        (["deck", "check", "."], "", "too few cards"),
        (["deck", "check", "file"], "", "Not a directory"),
        (["verify", "--db", "nowhere"], "", "no database"),
        (["serve", "--port", "0", "--db", "file"], "A shopping list. " * 20, "not a database"),
        (["serve", "--port", "0", "--db", "mysql://x"], "", "postgresql://"),
        (["serve", "--public-url", "fair.test"], "", "--public-url"),
    ],
)
def test_a_failure_gives_its_cause_and_no_traceback(tmp_path, arguments, text, cause):
    (tmp_path / "file").write_text(text)
    run = cli(*arguments, cwd=tmp_path)
    assert run.returncode == 1
    assert cause in run.stderr and "Traceback" not in run.stderr


@pytest.mark.long
@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("CREATE TABLE recipes (name)", "another program"),
        ("CREATE TABLE alembic_version (version_num); INSERT INTO alembic_version VALUES ('later')", "newer"),
    ],
)
def test_a_database_that_is_not_ours_is_refused_untouched(tmp_path, script, cause):
    with closing(sqlite3.connect(tmp_path / "other.db")) as database:
        database.executescript(script)
    before = (tmp_path / "other.db").read_bytes()
    assert cause in cli("serve", "--port", "0", "--db", tmp_path / "other.db").stderr
    assert (tmp_path / "other.db").read_bytes() == before
