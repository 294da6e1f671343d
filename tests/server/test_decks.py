import shutil

import pytest

from tests.photos import deck_folder, photo
from tests.servers import Server, refusal, until

PARIS = "/api/games/paris"


def upload(server, cards, caption="A kite."):
    ids = [server.http.post(f"{PARIS}/pictures", content=photo(n)).json()["picture"] for n in range(cards)]
    cards = [{"picture": id, "caption": caption} for id in ids]
    return server.http.post(f"{PARIS}/decks", json={"name": "Ours", "cards": cards})


def offered(server):
    return next(game for game in server.http.get("/api/games").json() if game["name"] == "paris")["decks"]


@pytest.mark.long
def test_bots_play_an_uploaded_deck_which_nobody_else_is_shown(server):
    deck = upload(server, 23).json()
    assert server.http.get(deck["cards"][0]["picture"]).headers["content-type"] == "image/webp"
    assert deck["id"] not in str(offered(server))
    table = server.table("paris", ["bot:normal"] * 3, deck=deck["id"])
    until(lambda: table.state()["result"], 120)
    record = table.get("/record").json()
    assert (record["deck"], record["options"]["cards"]) == ({"id": deck["id"], "name": "Ours"}, 23)


@pytest.mark.long
def test_what_a_deck_lacks_is_said(server):
    def message(answer):
        assert answer.status_code in (400, 404)
        return answer.json()["error"]["message"]

    def table(seats, deck):
        return server.http.post("/api/tables", json={"game": "paris", "seats": seats, "deck": deck})

    assert "3 players need 23" in message(upload(server, 2))
    assert "not a JPEG, PNG" in message(server.http.post(f"{PARIS}/pictures", content=b"<svg/>"))
    bare = upload(server, 23, caption="").json()["id"]
    assert "Bots need a caption" in message(table(["open", "open", "bot:easy"], bare))
    assert "at least 34" in message(table(["open"] * 4, bare))
    assert "no deck" in message(table(["open"] * 3, "/tmp"))
    assert table(["open"] * 3, bare).status_code == 201
    assert refusal(server.http.get(f"{PARIS}/pictures/deck.json")) == (404, "not_found")


@pytest.mark.long
def test_a_table_keeps_its_deck_when_the_folder_is_gone(tmp_path):
    folder = deck_folder(tmp_path / "Holidays")
    with Server(tmp_path, "--deck", folder) as server:
        deck = offered(server)[0]
        assert (deck["name"], deck["size"], deck["captioned"]) == ("Holidays", 23, True)
        table = server.table("paris", ["open"] * 3, deck=deck["id"])
    shutil.rmtree(folder)
    with Server(tmp_path) as table.server:
        cards = table.server.http.get(f"{PARIS}/decks/{table.state()['table']['deck']['id']}").json()["cards"]
        assert cards[9]["caption"] == "A kite over field 10."
        assert table.server.http.get(cards[9]["picture"]).content.startswith(b"RIFF")
