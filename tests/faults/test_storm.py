"""The short forms. docs/scaling.md has the commands for the long ones."""

import subprocess
import sys

import pytest

from tests.faults.storm import storm
from tests.postgres import Postgres
from tests.servers import ORPHAN


def test_only_the_traceback_of_a_half_started_worker_is_excused():
    def said(program):
        command = [sys.executable, "-c", program, "--multiprocessing-fork"]
        return subprocess.run(command, input="", capture_output=True, text=True).stderr

    orphan = said("from multiprocessing.spawn import spawn_main; spawn_main(pipe_handle=0)")
    other = said("import pickle; pickle.loads(b'')")
    assert "EOFError" in orphan and "EOFError" in other
    assert ORPHAN.sub("", other + orphan + other) == other + other


@pytest.mark.long
def test_a_few_kills_lose_nothing(tmp_path):
    tally = storm(tmp_path, kills=2, seed=1, tables=3)
    assert tally["games of paris"] and tally["games of bruxelles"] and tally["dropped"]


@pytest.mark.long
def test_many_kills_lose_nothing(tmp_path):
    assert storm(tmp_path, kills=25, seed=2)["workers killed"]


@pytest.mark.long
def test_nothing_is_lost_with_either_of_two_servers_or_with_their_database(tmp_path):
    with Postgres() as postgres:
        tally = storm(tmp_path, kills=9, seed=3, postgres=postgres)
    assert (tally["servers killed"], tally["databases killed"]) == (6, 3)
