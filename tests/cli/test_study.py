"""`arena`, `report` and `edition`."""

import csv
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from tests.servers import cli, until

ROOT = Path(__file__).parents[2]


@pytest.fixture(autouse=True)
def in_a_folder_with_bots(tmp_path, monkeypatch):
    shutil.copy(ROOT / "tests" / "research" / "rogues.py", tmp_path)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("WORLDSFAIR_MODEL", "off")


def test_the_arena_names_a_forfeit_and_keeps_its_csv_clean():
    run = cli(
        "arena", "bruxelles", "rogues:Lucky", "rogues:Crasher", "--games=2", "--workers=1", "--format=csv"
    )
    rows = list(csv.DictReader(run.stdout.splitlines()))
    assert [(row["bot"], row["forfeits"]) for row in rows] == [("rogues:Lucky", "0"), ("rogues:Crasher", "2")]
    assert "rogues:Crasher forfeits game 1 (crash)" in run.stderr and r"\x1b[2J[bold]oops" in run.stderr


@pytest.mark.long
@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_an_interrupted_run_leaves_no_worker_and_resumes(tmp_path, how):
    arena = ["arena", "bruxelles", "rogues:Gated", "random", "--games=4", "--workers=1"]
    gate = tmp_path / "gate"
    gate.touch()
    with subprocess.Popen(
        [sys.executable, "-m", "worldsfair", *arena],
        stderr=subprocess.PIPE,
        start_new_session=True,
        env=os.environ | {"TMPDIR": str(tmp_path)},
        # A test run that was started in the background would hand on its deafness to Ctrl+C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        worker = psutil.Process(int(until(gate.read_text)))
        until(lambda: next(tmp_path.rglob("*.jsonl")).read_text().count("\n") == 2)
        os.killpg(process.pid, how)  # As a terminal does.
        assert b"Traceback" not in process.stderr.read()
    until(lambda: has_ended(worker))
    gate.unlink()
    resumed = cli(*arena)
    assert "Resuming after 1 of 4 games" in resumed.stderr and not list(tmp_path.rglob("*.jsonl"))
    assert "95% interval" in resumed.stdout and resumed.stdout == cli(*arena).stdout


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.long
def test_a_report_plays_its_games_or_reads_saved_ones(tmp_path):
    edition = ROOT / "examples" / "editions" / "plain-houses.toml"
    cli(
        "report", "bruxelles", "--edition", edition, "--bot=random", "--players=2", "--games=2", "--workers=1"
    )
    assert "plain-houses edition: 2 games" in (tmp_path / "report.html").read_text()
    cli("arena", "paris", "random", "--option", "hard=True", "--games=3", "--workers=1", "--save=run.jsonl")
    cli("report", "run.jsonl", "--out=paris.html")
    assert "3 hard games" in (tmp_path / "paris.html").read_text()


def test_the_standard_edition_as_shown_is_sound_and_a_change_is_listed(tmp_path):
    shown = cli("edition", "show", "paris").stdout
    (tmp_path / "box.toml").write_text(shown.replace("start = -4", "start = -6"))
    assert cli("edition", "check", "box.toml").stdout.splitlines()[1:] == [
        "  beast.start = -6  (standard: -4)"
    ]


@pytest.mark.long
@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("arena bruxelles easy rogues:Nobody --games 1 --save new", "Nobody"),
        ("arena bruxelles easy --players 5", "from 2 to 4"),
        ("arena paris easy --option hrad=true", "did you mean 'hard'"),
        ("arena bruxelles easy --save rogues.py", "other than this match"),
        ("arena bruxelles easy --seconds 90", "timeout must be above 90"),
        ("report rogues.py", "arena --save"),
        ("report bruxelles --out nowhere/page.html", "no folder"),
    ],
)
def test_a_failure_gives_its_cause_and_changes_nothing(tmp_path, command, cause):
    run = cli(*command.split())
    assert run.returncode == 1 and cause in run.stderr and "Traceback" not in run.stderr
    assert not (tmp_path / "new").exists()
    assert (tmp_path / "rogues.py").read_text() == (ROOT / "tests" / "research" / "rogues.py").read_text()
