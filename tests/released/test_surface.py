"""A program written against a release keeps working. If this fails, mend the code, never the JSON."""

import json
import os
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

from tests.released import surface
from tests.servers import cli
from worldsfair.server.settings import read_settings

RELEASED = json.loads((Path(__file__).with_name("7d43b1f") / "surface.json").read_text())
POSITIONAL = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")
# These are read where they are used, and any text is a good value for them.
FREE_TEXT = {"DB", "PUBLIC_URL", "MODEL", "CLIENT", "METRICS_TOKEN", "TRUSTED_PROXIES"}


def assert_takes_every_old_call(old, new, name):
    before = [one for one in old if one[1] in POSITIONAL]
    assert [one[:2] for one in new[: len(before)]] == [one[:2] for one in before], name
    optional = {one[0]: one[2] or one[1].startswith("VAR_") for one in new}
    for parameter, _, had_default in old:
        assert optional.pop(parameter) or not had_default, (name, parameter)
    assert all(optional.values()), name


def assert_keeps_members(old, new, name):
    assert old.keys() <= new.keys(), name
    for member, call in old.items():
        if call is not None:
            assert_takes_every_old_call(call, new[member], f"{name}.{member}")


def test_every_name_is_there_and_takes_the_calls_that_it_took():
    pytest.importorskip("pettingzoo")
    now = surface.names()
    for name, was in RELEASED["names"].items():
        if "value" in was:
            assert now[name] == was
        else:
            assert_takes_every_old_call(was["call"], now[name]["call"], name)
            assert_keeps_members(was["members"], now[name]["members"], name)


def test_what_the_calls_give_keeps_its_members():
    now = surface.objects()
    for name, was in RELEASED["objects"].items():
        assert_keeps_members(was, now[name], name)


def test_every_command_keeps_its_flags_and_needs_no_more():
    now = surface.commands()
    for name, was in RELEASED["commands"].items():
        assert set(was["flags"]) <= set(now[name]["flags"]), name
        assert now[name]["arguments"] >= was["arguments"] and now[name]["needs"] <= was["needs"], name


def test_every_route_takes_and_gives_what_it_did(server):
    now = surface.routes(server)
    for name, was in RELEASED["routes"].items():
        route = now[name]
        assert set(was["query"]) <= set(route["query"]) and was["body"].keys() <= route["body"].keys(), name
        needed = {field for field, must in route["body"].items() if must and field.count(".") == 1}
        assert needed <= {field for field, must in was["body"].items() if must}, name
        for status, fields in was["answers"].items():
            assert set(fields) <= set(route["answers"][status]), (name, status)


def test_the_routes_outside_the_document_answer(server):
    table = server.table("bruxelles", ["open", "open"])
    for page in ("/", f"/t/{table.id}", f"/t/{table.id}/replay", "/replay", "/learn/paris"):
        assert "<html" in server.http.get(page).text
    assert set(RELEASED["metrics"]) <= set(surface.metrics(server))
    with table.live(0) as program, table.live(1, page=True) as page:
        first = program.next()
        assert first["type"] == "state" and first["view"]["seat"] == 0 and page.next()["view"]["seat"] == 1
        mover = (program, page)[first["view"]["to_act"][0]]
        mover.send(id="1", version=first["version"], move="pass")
        assert mover.next("ack") == {"type": "ack", "id": "1"}
        assert table.state()["version"] == first["version"] + 1
        program.send(type="ping")
        assert program.next("pong") == {"type": "pong"}


def test_every_setting_is_still_documented_and_read(tmp_path):
    assert set(RELEASED["settings"]) <= set(surface.settings())
    for name in RELEASED["settings"]:
        if name.removeprefix("WORLDSFAIR_") not in FREE_TEXT:
            with pytest.MonkeyPatch.context() as patch, pytest.raises(ValueError, match=name):
                patch.setenv(name, "nonsense")
                read_settings()
    answer = cli("serve", "--db", tmp_path / "t.db", env=os.environ | {"WORLDSFAIR_MAX_MOVES": "nonsense"})
    assert answer.returncode == 1 and "WORLDSFAIR_MAX_MOVES" in answer.stderr


@pytest.mark.parametrize("module", ["", ".bruxelles.kernel.build", ".paris.deck.sheet"])
def test_each_module_that_runs_as_a_command_is_there(module):
    spec = find_spec(f"worldsfair{module or '.__main__'}")
    assert not module or '__name__ == "__main__"' in Path(spec.origin).read_text(encoding="utf-8")


def test_openspiel_finds_the_game_by_its_name():
    pyspiel = pytest.importorskip("pyspiel")
    import worldsfair.research.openspiel  # noqa: F401

    assert pyspiel.load_game("python_bruxelles_1897", {"players": 3}).num_players() == 3


def test_a_bot_is_found_by_its_entry_point(tmp_path):
    (tmp_path / "passer.py").write_text("class Passer:\n  def choose(self, view, legal): return legal[-1]\n")
    (info := tmp_path / "passer-1.dist-info").mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: passer\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[worldsfair.bots]\npasser = passer:Passer\n")
    env = os.environ | {"PYTHONPATH": os.pathsep.join([str(tmp_path), *sys.path])}
    answer = cli("arena", "bruxelles", "passer", "easy", "--games", 2, "--workers", 1, env=env, cwd=tmp_path)
    assert answer.returncode == 0 and "passer" in answer.stdout, answer.stderr
