"""Makes a database and records that every later version must open.

    python -m tests.tables.make_fixtures tests/tables/fixtures/NEW_NAME

Run it once for each new format. The fixtures of an older format are never made again.
"""

import json
import random
import sys
import tempfile
from pathlib import Path

from tests.databases import stored_events
from tests.photos import photo
from tests.servers import Server
from tests.staging import sensible_move
from worldsfair.tables.store.copies import back_up

EDITIONS = {
    "azure": 'game = "bruxelles"\n[artworks]\nart-blue = 5\nart-red = 1\n',
    "nearer": 'game = "paris"\n[beast]\nstart = -3\n',
}
EVENT_TYPES = {"sit", "start", "move", "undo", "chat", "seat_bot", "vacate", "stand_in", "resume", "host"}
EVENT_TYPES |= {"hint", "hints_on", "hints_off", "abandon", "rematch"}
# What a table must show for ever. A later version may add to it, and lay out the rest as it likes.
STATE = ("version", "seat", "legal", "result", "seats", "chat", "table")
VIEW = (
    "round",
    "to_act",
    "first",
    "grid",
    "bonuses",
    "main",
    "final",
    "beast",
    "rings",
    "slots",
    "marks",
    "pairing",
)
PLAYER = ("vp", "bef", "hand", "prison", "artworks", "materials", "houses", "nobles", "row", "cards", "told")


def lasting(state):
    def only(keys, of):
        return {key: of[key] for key in keys if key in of}

    view = state["view"]
    kept = view and only(VIEW, view) | {"players": [only(PLAYER, player) for player in view["players"]]}
    return only(STATE, state) | {"legal": sorted(state["legal"]), "view": kept}


def play(table, rng, enough=lambda state: state["result"]):
    while not enough(table.state()):
        for seat in table.tokens:
            state = table.state(seat)
            if move := state["legal"] and sensible_move(state["legal"], state["view"], rng):
                table.move(seat, move, state["version"])
                break


def comings_and_goings(server):
    table = server.table("bruxelles", ["open"] * 4, sit=False, options={"first": 0})
    for name in ("Ada", "Bérénice", "Cy"):
        table.sit(name)
    table.say(2, "On y va ? 🐋")
    table.post("/start", 0)
    table.post("/hint", 0)
    table.play(0, "visit hall 1/3")
    table.undo(0)
    for on in (False, True):
        table.post("/hints", 0, on=on)
    table.post("/stand-in", 1), table.post("/resume", 1), table.post("/host", 1)
    table.post("/refill", 1, seat=2, by="link")
    table.invite = table.get("/invitation", 1).json()["invite"]
    table.sit("Zed")
    table.post("/leave", 2)
    del table.tokens[2]
    table.post("/abandon", 1), table.post("/rematch", 1)
    return table


def tables_of(server):
    rng = random.Random(1)
    ids = [
        server.http.post("/api/games/paris/pictures", content=photo(n)).json()["picture"] for n in range(23)
    ]
    cards = [{"picture": id, "caption": f"A kite over field {n}."} for n, id in enumerate(ids, 1)]
    deck = server.http.post("/api/games/paris/decks", json={"name": "Ours", "cards": cards}).json()["id"]
    tables = {
        "bruxelles": server.table("bruxelles", ["open", "open", "bot:easy"]),
        "bruxelles-edition": server.table("bruxelles", ["open"] * 2, edition="azure"),
        "paris": server.table("paris", ["open"] * 4, options={"hard": True}),
        "paris-deck-edition": server.table(
            "paris", ["open", "open", "bot:easy"], deck=deck, edition="nearer"
        ),
    }
    for table in tables.values():
        play(table, rng)
    for game, players in (("bruxelles", 2), ("paris", 3)):
        table = tables[f"{game}-under-way"] = server.table(game, ["open"] * players)
        play(table, rng, lambda state: state["version"] > 6)
    tables["lobby"] = server.table("paris", ["open"] * 3, sit=False)
    tables["lobby"].sit()
    return tables | {"comings-and-goings": comings_and_goings(server)}


def make(folder):
    folder.mkdir()
    with tempfile.TemporaryDirectory() as scratch:
        for name, text in EDITIONS.items():
            Path(scratch, f"{name}.toml").write_text(text)
        with Server(scratch, *(f"--edition={name}.toml" for name in EDITIONS)) as server:
            expected = {}
            for name, table in tables_of(server).items():
                states = [
                    [table.tokens.get(seat), lasting(table.state(seat))] for seat in (None, *table.tokens)
                ]
                expected[name] = {"id": table.id, "invite": table.invite, "states": states}
                if table.state()["result"]:
                    (folder / f"{name}.record.json").write_bytes(table.get("/record").content)
        assert {
            event["type"] for events in stored_events(server.db).values() for event in events
        } == EVENT_TYPES
        back_up(server.db, folder / "tables.db")
    (folder / "expected.json").write_text(json.dumps(expected) + "\n")


if __name__ == "__main__":
    make(Path(sys.argv[1]))
