import os
import subprocess
import sys

import pytest

import worldsfair

HEAVY = "fastapi starlette uvicorn pydantic sqlalchemy alembic sqlite3 psycopg numpy tokenizers"


def test_importing_and_playing_load_no_web_framework_database_or_model():
    script = (
        "import random, sys, worldsfair\n"
        "for name in ('bruxelles', 'paris'): worldsfair.new_game(name, 3).resolve_chance(random.Random(0))\n"
        "print(*sys.modules)"
    )
    # Coverage would load sqlite3 into the script's process.
    env = {name: value for name, value in os.environ.items() if not name.startswith("COVERAGE_")}
    loaded = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True, env=env
    )
    assert "worldsfair.paris" in loaded.stdout.split()
    assert not {*HEAVY.split(), "huggingface_hub"} & set(loaded.stdout.split())


@pytest.mark.parametrize(
    ("arguments", "saying"),
    [
        (("chess", 2), "no game 'chess'"),
        ((["paris"], 3), "no game"),
        (("bruxelles", 1), "from 2 to 4"),
        (("bruxelles", 5), "from 2 to 4"),
        (("paris", 2), "from 3 to 6"),
        (("paris", 7), "from 3 to 6"),
        (("paris", "3"), "whole number"),
        (("paris", 3.0), "whole number"),
        (("paris", 3, [0]), "options must"),
        (("paris", 3, {"first": 3}), "options.first"),
        (("paris", 3, {"first": True}), "options.first"),
        (("bruxelles", 3, {"first": -1}), "options.first"),
        (("bruxelles", 3, {"hard": True}), "no option 'hard'"),
        (("paris", 3, {"frist": 0}), "did you mean 'first'"),
        (("paris", 3, {"hard": 1}), "options.hard"),
        (("paris", 3, {"cards": "84"}), "options.cards"),
        (("paris", 3, {"cards": 10**9}), "options.cards"),
        (("paris", 3, None, 7), "path of a file"),
        (("paris", 3, None, "no-such-edition.toml"), "no-such-edition.toml"),
    ],
)
def test_a_bad_argument_to_new_game(arguments, saying):
    with pytest.raises(ValueError, match=saying):
        worldsfair.new_game(*arguments)


@pytest.mark.parametrize(
    ("changes", "saying"),
    [
        ({"name": "chess"}, "no game"),
        ({"level": "expert"}, "no level"),
        ({"seed": "7"}, "seed"),
        ({"seconds": 0}, "seconds"),
        ({"seconds": float("nan")}, "seconds"),
        ({"deck": "photos"}, "not played with a deck"),
        ({"name": "paris", "deck": "no-such-deck"}, "no-such-deck"),
        ({"name": "paris", "deck": 7}, "path of a folder"),
    ],
)
def test_a_bad_argument_to_make_bot(changes, saying):
    with pytest.raises(ValueError, match=saying):
        worldsfair.make_bot(**{"name": "bruxelles", "level": "easy"} | changes)
