import json
from pathlib import Path

import pytest

from tests.servers import cli

GAMES = Path(__file__).parents[1] / "games"
GAME = GAMES / "bruxelles-most-vp.json"


def test_analyse_draws_the_chances_and_names_the_mistakes():
    run = cli("analyse", GAME, "--seconds", "0.5")
    assert (run.returncode, run.stderr) == (0, "")
    for words in ("Chance of winning", "round 4", "100%", "Costliest moves of seat 0", "better"):
        assert words in run.stdout


def test_analyse_gives_json():
    assert set(json.loads(cli("analyse", GAME, "--seconds", "0.1", "--json").stdout)) == {"curve", "mistakes"}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([GAMES / "paris-caught.json"], "has no coach"),
        ([GAME, "--seconds", "0"], "above 0"),
        (["no"], "No such"),
    ],
)
def test_analyse_says_why_it_cannot(arguments, cause):
    run = cli("analyse", *arguments)
    assert run.returncode == 1
    assert cause in run.stderr
    assert "Traceback" not in run.stderr
