"""What any version has stored opens for ever. If this fails, mend the code, never the fixture."""

import json
import shutil
from pathlib import Path

import pytest

import worldsfair
from tests.servers import Server, Table, cli
from tests.tables.make_fixtures import lasting
from worldsfair.tables.store.copies import restore

FIXTURES = Path(__file__).with_name("fixtures")
pytestmark = pytest.mark.parametrize("format", ["first"])


def expected_of(format):
    return json.loads((FIXTURES / format / "expected.json").read_text())


def within(old, new):
    """`new`, without the keys that have been added since `old`."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: within(old[key], new[key]) for key in old if key in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(within, old, new))
    return new


@pytest.mark.long
def test_an_old_database_opens_as_it_was_and_plays_on(format, db, tmp_path):
    old = shutil.copy(FIXTURES / format / "tables.db", tmp_path / "tables.db")
    if "://" in db:
        restore(old, db)
    with Server(tmp_path, db=db) as server:
        tables = {}
        for name, was in expected_of(format).items():
            tokens = {state["seat"]: token for token, state in was["states"] if token}
            table = tables[name] = Table(server, was["id"], was["invite"], tokens)
            for _, state in was["states"]:
                assert within(state, lasting(table.state(state["seat"]))) == state
        for table in (tables["bruxelles-under-way"], tables["paris-under-way"]):
            seat = table.state()["view"]["to_act"][0]
            table.play(seat, table.state(seat)["legal"][0])
        assert tables["lobby"].sit() == 1
        deck = tables["paris-deck-edition"].state()["table"]["deck"]["id"]
        card = server.http.get(f"/api/games/paris/decks/{deck}").json()["cards"][9]
        assert card["caption"] == "A kite over field 10." and server.http.get(card["picture"]).is_success
    assert "replayed: 9." in cli("verify", "--db", db).stdout


@pytest.mark.parametrize("name", ["bruxelles", "bruxelles-edition", "paris", "paris-deck-edition"])
def test_an_old_record_ends_as_it_did(format, name):
    record = json.loads((FIXTURES / format / f"{name}.record.json").read_bytes())
    assert worldsfair.load(record).result() == expected_of(format)[name]["states"][0][1]["result"]
