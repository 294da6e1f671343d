import json
from dataclasses import asdict
from pathlib import Path

import pytest

import worldsfair
from tests.core.playing import finished
from tests.servers import cli
from worldsfair.bruxelles import KIND
from worldsfair.bruxelles.edition import EDITIONS
from worldsfair.research import journal
from worldsfair.research.arena.plan import Plan
from worldsfair.research.arena.referee import referee

GAMES = Path(__file__).parents[1] / "games"
GAME = GAMES / "bruxelles-most-vp.json"


def test_analyse_draws_the_chances_and_names_the_mistakes():
    run = cli("analyse", GAME, "--seconds", "0.5")
    assert (run.returncode, run.stderr) == (0, "")
    for words in (
        "Chance of winning",
        "round 4",
        "100%",
        "Costliest moves of seat 0",
        "better",
        "The lesson",
    ):
        assert words in run.stdout


def test_analyse_takes_a_game_in_which_nobody_had_a_choice(tmp_path):
    cards = list(EDITIONS.standard.architects)
    game = finished(KIND.start(2, edition={"architects": {"prison_with_two": cards}}), seed=0)
    (tmp_path / "game.json").write_text(json.dumps(game.record()))
    run = cli("analyse", tmp_path / "game.json", "--seconds", "0.1")
    assert (run.returncode, run.stderr) == (0, "")
    assert "Nobody has had a choice" in run.stdout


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


def test_an_arenas_game_is_replayed_and_reviewed_up_to_its_forfeit(tmp_path):
    plan, file = Plan("bruxelles", ("random", "tests.research.rogues:Crasher"), 2), tmp_path / "run.jsonl"
    for line in ({"arena": asdict(plan)}, referee(plan, 0, lambda seat: None)._asdict()):
        journal.append(file, line)
    assert "Crasher lost 0. Choose one with --game." in cli("replay", file).stderr
    record = json.loads(cli("replay", file, "--game", "0", "--json").stdout)
    assert worldsfair.load(record).to_act() == [record["forfeit"]["seat"]] == [1]
    run = cli("analyse", file, "--game", "0", "--seconds", "0.1")
    assert "Forfeited by seat 1 (tests.research.rogues:Crasher) (crash). RuntimeError" in run.stdout
