"""The chat can be read from anywhere on a phone's page, round by round, and with names in it."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import SMALL_PHONE, button, inspect
from tests.staging import game_until, stage


@pytest.mark.parametrize("game", ["bruxelles", "paris"])
def test_a_phone_shows_each_new_line_and_answers_it_without_scrolling(server, device, game):
    table = stage(server, game_until(game, 4, lambda view: view["round"] == 2 and view["to_act"]))
    page = device(table.link(0), SMALL_PHONE)
    expect(button(page, "Open the chat")).to_be_in_viewport()
    table.say(1, "Shall we stop for tea after this round?")
    expect(page.locator(".chat-bubble").get_by_text("stop for tea")).to_be_in_viewport(ratio=0.9)
    top = page.evaluate("scrollY")
    button(page, "Open the chat: 1 new line").click()
    page.get_by_label("Say something").fill("Gladly.")
    page.keyboard.press("Enter")
    expect(page.locator(".log-chat-lines").get_by_text("Gladly.")).to_be_in_viewport(ratio=0.9)
    inspect(page, f"chat-raised-{game}")
    button(page, "Close").click()
    expect(button(page, "Open the chat")).to_be_in_viewport()
    assert page.evaluate("scrollY") == top
    inspect(page, f"chat-bubble-{game}")


def test_lines_stand_under_their_round_and_only_a_bot_s_name_seats(server, device):
    # As from a bot that stood in for Bertrand, who is back.
    remark = {"type": "chat", "seat": 1, "id": None, "text": "Well played, {seat:0}."}
    table = stage(server, game_until("bruxelles", 2, lambda view: view["to_act"]), then=[remark])
    for _ in range(2):
        table.play(table.state()["view"]["to_act"][0], "pass")
    table.say(0, "What is {seat:0}?")
    page = device(table.link(0))
    button(page, "Chat").click()
    expect(page.locator(".log-chat-lines p")).to_contain_text(
        ["Round 1", "Well played, \u2068Ada\u2069.", "Round 2", "What is {seat:0}?"]
    )


def test_a_line_that_is_too_long_is_kept_whole_and_the_page_says_why(server, device):
    page = device(stage(server, game_until("bruxelles", 2, lambda view: view["to_act"])).link(0))
    button(page, "Chat").click()
    page.get_by_label("Say something").fill("x" * 512)
    button(page, "Send").click()
    expect(page.get_by_role("alert")).to_contain_text("12 over")
    expect(page.get_by_label("Say something")).to_have_value("x" * 512)
