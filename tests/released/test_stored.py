"""What a release has stored opens whole. If this fails, mend the code, never the files."""

import json
import random
import shutil
from pathlib import Path

import pytest

import worldsfair
from tests.released.storing import lasting, play
from tests.servers import Server, Table, cli

STORED = Path(__file__).with_name("7d43b1f")
EXPECTED = json.loads((STORED / "expected.json").read_text())


def within(old, new):
    """`new`, without the keys that have been added since `old`."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: within(old[key], new[key]) for key in old if key in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(within, old, new))
    return new


def test_a_database_or_its_backup_opens_as_it_was_and_every_game_plays_to_its_end(db, tmp_path):
    if "://" in db:
        backup = shutil.copy(STORED / "backup.db", tmp_path)
        assert cli("restore", backup, "--db", db).returncode == 0
    else:
        shutil.copy(STORED / "tables.db", db)
    with Server(tmp_path, db=db) as server:
        tables = {}
        for name, was in EXPECTED.items():
            tokens = {state["seat"]: token for token, state in was["states"] if token}
            table = tables[name] = Table(server, was["id"], was["invite"], tokens)
            for _, state in was["states"]:
                now = lasting(table.state(state["seat"]))
                # The log may come to tell more.
                told = iter(now["log"])
                assert all(key in told for key in state["log"]), name
                assert within(state, now | {"log": state["log"]}) == state, name
        deck = tables["paris-under-way"].state()["table"]["deck"]["id"]
        card = server.http.get(f"/api/games/paris/decks/{deck}").json()["cards"][9]
        assert card["caption"] == "A kite over field 10." and server.http.get(card["picture"]).is_success
        for table in tables.values():
            play(table, random.Random(3))
            assert worldsfair.load(table.get("/record").json()).result() == table.state()["result"]
    assert f"replayed: {len(EXPECTED)}." in cli("verify", "--db", db).stdout


def test_the_stored_tables_hold_chat_and_undos_in_both_games():
    for name in ("bruxelles-over", "bruxelles-under-way", "paris-over", "paris-under-way"):
        states = [state for _, state in EXPECTED[name]["states"]]
        assert states[0]["table"]["undone"] and any(state["chat"] for state in states), name
        assert bool(states[0]["result"]) == name.endswith("over")


@pytest.mark.parametrize("name", ["bruxelles-over", "paris-over"])
def test_a_record_ends_as_it_did(name):
    record = json.loads((STORED / f"{name}.record.json").read_bytes())
    assert worldsfair.load(record).result() == EXPECTED[name]["states"][0][1]["result"]


@pytest.mark.parametrize(("game", "edition"), [("bruxelles", "azure"), ("paris", "nearer")])
def test_an_edition_gives_the_values_that_it_gave(game, edition):
    record = json.loads((STORED / f"{game}-over.record.json").read_bytes())
    now = worldsfair.new_game(game, 3, edition=STORED / f"{edition}.toml").record()["edition"]
    assert within(record["edition"], now) == record["edition"]


def test_a_deck_folder_gives_the_cards_that_it_gave():
    listed = cli("deck", "check", STORED / "deck", "--list").stdout
    assert "  10  A kite over field 10." in listed and "23 cards" in listed
