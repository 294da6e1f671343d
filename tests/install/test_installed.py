"""The package as a user gets it: outside the checkout, in an environment of its own."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.servers import Server, until

ROOT = Path(__file__).parents[2]

pytestmark = pytest.mark.long


def run(*command, **options):
    done = subprocess.run([*map(str, command)], capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def without_node(folder):
    """A PATH with everything on it but Node."""
    folder.mkdir()
    for directory in map(Path, os.environ["PATH"].split(os.pathsep)):
        for program in directory.iterdir() if directory.is_dir() else ():
            if program.name not in ("node", "npm", "npx") and not (folder / program.name).is_symlink():
                (folder / program.name).symlink_to(program)
    return os.environ | {"PATH": str(folder)}


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_both_games_are_served_with_their_pictures(tmp_path, source):
    bare, wanted = without_node(tmp_path / "bin"), f"git+{ROOT.as_uri()}"
    if source == "wheel":
        run("git", "clone", "--quiet", ROOT, tmp_path / "clone")
        run(sys.executable, "-m", "build", "--outdir", tmp_path / "dist", tmp_path / "clone")
        shutil.rmtree(tmp_path / "clone")
        (wanted,) = (tmp_path / "dist").glob("*.whl")
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    run(tmp_path / "venv/bin/pip", "install", "--quiet", "--no-compile", wanted, env=bare)

    with Server(tmp_path, command=[tmp_path / "venv/bin/worldsfair"], env={"PATH": bare["PATH"]}) as server:
        assets = re.findall(r'"(/assets/[^"]+)"', server.http.get("/").text)
        assert any(asset.endswith(".js") for asset in assets)
        cards = server.http.get("/api/games/paris/decks/standard").json()["cards"]
        assert len(cards) == 84
        for path in [*assets, *(card["picture"] for card in cards)]:
            assert server.http.get(path).status_code == 200
        tables = [server.table(game, ["bot:easy"] * 3) for game in ("bruxelles", "paris")]
        until(lambda: all(table.state()["result"] for table in tables), 120)
