"""The clock at the table, and a story written ahead."""

import re

from playwright.sync_api import expect

from tests.browser.homes import inspect_narrow
from tests.browser.pages import SMALL_PHONE, button, photograph


def test_a_long_clock_shows_on_a_device_with_the_wrong_time_and_protects_the_offline(server, device):
    table = server.table("bruxelles", ["open"] * 2, clock=3600, options={"first": 1})
    page = device("about:blank", SMALL_PHONE)
    page.clock.set_system_time("2099-01-01")
    page.goto(table.link(0))
    expect(page.locator(".top-clock")).to_contain_text(re.compile(r"(5\d|60) min"))
    inspect_narrow(page, "clock")
    page.locator(".top-clock").click()
    expect(page.get_by_role("alert")).to_contain_text("Each turn has 1 hour")
    button(page, "Table").click()
    expect(page.locator(".players li", has_text="Player 1")).to_be_visible()
    expect(page.locator(".players li", has_text="Player 1").get_by_role("button")).to_have_count(0)


def test_a_television_shows_the_clock(server, device):
    table = server.table("paris", ["open"] * 6, clock=180)
    page = device(f"{server.url}/t/{table.id}/screen")
    expect(page.locator(".top-clock")).to_contain_text(re.compile(r"[123]:\d\d"))
    photograph(page, "clock-television")


def test_a_clock_warns_and_then_the_table_is_told(server, device):
    table = server.table("paris", ["open"] * 3, sit=False, clock=12, options={"first": 0})
    table.sit("Ada"), table.sit()
    page = device(table.link(0), SMALL_PHONE)
    expect(page.get_by_text("Each turn has 12 seconds")).to_be_visible()
    table.sit()
    expect(page.get_by_role("alert").filter(has_text="Your time is nearly up")).to_be_attached()
    expect(page.get_by_role("alert").filter(has_text="ran out of time")).to_be_attached()
    assert table.state()["seats"][0]["kind"] == "person"


def test_a_story_is_written_ahead_changed_and_told_with_the_page_closed(server, device):
    table = server.table("paris", ["open"] * 3, options={"first": 0})
    second, third = device(table.link(1)), device(table.link(2), SMALL_PHONE)
    for page in (second, third):
        page.get_by_label("Your story").fill("I hide in the whale.")
        button(page, "Tell it when my turn comes").click()
        expect(page.get_by_text("Nobody sees it before")).to_be_visible()
    inspect_narrow(third, "story-ahead")
    third.close()
    button(second, "Change it").click()
    expect(button(second, "Tell it when my turn comes")).to_be_visible()
    expect(second.get_by_label("Your story")).to_be_focused()
    second.keyboard.type(" It sn")
    table.play(0, "tell")
    expect(button(second, "Tell it")).to_be_enabled()
    second.keyboard.type("ores.")
    button(second, "Tell it").click()
    expect(second.locator("[data-scene=narration]")).to_be_hidden()
    told = [player["told"] for player in table.state()["view"]["players"][1:]]
    assert told == [["I hide in the whale. It snores."], ["I hide in the whale."]]
