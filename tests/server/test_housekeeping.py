"""The operator's commands, and the removal of a deck, beside a running server."""

import json
from datetime import UTC, datetime, timedelta

import pytest
from typer.testing import CliRunner

from tests.databases import sql
from tests.photos import deck_folder, photo
from tests.servers import Server, cli, refusal
from worldsfair.cli.app import app

PARIS = "/api/games/paris"
DAY = 86_400


@pytest.fixture
def server(db, tmp_path):
    with Server(tmp_path, db=db) as running:
        yield running
    assert "Traceback" not in running.output, running.output


def command(server, *words):
    return CliRunner().invoke(app, [*map(str, words), "--db", server.db], catch_exceptions=False).stdout


def listed(server, what):
    return {row[what[:-1]]: row for row in json.loads(command(server, what, "list", "--json"))}


def picture(server, number):
    return server.http.post(f"{PARIS}/pictures", content=photo(number)).json()["picture"]


def upload(server, *numbers, name="Ours"):
    cards = [{"picture": picture(server, number), "caption": "A kite."} for number in numbers] * 23
    return server.http.post(f"{PARIS}/decks", json={"name": name, "cards": cards}).json()


def remove(server, deck, secret):
    return server.http.delete(f"{PARIS}/decks/{deck['id']}", headers={"Authorization": f"Bearer {secret}"})


def has(server, deck, card=0):
    return server.http.get(deck["cards"][card]["picture"]).is_success


def test_tables_are_listed_deleted_and_pruned_and_the_server_notices_at_once(server):
    waiting = server.table("paris", ["open"] * 3, sit=False)
    old, revived, given_up = (server.table("bruxelles", ["open"] * 2, options={"first": 0}) for _ in range(3))
    given_up.post("/abandon", 0)
    sql(
        server.db,
        "UPDATE tables SET created = '2020-01-01 00:00:00' WHERE id IN (SELECT table_id FROM events)",
    )
    sql(server.db, f"UPDATE events SET stored = stored - {10 * DAY} WHERE table_id <> '{given_up.id}'")
    revived.play(0, "pass")
    rows = listed(server, "tables")
    assert [(rows[t.id]["game"], rows[t.id]["status"]) for t in (waiting, old, given_up)] == [
        ("paris", "waiting"),
        ("bruxelles", "playing"),
        ("bruxelles", "abandoned"),
    ]
    assert list(rows[old.id]) == ["table", "game", "status", "updated"]
    ages = [
        datetime.now(UTC) - datetime.fromisoformat(rows[t.id]["updated"]) for t in (waiting, old, revived)
    ]
    assert [age // timedelta(hours=1) for age in ages] == [0, 240, 0]

    assert old.id in command(server, "tables", "prune", "--older-than", 9, "--dry-run")
    assert "Tables: 0." in command(server, "tables", "prune", "--older-than", 11)
    with old.live(0) as watching:
        watching.next("state")
        assert "Tables: 1." in command(server, "tables", "prune", "--older-than", 9)
        assert watching.next("error")["error"]["code"] == "not_found"
    assert refusal(old.get()) == (404, "not_found")
    command(server, "tables", "delete", revived.id)
    assert refusal(revived.get()) == (404, "not_found")
    assert set(listed(server, "tables")) == {waiting.id, given_up.id}


@pytest.mark.long
def test_a_deck_is_removed_by_its_uploader_alone_and_stays_for_its_tables(server):
    deck, other = upload(server, 1, 2), upload(server, 2)
    table = server.table("paris", ["open"] * 3, deck=deck["id"])
    assert deck["secret"] not in server.http.get(f"{PARIS}/decks/{deck['id']}").text
    assert deck["secret"] not in str(sql(server.db, "SELECT * FROM deck_holds"))
    for wrong in (deck["id"], other["secret"], table.tokens[0], "folder"):
        assert refusal(remove(server, deck, wrong)) == (403, "forbidden")
    # Whoever sees a deck can upload its twin, which has the same id.
    twin = upload(server, 1, 2)
    assert twin["id"] == deck["id"] and remove(server, twin, twin["secret"]).status_code == 204
    assert listed(server, "decks")[deck["id"]]["status"] == "uploaded"

    assert remove(server, deck, deck["secret"]).status_code == 204
    again = {"game": "paris", "seats": ["open"] * 3, "deck": deck["id"]}
    assert refusal(server.http.post("/api/tables", json=again)) == (404, "not_found")
    assert server.http.get(f"{PARIS}/decks/{deck['id']}").is_success and has(server, deck)
    table.delete(0)
    assert (has(server, deck, 0), has(server, deck, 1)) == (False, True)
    assert list(listed(server, "decks")) == [other["id"]]


@pytest.mark.long
def test_decks_and_loose_pictures_are_pruned_by_their_last_use(server):
    idle, played = upload(server, 1, name="Ours \x1b[2J"), upload(server, 2)
    table = server.table("paris", ["open"] * 3, deck=played["id"])
    forgotten, _ = picture(server, 3), picture(server, 4)
    sql(server.db, f"UPDATE deck_holds SET since = since - {10 * DAY}")
    sql(server.db, f"UPDATE pictures SET uploaded = uploaded - {10 * DAY}")
    in_a_draft = picture(server, 4)
    assert "Ours \\x1b[2J" in command(server, "decks", "list")
    for flags in (["--dry-run"], []):
        said = command(server, "decks", "prune", "--older-than", 9, *flags)
        assert idle["id"] in said and "Decks: 1. Pictures in no deck: 1." in said
    left = {id for (id,) in sql(server.db, "SELECT id FROM pictures")}
    assert len(left) == 2 and in_a_draft in left and forgotten not in left and has(server, played)

    assert table.id in command(server, "decks", "delete", played["id"])
    assert has(server, played) and listed(server, "decks")[played["id"]]["status"] == "removed"
    command(server, "tables", "prune", "--older-than", 0)
    assert sql(server.db, "SELECT id FROM pictures") == sql(server.db, "SELECT id FROM decks") == []


@pytest.mark.long
def test_a_folder_s_deck_is_never_pruned_but_can_be_deleted(tmp_path):
    with Server(tmp_path, "--deck", deck_folder(tmp_path / "Holidays")) as server:
        assert "Decks: 0. Pictures in no deck: 0." in command(server, "decks", "prune", "--older-than", 0)
        (id,) = listed(server, "decks")
        command(server, "decks", "delete", id)
        assert [deck["id"] for deck in server.http.get("/api/games").json()[1]["decks"]] == ["standard"]
        for what in ("tables", "decks"):
            run = cli(what, "delete", id, "--db", server.db)
            assert run.returncode == 1 and f"There is no {what[:-1]}" in run.stderr
