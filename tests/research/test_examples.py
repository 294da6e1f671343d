"""The examples, run as the docs say to run them."""

import ast
import json
import os
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import pytest

import worldsfair
from tests.research.peers import out_of_reach
from tests.servers import Server, cli, until
from worldsfair import client

ROOT = Path(__file__).parents[2]
EXAMPLES = ROOT / "examples"
HUNTER = "bargain_hunter:BargainHunter"


def python(*arguments):
    command = [sys.executable, "-B", *arguments]
    return subprocess.run(command, cwd=EXAMPLES, capture_output=True, text=True, timeout=300)


@pytest.fixture(scope="module")
def house(tmp_path_factory):
    folder = shutil.copytree(EXAMPLES, tmp_path_factory.mktemp("house") / "examples")
    editions = ["--edition", "editions/plain-houses.toml", "--edition", "editions/slow-beast.toml"]
    with Server(folder, "--bot", HUNTER, *editions) as server:
        yield server
    assert "Traceback" not in server.output


@pytest.mark.long
@pytest.mark.parametrize(
    ("module", "script", "saying"),
    [("pettingzoo", "pettingzoo_loop", "paris: player_2"), ("pyspiel", "openspiel_mcts", "Returns")],
)
def test_an_adapters_example_runs(module, script, saying):
    if out_of_reach(module):
        pytest.skip(f"{module} needs Python 3.14 or older, so its adapter is not tested.")
    run = python(f"{script}.py")
    assert saying in run.stdout, run.stderr


def test_the_bot_is_twenty_lines_and_the_docs_show_it_as_it_is():
    source = (EXAMPLES / "bargain_hunter.py").read_text()
    assert len(source.splitlines()) <= 20
    assert source in (ROOT / "docs" / "own-bots.md").read_text()


def test_the_bot_beats_random_in_the_arena_by_its_entry_point(tmp_path):
    installed = tmp_path / "hunter-1.0.dist-info"
    installed.mkdir()
    (installed / "METADATA").write_text("Metadata-Version: 2.1\nName: hunter\nVersion: 1.0\n")
    (installed / "entry_points.txt").write_text(f"[worldsfair.bots]\nhunter = {HUNTER}\n")
    shutil.copy(EXAMPLES / "bargain_hunter.py", tmp_path)
    arena = ["arena", "bruxelles", "hunter", "random", "--games=10", "--workers=1", "--format=json"]
    run = cli(*arena, "--save", tmp_path / "run", env=os.environ | {"PYTHONPATH": str(tmp_path)})
    best = json.loads(run.stdout)["standings"][0]
    assert (best["bot"], best["forfeits"]) == ("hunter", 0)


@pytest.mark.long
def test_a_remote_bot_plays_a_served_one_under_an_edition(house):
    link = client.create_table(house.url, "bruxelles", ["open", "bot:BargainHunter"], edition="plain-houses")
    run = python("remote_seat.py", link)
    assert run.returncode == 0, run.stderr
    record = house.http.get(f"/api/tables/{link.partition('/t/')[2].partition('#')[0]}/record").json()
    assert record["edition"]["tracks"]["architecture"] == [1, 2, 3, 4, 5]
    assert worldsfair.load(record).result() == ast.literal_eval(run.stdout)
    # It never answers otherwise, so one of ours has not stood in for it.
    assert not any(
        mover == 1 and move.startswith(("visit hall", "visit park")) for mover, move in record["moves"]
    )


@pytest.mark.long
def test_the_client_plays_paris_with_a_bot_that_waits(house):
    link = client.create_table(house.url, "paris", ["open", "bot:easy", "bot:easy"], edition="slow-beast")
    seat = client.join(link, "Ann")
    assert seat.state()["view"]["beast"] == -5
    assert "ending" in seat.play(worldsfair.make_bot("paris", "normal", seed=1), poll_seconds=0.02)


def test_the_client_chooses_again_after_a_teammate_made_its_move_first(house):
    link = client.create_table(house.url, "paris", ["bot:easy", "open", "open"], options={"first": 0})
    ann, bob = client.join(link, "Ann"), client.join(link, "Bob")
    for seat in (ann, bob):
        seat.move("tell", until(lambda seat=seat: (now := seat.state())["legal"] and now)["version"])

    class Forestalled:
        def choose(self, view, legal_moves):
            if view["marks"][0] == 1:
                return "fly"
            bob.move("mark 0 1", bob.state()["version"])
            return "mark 0 1"

    with pytest.raises(client.Refused, match="move a token"):
        ann.play(Forestalled(), poll_seconds=0.02)


def test_the_client_says_why_it_was_refused(house):
    link = client.create_table(house.url, "bruxelles", ["open", "open"], options={"first": 0})
    seat, _ = client.join(link, "Ann"), client.join(link, "Bob")
    again = client.join(f"{link.partition('#')[0]}#seat={seat.token}", "Ann")
    with pytest.raises(client.Refused) as refusal:
        again.move("fly", seat.state()["version"])
    assert refusal.value.code == "illegal" and seat.token not in repr(seat)
    with pytest.raises(client.Refused):
        client.join(link, "Cy")
    with pytest.raises(client.Refused):
        client.create_table(house.url, "bruxelles", ["open", f"bot:{HUNTER}"])
    with pytest.raises(ValueError, match="looks like"):
        client.join(house.url, "Cy")


def test_a_server_that_is_not_there_is_named():
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        with pytest.raises(ConnectionError, match="cannot be reached"):
            client.Seat(f"http://127.0.0.1:{deaf.getsockname()[1]}", "table", "token", patience=0).state()


@pytest.mark.parametrize(
    ("missing", "module", "name"),
    [
        ("pettingzoo", "pettingzoo", "pettingzoo"),
        ("pyspiel", "openspiel", "openspiel"),
        ("distributed", "arena.cluster", "cluster"),
    ],
)
def test_a_missing_extra_gives_the_command_that_installs_it(missing, module, name):
    run = python("-c", f"import sys; sys.modules['{missing}'] = None; import worldsfair.research.{module}")
    assert f'pip install "worldsfair[{name}]"' in run.stderr
