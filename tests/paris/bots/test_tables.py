"""The story language, over HTTP."""

import shutil

import pytest

from tests.servers import Server, until
from worldsfair.paris.bots.embedding.model import MODEL, SETTING
from worldsfair.paris.bots.telling.cast import CAST, script


def test_the_standard_deck_is_described_in_the_language_asked_for_or_else_in_english(server):
    plain, french, unknown = (
        server.http.get(f"/api/games/paris/decks/standard{query}").json()
        for query in ("", "?language=fr", "?language=xx")
    )
    assert french["name"] == "Le théâtre d’ombres"
    assert "baleine" in french["cards"][0]["caption"]
    assert unknown == plain != french


def test_bots_at_a_french_table_tell_in_french(server):
    table = server.table("paris", ["bot:normal", "open", "bot:easy"], language="fr", options={"first": 0})
    (story,) = until(lambda: table.state(1)["view"]["players"][0]["told"])
    card = table.state(1)["view"]["players"][0]["cards"][-1]
    assert any(script(name, "fr")["cards"][str(card)] in story for name in CAST)
    assert "vous" in table.get("/prompt", 1).json()["prompt"].lower()


@pytest.mark.long
def test_each_language_has_its_own_model(by_model, tmp_path):
    folder = tmp_path / "models" / "en"
    folder.mkdir(parents=True)
    for file in MODEL["en"].on_disk():
        shutil.copy(file, folder)
    with Server(tmp_path, env={SETTING: str(folder.parent)}) as server:
        plain, french, unknown = (
            server.http.get(f"/api/games/paris/model{query}")
            for query in ("", "?language=fr", "?language=xx")
        )
    assert (plain.json()["state"], french.json()["state"], unknown.status_code) == ("ready", "failed", 404)
