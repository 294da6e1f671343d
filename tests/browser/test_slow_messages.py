"""A browser may draw the page and take a press between two messages that were sent together."""

import json
import re

from playwright.sync_api import expect

from tests.browser.bruxelles_player import does, space, space_of
from tests.browser.pages import button
from tests.servers import until
from tests.staging import game_until, stage


class Delay:
    """Keeps from the page what `wanted(seat's token, message)` picks, and all behind it on that socket."""

    def __init__(self, page, url):
        self.page, self.wanted, self.held = page, None, []
        page.route_web_socket(re.compile("/live"), self._connect)
        page.goto(url)

    def _connect(self, route):
        upstream, sent = route.connect_to_server(), []

        def from_page(text):
            sent.append(json.loads(text))
            upstream.send(text)

        def from_server(text):
            behind = any(other is route for other, _ in self.held)
            if behind or (self.wanted and self.wanted(sent[0]["token"], json.loads(text))):
                self.held.append((route, text))
            else:
                route.send(text)

        route.on_message(from_page)
        upstream.on_message(from_server)

    def wait(self):
        """Until something is held, and the page has had time to draw what came before it."""
        until(lambda: self.page.wait_for_timeout(20) or self.held)
        self.page.wait_for_timeout(300)

    def release(self):
        self.wanted = None
        while self.held:
            route, text = self.held[0]
            route.send(text)
            del self.held[0]


def test_a_question_is_not_shown_before_it_can_be_answered(server, device):
    game = game_until("bruxelles", 2, lambda view: "horta" in view["grid"].values() and view["to_act"] == [0])
    name = space_of(game.view(None), "horta")
    page = device("about:blank")
    delay = Delay(page, stage(server, game).link(0))
    delay.wanted = lambda _, message: message["type"] == "ack"
    space(page, name).click()
    page.locator(".bx-side").first.click()
    delay.wait()
    assert does(page, "answer").count() == 0
    delay.release()
    expect(button(page, "Hire")).to_be_enabled()


def two_seats_that_may_agree(server, device):
    game = game_until("paris", 4, lambda view: view["phase"] == "investigation" and None not in view["marks"])
    table, page = stage(server, game), device("about:blank")
    first, second, elsewhere = game.to_act()
    delay = Delay(page, table.link(first, second))
    expect(button(page, "We agree")).to_be_enabled()
    delay.wanted = lambda token, _: token == table.tokens[second]
    return table, delay, elsewhere


def test_a_move_elsewhere_takes_no_button_from_a_device_with_two_seats(server, device):
    table, delay, elsewhere = two_seats_that_may_agree(server, device)
    table.play(elsewhere, "agree")
    delay.wait()
    assert button(delay.page, "We agree").is_enabled()


def test_a_device_with_two_seats_offers_no_move_again_until_both_have_heard_of_it(server, device):
    _, delay, _ = two_seats_that_may_agree(server, device)
    button(delay.page, "We agree").click()
    delay.wait()
    assert button(delay.page, re.compile("agree")).is_disabled()
