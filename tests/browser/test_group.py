"""What an organiser can do, and what giving up costs."""

import re

from playwright.sync_api import expect

from tests.browser.bruxelles_player import tab_and_enter
from tests.browser.homes import confirm, signed_in
from tests.browser.pages import button, set_up
from tests.people import Club


def test_the_organiser_opens_and_closes_tables_removes_a_member_and_replaces_the_link(server, device):
    club = Club(server, "Ada", "Ben")
    ada, ben = (signed_in(device, person, expected=["403"]) for person in club.people)
    ada.get_by_role("link", name="Thursdays").click()
    tab_and_enter(button(ada, "New table: Paris 1889"))
    ada.get_by_label("I only open this table").check()
    tab_and_enter(button(ada, "Open the table"))
    expect(ada.locator(".tile")).to_contain_text("Waiting for 4 more")

    ben.get_by_role("link", name="Thursdays").click()
    expect(button(ben, "Take a seat")).to_be_visible()
    expect(button(ben, re.compile("Close the table|Remove|Replace|Delete"))).to_have_count(0)
    ben.locator(".your-game").click()
    expect(ben.get_by_label("Your name")).to_have_value("Ben")
    button(ben, "Take a seat").click()
    expect(ben.get_by_text("Waiting for 3 more")).to_be_visible()

    tab_and_enter(button(ada, "Close the table"))
    confirm(ada, "Close the table")
    expect(ada.get_by_text("No table is open")).to_be_visible()
    old = ada.get_by_label("The group's link").input_value()
    for deed in ("Remove", "Replace the link"):
        tab_and_enter(button(ada, deed))
        confirm(ada, deed)
    expect(ada.get_by_label("The group's link")).not_to_have_value(old)
    ben.goto(f"{server.url}/g/{club.id}")
    expect(ben.get_by_text("Only a group's members")).to_be_visible()
    ben.goto(old)
    expect(ben.get_by_text("That link leads to no group")).to_be_visible()
    ben.goto(ada.get_by_label("The group's link").input_value().replace("#", "%23") + ").")
    button(ben, re.compile("Join as .Ben")).click()
    expect(ben.get_by_role("heading", name="2 members")).to_be_visible()


def test_giving_up_a_group_s_game_warns_that_it_ranks_last(server, device):
    club = Club(server, "Ada", "Ben")
    page = signed_in(device, club.people[0])
    set_up(page, "bruxelles", ["bot:easy"])
    page.get_by_role("combobox", name="Group").select_option(label="Thursdays")
    button(page, "Start").click()
    with page.expect_response("**/invitation"):
        button(page, "Table").click()
    expect(page.get_by_text("A link to watch")).to_be_visible()
    for deed in ("Leave", "Delete the table"):
        button(page, deed).click()
        expect(page.get_by_role("dialog", name="Are you sure?")).to_contain_text("you come last")
        button(page, "No, go back").click()
    button(page, "Abandon the game").click()
    confirm(page, "Abandon the game", "you come last")
    page.get_by_role("link", name="Group").click()
    expect(page.locator(".result")).to_contain_text("2nd")
    assert club.standings() == [("Ada", 1, 0)]
