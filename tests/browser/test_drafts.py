"""A reload loses nothing that was typed, picked or played."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import button, inspect, set_up
from tests.servers import until
from tests.staging import game_until, stage


def paris(server):
    return stage(server, game_until("paris", 3, lambda view: view["to_act"]))


def test_a_line_of_chat_outlasts_a_reload_until_it_is_sent(server, device):
    page = device(stage(server, game_until("bruxelles", 2, lambda view: view["to_act"])).link(0))
    button(page, "Chat").click()
    page.get_by_label("Say something").fill("Half a thou")
    page.reload()
    expect(page.get_by_label("Say something")).to_have_value("Half a thou")
    button(page, "Send").click()
    expect(page.locator(".log-chat-lines")).to_contain_text("Half a thou")
    page.reload()
    button(page, "Chat").click()
    expect(page.get_by_label("Say something")).to_have_value("")


def test_the_set_up_form_outlasts_a_reload(server, device):
    page = device(server.url)
    set_up(page, "paris", ["Bertrand", "bot:hard", "open", "open"])
    page.get_by_label("I go first").check()
    page.reload()
    expect(button(page, "5")).to_have_attribute("aria-pressed", "true")
    expect(page.get_by_label("Name of player 2")).to_have_value("Bertrand")
    expect(page.get_by_label("Player 3", exact=True)).to_have_value("bot:hard")
    expect(page.get_by_label("I go first")).to_be_checked()


@pytest.mark.parametrize("game", ["bruxelles", "paris"])
def test_a_lesson_keeps_its_step_until_it_is_started_again(server, device, game):
    page = device(f"{server.url}/learn/{game}")
    words = page.locator(".lesson p")
    first = words.inner_text()
    button(page, "Next").click()
    expect(words).not_to_have_text(first)
    second = words.inner_text()
    page.reload()
    expect(words).to_have_text(second)
    inspect(page, f"lesson-resumed-{game}")
    button(page, "Start again").click()
    expect(words).to_have_text(first)


def test_a_move_made_offline_is_sent_with_its_id_after_a_reload(server, device):
    table, sent = paris(server), []

    def lose_the_first_move(route):
        upstream = route.connect_to_server()

        def from_page(message):
            if '"move"' in message:
                sent.append(message)
            if '"move"' not in message or len(sent) > 1:
                upstream.send(message)

        route.on_message(from_page)

    page = device("about:blank")
    page.route_web_socket(re.compile("/live"), lose_the_first_move)
    page.goto(table.link(0))
    page.get_by_label("Your story").fill("I press on.")
    button(page, "Tell it").click()
    until(lambda: page.wait_for_timeout(20) or sent)
    page.reload()
    expect(page.locator(".pa-words").first).to_have_text("I press on.")
    assert len(sent) > 1 and len(set(sent)) == 1
