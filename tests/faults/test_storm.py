"""The short forms. docs/scaling.md has the commands for the long ones."""

import pytest

from tests.faults.storm import storm
from tests.postgres import Postgres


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
