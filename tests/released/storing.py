"""Makes what a user of a release has stored: a database, a backup, a deck folder, editions and records.

    python -m tests.released.storing tests/released/RELEASE

Run it once, on a release. The files of an older release are never made again.
"""

import json
import random
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from tests.photos import deck_folder, photo
from tests.servers import Server, cli
from tests.staging import sensible_move

EDITIONS = {
    "azure": 'game = "bruxelles"\n[artworks]\nart-blue = 5\nart-red = 1\n',
    "nearer": 'game = "paris"\n[beast]\nstart = -3\n',
}
# The keys of a view that docs/library.md fixes.
VIEW = "game seat round to_act first grid bonuses main final beast rings item slots marks agreed pairing"
PLAYER = (
    "vp bef architecture nobility prestige hand prison artworks materials houses nobles tapped passed expo "
    "row captured cards told"
)


def lasting(state):
    """What a table must show for ever. A later release may add to it."""

    def only(keys, of):
        return {key: of[key] for key in keys.split() if key in of}

    view = state["view"]
    kept = view and only(VIEW, view) | {"players": [only(PLAYER, player) for player in view["players"]]}
    plain = only("version seat result seats chat news table talk can_undo log_from", state)
    return plain | {
        "legal": sorted(state["legal"])[:50],
        "log": [e["key"] for e in state["log"]],
        "view": kept,
    }


def play(table, rng, enough=lambda state: state["result"]):
    while not enough(table.state()):
        for seat in table.tokens:
            state = table.state(seat)
            if move := state["legal"] and sensible_move(state["legal"], state["view"], rng):
                table.move(seat, move, state["version"])
                break


def talk_and_undo(table, rng):
    def may_undo(_):
        return [seat for seat in table.tokens if table.state(seat)["can_undo"]]

    assert table.say(
        next(s for s in table.tokens if table.state(s)["talk"]["write"]), "À toi ! 🐋"
    ).is_success
    play(table, rng, may_undo)
    assert table.undo(may_undo(None)[0]).is_success


def tables_of(server):
    rng = random.Random(2)
    ids = [
        server.http.post("/api/games/paris/pictures", content=photo(n)).json()["picture"] for n in range(23)
    ]
    cards = [{"picture": id, "caption": f"A kite over field {n}."} for n, id in enumerate(ids, 1)]
    deck = server.http.post("/api/games/paris/decks", json={"name": "Ours", "cards": cards}).json()["id"]
    tables = {
        "bruxelles-over": server.table("bruxelles", ["open"] * 3, edition="azure"),
        "bruxelles-under-way": server.table("bruxelles", ["open"] * 2),
        "paris-over": server.table("paris", ["open"] * 3, edition="nearer"),
        "paris-under-way": server.table("paris", ["open"] * 3, deck=deck, language="fr"),
    }
    for name, table in tables.items():
        play(table, rng, lambda state: state["version"] > 8)
        talk_and_undo(table, rng)
        play(table, rng, lambda state, name=name: state["result" if "over" in name else "version"])
    # A person is to move at each, so that nothing happens when the table is opened.
    for game, seats in (("bruxelles", ["open", "bot:easy"]), ("paris", ["open", "bot:easy", "bot:easy"])):
        first = {"first": 0 if game == "bruxelles" else 2}
        table = tables[f"{game}-with-bots"] = server.table(game, seats, options=first)
        play(table, rng, lambda state: state["version"] > 3 and state["view"]["to_act"] == [0])
    return tables


def make(folder):
    deck_folder(folder / "deck")
    for name, text in EDITIONS.items():
        (folder / f"{name}.toml").write_text(text)
    editions = [f"--edition={(folder / name).absolute()}.toml" for name in EDITIONS]
    expected = {}
    with tempfile.TemporaryDirectory() as scratch:
        with Server(scratch, *editions) as server:
            for name, table in tables_of(server).items():
                states = [
                    [table.tokens.get(seat), lasting(table.state(seat))] for seat in (None, *table.tokens)
                ]
                expected[name] = {"id": table.id, "invite": table.invite, "states": states}
                if table.state()["result"]:
                    (folder / f"{name}.record.json").write_bytes(table.get("/record").content)
            assert cli("backup", folder / "backup.db", "--db", server.db).returncode == 0
        with (
            closing(sqlite3.connect(server.db)) as live,
            closing(sqlite3.connect(folder / "tables.db")) as to,
        ):
            live.backup(to)
    (folder / "expected.json").write_text(json.dumps(expected) + "\n")


if __name__ == "__main__":
    make(Path(sys.argv[1]))
