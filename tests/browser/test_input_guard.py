"""One gesture makes one move."""

import itertools

import pytest
from playwright.sync_api import expect

from tests.browser.bruxelles_player import does
from tests.browser.pages import GUARD_MS, TITLES, button, double_tap, set_up
from tests.staging import game_until, stage

GAPS = [100, 250, 400]


def first_position(server, game):
    return stage(server, game_until(game, 3, lambda view: view["to_act"]))


def settled(page):
    """By then a second move would have been sent, and answered."""
    page.wait_for_timeout(GUARD_MS)
    expect(page.locator("[aria-busy=true]")).to_have_count(0)


@pytest.mark.parametrize("gap", GAPS)
def test_a_double_tap_does_not_spend_the_next_player_s_story(server, device, gap):
    table = first_position(server, "paris")
    page = device(table.link(0, 1, 2), guard=True)
    double_tap(button(page, "I said it aloud"), gap)
    settled(page)
    assert [len(player["told"]) for player in table.state()["view"]["players"]] == [1, 0, 0]


@pytest.mark.parametrize("key", [None, "Enter", " "])
def test_a_double_press_does_not_answer_the_question_that_it_raised(server, device, key):
    table = first_position(server, "bruxelles")
    before = table.state()["version"]
    page = device(table.link(0, 1, 2), guard=True)
    page.keyboard.press("Tab")
    double_tap(does(page, "pass"), 300, key)
    settled(page)
    expect(does(page, "confirm")).to_be_visible()
    assert table.state()["version"] == before


@pytest.mark.parametrize("card", [1, 2])
def test_a_double_tap_on_a_visitor_does_not_choose_at_the_park(server, device, card):
    table = first_position(server, "bruxelles")
    before = table.state()["version"]
    page = device(table.link(0), guard=True)
    page.locator(".bx-site-face", has_text="Park").click()
    double_tap(page.locator(".bx-architect.bx-live").nth(card), 250)
    settled(page)
    expect(page.locator(".bx-table")).to_have_attribute("data-phase", "choose")
    assert table.state()["version"] == before + 1


def test_a_double_tap_takes_back_one_move(server, device):
    table = stage(server, game_until("paris", 3, lambda view: view["phase"] == "investigation"))
    page = device(table.link(1), guard=True)
    for move in ("mark 0 1", "mark 1 2"):
        table.play(1, move)
    double_tap(button(page, "Undo"), 300)
    settled(page)
    assert table.state()["view"]["marks"] == [1, None, None]


@pytest.mark.parametrize("gap", GAPS)
def test_a_double_tap_opens_one_table(server, device, gap):
    page, opened = device(server.url, guard=True), []
    set_up(page, "bruxelles", ["open"])
    page.on("request", lambda request: request.url.endswith("/api/tables") and opened.append(request))
    # A table's page that is slow to come leaves the form on the screen.
    page.route("**/t/*", lambda route: route.fulfill(status=204))
    double_tap(button(page, "Open the table"), gap)
    settled(page)
    expect(button(page, "Open the table")).to_be_disabled()
    assert len(opened) == 1


def test_a_double_tap_does_not_close_the_dialog_that_it_opened(server, device):
    page = device(server.url, guard=True)
    double_tap(button(page.get_by_role("region", name=TITLES["bruxelles"]), "Play with bots"), 200)
    settled(page)
    expect(page.get_by_role("dialog")).to_be_visible()


def test_each_control_around_the_table_does_its_deed_once(server, device):
    table = server.table("bruxelles", ["open"] * 4, sit=False, options={"first": 1})
    page, posted = device(f"{server.url}/t/{table.id}#invite={table.invite}", guard=True), []
    page.on("request", lambda request: request.method == "POST" and posted.append(request.url))
    steps = [
        ("Your name", "Take a seat"),
        ("Another player on this device", "Add"),
        (None, "Start with 2 players"),
        (None, "Table"),
        (None, "Let a bot play for now"),
        (None, "Take the seat back"),
        (None, "Abandon the game"),
    ]
    for (field, deed), gap in zip(steps, itertools.cycle((100, 250, 400)), strict=False):
        if field:
            page.get_by_label(field).fill("Sam")
        within = page.get_by_role("dialog") if page.get_by_role("dialog").count() else page
        double_tap(button(within, deed).first, gap)
        settled(page)
    expect(page.get_by_role("dialog", name="Are you sure?")).to_be_visible()
    deeds = [address.split("/")[-1] for address in posted if "/api/me/" not in address]
    assert deeds == ["players", "seats", "seats", "start", "stand-in", "resume"]
    assert [seat["name"] for seat in table.state()["seats"]] == ["Sam", "Sam (2)"]
