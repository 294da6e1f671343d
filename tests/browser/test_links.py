"""A link survives a chat app."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import button, join
from tests.staging import game_until, stage

MANGLED = {
    "bracket": lambda link: f"{link}).",
    "encoded": lambda link: link.replace("#", "%23").replace("=", "%3D") + ".",
}
each_way = pytest.mark.parametrize("mangle", MANGLED.values(), ids=MANGLED)


@each_way
def test_a_seat_s_link_still_seats_its_holder(server, device, mangle):
    table = stage(server, game_until("paris", 3, lambda view: view["to_act"]))
    page = device(mangle(table.link(0)))
    expect(button(page, "I said it aloud")).to_be_enabled()
    assert page.url == f"{server.url}/t/{table.id}"


@each_way
def test_an_invite_still_lets_its_holder_sit(server, device, mangle):
    table = server.table("bruxelles", ["open", "open"], sit=False)
    page = device(mangle(f"{server.url}/t/{table.id}#invite={table.invite}"))
    join(page, "Ada")
    expect(page.get_by_text("Waiting for one more")).to_be_visible()
