"""Every seat can be reached by the right person, and the page says who did what."""

import re

from playwright.sync_api import expect

from tests.browser.pages import SMALL_PHONE, button, inspect, join
from tests.servers import Server
from tests.staging import game_until, stage


def waiting_for(server, seat, game="bruxelles"):
    return stage(server, game_until(game, 3, lambda view: view["to_act"] == [seat]))


def row(page, name):
    return page.locator(".players li", has_text=name)


def confirm(page, deed):
    button(page.get_by_role("dialog", name="Are you sure?"), deed).click()


def test_two_reopened_seats_have_a_link_each_and_the_log_keeps_its_names(server, device):
    table = waiting_for(server, 1)
    table.play(1, "pass")
    for seat in (1, 2):
        table.post("/refill", 0, seat=seat, by="link")
    host = device(table.link(0))
    button(host, "Show the invite").click()
    links = [
        host.get_by_label(re.compile(f"link for .{name}")).input_value() for name in ("Colette", "Bertrand")
    ]
    inspect(host, "two-invites")
    for link, name in zip(links, ("Yan", "Zed"), strict=True):
        newcomer = device(link)
        join(newcomer, name)
        expect(button(newcomer, "Undo")).to_be_visible()
    assert [seat["name"] for seat in table.state()["seats"]] == ["Ada", "Zed", "Yan"]
    expect(newcomer.locator(".log-chat-lines")).to_contain_text(re.compile("Bertrand. passes"))
    expect(newcomer.locator(".log-chat-lines")).not_to_contain_text("Zed")


def test_a_join_whose_answer_was_lost_ends_in_that_seat_after_a_reload(server, device):
    table = server.table("bruxelles", ["open", "bot:easy"], sit=False)
    page = device(f"{server.url}/t/{table.id}#invite={table.invite}", expected=["ERR_"])
    page.route("**/seats", lambda route: (route.fetch(), route.abort()))
    join(page, "Ada")
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    page.unroute_all(behavior="ignoreErrors")
    page.reload()
    expect(button(page, "Undo")).to_be_visible()


def test_a_latecomer_is_told_that_they_only_watch(server, device):
    table = waiting_for(server, 0)
    page = device(f"{server.url}/t/{table.id}#invite={table.invite}", SMALL_PHONE)
    expect(page.get_by_text("you are only watching")).to_be_in_viewport()
    inspect(page, "latecomer")


def test_a_borrowed_device_forgets_a_seat_in_every_tab_and_at_the_rematch(server, device):
    table = waiting_for(server, 0)
    table.post("/abandon", 0)
    table.post("/rematch", 0)
    page = device(table.link(1))
    other_tab = page.context.new_page()
    button(page, "Chat").click()
    page.get_by_label("Say something").fill("Half a thou")
    other_tab.goto(page.url)
    expect(other_tab.get_by_label("Say something")).to_be_visible()
    button(page, "Table").click()
    button(page, "Forget on this device").click()
    confirm(page, "Forget on this device")
    expect(page).to_have_url(f"{server.url}/")
    expect(other_tab.get_by_label("Say something")).to_be_hidden()
    kept = page.evaluate("JSON.stringify(localStorage)")
    assert table.tokens[1] not in kept and "Half a thou" not in kept
    assert table.state(1)["seat"] == 1


def test_a_player_who_has_walked_away_is_warned_and_then_replaced(tmp_path, device):
    with Server(
        tmp_path, env={"WORLDSFAIR_WAITING_SECONDS": "0", "WORLDSFAIR_WARNING_SECONDS": "2"}
    ) as server:
        table = waiting_for(server, 1)
        host, idle = device(table.link(0)), device(table.link(1), SMALL_PHONE)
        button(host, "Table").click()
        button(row(host, "Bertrand"), "Ask if they are there").click()
        expect(idle.get_by_text("the table is waiting for you")).to_be_in_viewport()
        inspect(idle, "warned")
        button(idle, "I am here").click()
        button(row(host, "Bertrand"), "Ask if they are there").click()
        button(host, "Close").click()
        button(host, "Go on without them").click()
        button(row(host, "Bertrand"), "Give to a bot").click()
        confirm(host, "Give to a bot")
        expect(idle.get_by_text("You are watching")).to_be_visible()
        host.close(), idle.close()


def test_a_deleted_table_leads_to_its_rematch_from_its_link_and_from_home(server, device):
    table = waiting_for(server, 0)
    away = device(table.link(1), expected=["404"])
    away.get_by_role("link", name="Home").click()
    table.post("/abandon", 0)
    rematch = table.post("/rematch", 0).json()["table"]["rematch"]
    table.delete(0)
    away.reload()
    expect(away.locator(".your-game")).to_have_attribute("href", f"/t/{rematch}")
    page = device(table.link(2))
    page.get_by_role("link", name="Go to the rematch").click()
    expect(button(page, "Undo")).to_be_visible()


def test_a_refused_undo_says_why(server, device):
    table = waiting_for(server, 0)
    table.play(0, "pass"), table.play(1, "pass")
    page = device(table.link(0))
    button(page, "Undo").click(force=True)
    expect(page.get_by_role("alert")).to_have_text("Bertrand has moved since, so your move stands.")
