"""The rules on the page say where a table's edition differs."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import PHONE, button, inspect
from tests.servers import Server
from worldsfair.games import GAMES

EDITIONS = {
    "bruxelles": """
        materials = {"brick+wood" = 3, "wood+wood" = 1}
        architects.prison = []
        tracks.architecture = [1, 2, 3, 4, 5]
        bonuses = {prestige = "money", pardon = "artworks"}
    """,
    "paris": """
        board = {rings = [1, 2, 5], rings_with_three = [1, 2], item = 4}
        beast = {start = -6, start_when_hard = -5, redraws = [-1], hunts = [1]}
        hunt_tokens = {beast = 1, blank = 3}
    """,
}


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    folder = tmp_path_factory.mktemp("club")
    for game, values in EDITIONS.items():
        (folder / f"{game}.toml").write_text(f'game = "{game}"\n{values}')
    with Server(folder, *(f"--edition={game}.toml" for game in EDITIONS)) as server:
        yield server


@pytest.mark.parametrize(
    ("game", "rows", "line"),
    [
        ("bruxelles", 6, ["Bottom half of the Prestige Bonus", "money", "different Artworks"]),
        ("paris", len(GAMES["paris"].editions.flat(None)), ["Rows of the Rings", "1, 2, 5", "1, 2, 4, 5, 6"]),
    ],
)
def test_the_rules_begin_with_what_differs(club, device, game, rows, line):
    page = device(club.table(game, ["open"] * 3, edition=game).link(0), size=PHONE)
    button(page, "Rules").click()
    expect(page.locator(".house-rules tbody tr")).to_have_count(rows)
    row = page.get_by_role("row").filter(has=page.get_by_role("rowheader", name=line[0], exact=True))
    expect(row.locator("th, td")).to_have_text(line)
    inspect(page, f"house-rules-{game}")


def test_a_standard_table_has_no_such_list(club, device):
    page = device(club.table("bruxelles", ["open"] * 2).link(0))
    button(page, "Rules").click()
    expect(page.get_by_role("heading", name="B27")).to_be_attached()
    expect(page.locator(".house-rules")).to_have_count(0)
