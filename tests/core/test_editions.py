import pytest

import worldsfair
from tests.core.playing import finished, snapshot
from worldsfair.games import GAMES

TRACK = "[tracks]\narchitecture = [1, 2, 3, 4, 5]\n"


def game_under(tmp_path, name, text, encoding="utf-8"):
    file = tmp_path / "edition.toml"
    file.write_bytes(text.encode(encoding))
    return worldsfair.new_game(name, 3, edition=file)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_an_edition_changes_only_what_it_names_however_it_was_saved(tmp_path, encoding):
    game = game_under(tmp_path, "bruxelles", f"# Émile's box\n{TRACK}".replace("\n", "\r\n"), encoding)
    player = game.view(0)["players"][0]
    assert (player["architecture"], player["prestige"]) == (1, 1)


@pytest.mark.parametrize(("name", "text"), [("bruxelles", TRACK), ("paris", "[beast]\nstart = -1")])
def test_a_record_replays_without_its_edition_file(tmp_path, name, text):
    game = finished(game_under(tmp_path, name, text), 0)
    (tmp_path / "edition.toml").unlink()
    assert "edition" in game.record()
    assert snapshot(worldsfair.load(game.record())) == snapshot(game)


@pytest.mark.parametrize("name", list(GAMES))
def test_the_standard_values_are_not_written_into_a_record(name):
    assert "edition" not in worldsfair.new_game(name, 3, edition=GAMES[name].editions.file).record()


@pytest.mark.parametrize(
    ("name", "text", "saying"),
    [
        ("bruxelles", "[tracks", "edition.toml"),
        ("bruxelles", 'game = "paris"', 'game = "bruxelles"'),
        ("bruxelles", "[tracks]\nprestig = [1]", "did you mean 'tracks.prestige'"),
        ("bruxelles", "[tracks]\nprestige = [5, 4, 3, 2, 1]", "never go down"),
        ("bruxelles", "[nobles]\nhorta = 4", "15 cards, not 16"),
        ("bruxelles", '[architects]\nprison = ["3/6"]', "among architects.cards"),
        ("bruxelles", '[bonuses]\npardon = "houses"', "once"),
        ("bruxelles", "prestige = [1, 1, 1, 1, 1]", "goes under .tracks."),
        ("bruxelles", '[tracks]\ngame = "bruxelles"', "at the top"),
        ("bruxelles", "[materials]\nbrick+wood = 2", "goes in quotes"),
        ("bruxelles", "[tracks]\nprestige = 1, 2, 3, 4, 5\n", "in brackets"),
        ("paris", "[beast]\nstart = −3\n", "plain minus"),
        ("paris", "board = 3", "table of values"),
        ("paris", "[board]\nrings = []", "at least one row"),
        ("paris", "[beast]\nstart = 0", "beast.start"),
        ("paris", "[beast]\nhunts = [-2]", "share a row"),
        ("paris", "[hunt_tokens]\nbeast = 0\nblank = 1", "a token for each row"),
    ],
)
def test_a_bad_edition_names_its_fault(tmp_path, name, text, saying):
    with pytest.raises(ValueError, match=saying):
        game_under(tmp_path, name, text)
