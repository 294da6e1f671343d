"""The home page and replays have no dead ends."""

import json
import re

from playwright.sync_api import expect

from tests.browser.pages import TITLES, button, inspect
from tests.staging import game_until, stage


def under_way(server):
    return stage(server, game_until("bruxelles", 2, lambda view: view["to_act"]))


def finished():
    return game_until("bruxelles", 2, lambda view: view["round"] > 1 and not view["to_act"])


def test_deleted_tables_leave_the_home_page(server, device):
    tables = [under_way(server) for _ in range(5)]
    page = device(server.url, expected=["404"])
    held = {table.id: {"tokens": [table.tokens[0]], "visited": n} for n, table in enumerate(tables)}
    page.evaluate("held => localStorage['worldsfair.tables'] = held", json.dumps(held))
    for table in tables[1:]:
        table.delete(0)
    page.reload()
    expect(page.locator(".your-game")).to_have_attribute("href", f"/t/{tables[0].id}")
    expect(button(page, "All your games")).to_be_hidden()


def test_home_out_of_the_browser_s_cache_has_the_new_game_and_no_form(server, device):
    page = device(server.url)
    # Playwright turns that cache off, so the page stays where it is and is told that it has come back.
    page.route("**/t/*", lambda route: route.fulfill(status=204))
    button(page.get_by_role("region", name=TITLES["bruxelles"]), "Play with bots").click()
    with page.expect_request("**/t/*"), page.expect_response("**/seats") as seated:
        button(page, "Start").click()
    table, token = seated.value.url.split("/")[-2], seated.value.json()["token"]
    page.context.new_page().goto(f"{server.url}/t/{table}#seat={token}")
    page.wait_for_function("() => localStorage['worldsfair.tables']")
    page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))")
    expect(page.locator(".your-game")).to_have_count(1)
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_home_says_that_the_server_is_down_until_it_is_back(server, device):
    page = device("about:blank", expected=["ERR_"])
    page.route("**/api/**", lambda route: route.abort())
    page.goto(server.url)
    expect(page.get_by_text("The server cannot be reached. Trying again")).to_be_visible()
    inspect(page, "home-without-server")
    page.unroute("**/api/**")
    expect(button(page, "Play with bots").first).to_be_visible()
    expect(page.get_by_text("The server cannot be reached")).to_be_hidden()


def test_a_replay_has_its_record_and_a_way_back(server, device):
    game = finished()
    table = stage(server, game)
    page = device(f"{server.url}/t/{table.id}/replay")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the game's record").click()
    assert json.loads(download.value.path().read_text())["moves"] == game.record()["moves"]
    inspect(page, "replay-of-a-table")
    page.get_by_role("link", name="Back to the table").click()
    expect(page).to_have_url(re.compile(f"/t/{table.id}$"))


def test_a_bad_file_is_named_and_another_can_be_chosen_and_reloaded(server, device, tmp_path):
    record = finished().record()
    files = {
        "shopping.json": ({"eggs": 6}, "shopping.json is not a game's record."),
        "torn.json": (record | {"moves": [[0, "fly"]]}, "torn.json cannot be replayed: it is damaged"),
        "good.json": (record, TITLES["bruxelles"]),
    }
    page = device(f"{server.url}/replay", expected=["400", "409", "422"])
    for name, (content, words) in files.items():
        (tmp_path / name).write_text(json.dumps(content))
        page.get_by_label("Choose a file").set_input_files(tmp_path / name)
        expect(page.get_by_role("heading", level=1)).to_contain_text(words)
        inspect(page, f"replay-{name}")
    page.reload()
    expect(page.get_by_role("slider")).to_be_visible()


def test_home_says_your_turn_only_to_a_player_who_is_awaited(server, device):
    game = game_until("paris", 4, lambda view: len(view["agreed"]) == 1 and view["phase"] == "investigation")
    page = device(stage(server, game).link(game.view(None)["agreed"][0]))
    page.get_by_role("link", name="Home").click()
    expect(page.locator(".your-game strong")).to_contain_text("Round 1: waiting for")
