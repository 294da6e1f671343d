import json
import os
import pty
import random
import select
import subprocess
import sys

import pytest

import worldsfair
from tests.servers import cli, until
from worldsfair.cli.terminal.parsing import continuations, meanings
from worldsfair.cli.terminal.saving import Seating
from worldsfair.cli.terminal.screen import Screen
from worldsfair.cli.terminal.session import Session

LEGAL = ["place a1 1/3 1", "place a1 2/4 2", "place a1 2/5 2", "place a1 2/4 4", "visit park 1/3 2/4", "pass"]
START = ["play", "bruxelles", "--players=2", "--seat=0", "--seed=1", "--level=easy", "--seconds=0.05"]


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))


def own_moves(file):
    return [move for mover, move in json.loads(file.read_text())["moves"] if mover == 0]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("PL A1 4", [3]),
        ("place a1 1", [0]),
        ("place a1 2", [1, 2]),
        ("v p 2/4, 1/3", [4]),
        ("pa", [5]),
        ("x", []),
    ],
)
def test_a_move_may_be_typed_loosely(typed, meant):
    assert meanings(typed, LEGAL) == [LEGAL[index] for index in meant]


def test_completion_goes_word_by_word():
    assert continuations("p", LEGAL) == ["place", "pass"]
    assert continuations("place a1 2", LEGAL) == ["place a1 2/4", "place a1 2/5"]
    assert continuations("pass ", LEGAL) == []


@pytest.mark.parametrize("players", [2, 4])
def test_a_whole_game_reads_in_80_columns(tmp_path, monkeypatch, capsys, players):
    rng = random.Random(players)

    def ask(screen, choices, note):
        for start in (
            start for verb in continuations("", choices) for start in continuations(f"{verb} ", choices)
        ):
            note(start)
        return rng.choice(
            [choice for choice in choices if choice not in ("quit", "hint", "save")] + ["", "?!"]
        )

    monkeypatch.setattr(Screen, "ask", ask)
    Session(
        worldsfair.new_game("bruxelles", players), Seating(1, "easy", 7), tmp_path / "game.json", None
    ).play()
    lines = capsys.readouterr().out.splitlines()
    scores = worldsfair.load(json.loads((tmp_path / "game.json").read_text())).result()["scores"]
    assert lines[-3].split() == ["Total", *map(str, scores)] and " won" in lines[-1]
    assert max(map(len, lines)) <= 80


def test_a_hint_is_played_by_its_number_and_the_game_resumes(tmp_path):
    run = cli(*START, input="place a1 9\nhint\n1\nquit\n")
    assert "(rule B11)" in run.stdout and "to win" in run.stdout
    [file] = (tmp_path / "data").rglob("*.json")
    [move] = own_moves(file)
    assert f"  1  {move}" in run.stdout
    run = cli("play", "bruxelles", "--resume", "last", input="save My Game.json\n")
    assert "easy bots" in run.stdout and own_moves(tmp_path / "My Game.json") == [move]


def test_undo_takes_back_a_turn_and_save_overwrites_nothing(tmp_path):
    (tmp_path / "taken").write_text("mine")
    run = cli(*START, "--save=game.json", input="visit hall 1/3\nundo\nsave taken\nsave no/where\n")
    assert own_moves(tmp_path / "game.json") == [] and "cannot be saved" in run.stdout
    assert "exists already" in cli(*START, "--save=taken", input="").stderr
    assert (tmp_path / "taken").read_text() == "mine"


def test_tab_completes_on_a_real_terminal(tmp_path):
    ours, theirs = pty.openpty()
    command = [sys.executable, "-m", "worldsfair", *START, "--save=game.json"]
    environment = os.environ | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
    process = subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, env=environment)
    shown = bytearray()

    def shows(text):
        while select.select([ours], [], [], 0)[0]:
            shown.extend(os.read(ours, 4096))
        return text in shown

    try:
        until(lambda: shows(b">"))
        shown.clear()
        os.write(ours, b"visit ex\t")
        until(lambda: shows(b"change"))
    finally:
        process.kill()
        process.wait()
        os.close(ours)
        os.close(theirs)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("paris", "browser"),
        ("bruxelles --seat 3", "from 0 to 2"),
        ("bruxelles --resume last", "No game is saved"),
    ],
)
def test_a_failure_gives_its_cause(arguments, cause):
    run = cli("play", *arguments.split(), input="")
    assert run.returncode == 1 and cause in run.stderr and "Traceback" not in run.stderr
