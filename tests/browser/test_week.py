"""A group's game over days, on three devices whose pages are closed between turns."""

import random
import re
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser import bruxelles_player
from tests.browser.homes import inspect_narrow
from tests.browser.pages import DESKTOP, PHONE, SMALL_PHONE, button
from tests.databases import sql
from tests.servers import Server, Table, changed, until

DAY = 86_400
DEVICES = {"Ada": DESKTOP, "Ben": PHONE, "Cy": SMALL_PHONE}


def let_days_pass(server, days):
    """With the server off. Every stored time moves back, which is the same as the present moving on."""
    server.kill()
    seconds = days * DAY
    for rows, field in (("events", "$.at"), ("summaries", "$.deadline")):
        earlier = f"json_extract(body, '{field}') - {seconds}"
        sql(server.db, f"UPDATE {rows} SET body = json_replace(body, '{field}', {earlier})")
    sql(server.db, f"UPDATE alarms SET due = due - {seconds}")
    server.start()


def test_a_group_s_game_lasts_a_week(tmp_path, device):
    browsers = {name: device("about:blank", size).context for name, size in DEVICES.items()}
    errors, rng = [], random.Random(0)

    @contextmanager
    def visit(name, address=None):
        with browsers[name].new_page() as page:
            page.on("pageerror", errors.append)
            page.on("console", lambda message: message.type == "error" and errors.append(message.text))
            page.add_locator_handler(button(page, "Back to the table"), lambda back: back.click())
            page.goto(address or server.url)
            yield page

    def awaited():
        """Once any bot has finished. None when the game is over."""
        state = until(lambda: (now := table.state()) and not now["table"]["late"] and now)
        return None if state["result"] else state["seats"][state["view"]["to_act"][0]]["name"]

    def take_turn(hours_left="7[12]"):
        name, version = awaited(), table.state()["version"]
        with visit(name) as page:
            expect(page.get_by_role("heading", name="One game is waiting for you")).to_be_visible()
            expect(page.locator(".tile.yours")).to_contain_text(
                re.compile(f"({hours_left}) hours left|3 days left")
            )
            page.locator(".your-game").click()
            page.locator(".bx-table").wait_for()
            while table.state()["version"] == version:
                bruxelles_player.take_turn(page, rng, passing=1)

    with Server(tmp_path, command=changed({"tables.clock.AFTER_AN_OUTAGE": 0})) as server:
        with visit("Ada") as page:
            button(page, "Start a group").click()
            page.get_by_label("The group's name").fill("Thursdays")
            page.get_by_label("Your name").fill("Ada")
            button(page, "Make the group").click()
            link = page.get_by_label("The group's link").input_value()
            button(page, "New table: Bruxelles 1897").click()
            page.get_by_label("Time for a turn").select_option(label="3 days")
            button(page, "Open the table").click()
            expect(page.get_by_text("Each turn has 3 days")).to_be_visible()
            table = Table(server, page.url.split("/")[-1], None)
        for name in ("Ben", "Cy"):
            with visit(name, link) as page:
                page.get_by_label("Your name").fill(name)
                button(page, "Join the group").click()
                button(page, "Take a seat").click()
                page.locator(".table-page").wait_for()

        take_turn()
        let_days_pass(server, 2)
        # As Safari does after a week: all that a script has stored goes, and the server's cookie stays.
        with visit(awaited(), "about:blank") as page:
            wipe = {"origin": server.url, "storageTypes": "local_storage,indexeddb,service_workers"}
            page.context.new_cdp_session(page).send("Storage.clearDataForOrigin", wipe)
            assert not page.context.storage_state()["origins"]
        take_turn(hours_left="23")

        slow = awaited()
        let_days_pass(server, 4)
        until(lambda: table.state()["news"])
        with visit(awaited(), f"{server.url}/t/{table.id}") as page:
            button(page, "Chat").first.click()
            expect(page.locator(".log-chat-lines")).to_contain_text(re.compile(f"{slow}. ran out of time"))
        take_turn()
        let_days_pass(server, 1)
        take_turn(hours_left="47")
        while awaited():
            take_turn()

        state = table.state()
        assert [(news["key"], news["name"]) for news in state["news"]] == [("timeout", slow)]
        assert [(seat["kind"], seat["name"]) for seat in state["seats"]] == [
            ("person", name) for name in DEVICES
        ]
        for seat, name in enumerate(DEVICES):
            won = int(seat in state["result"]["winners"])
            with visit(name) as page:
                expect(page.locator(".tally")).to_contain_text(re.compile(f"{won} wins? in 1 game"))
                page.get_by_role("link", name="Thursdays").click()
                row = page.locator(".ranking tr", has_text=name)
                expect(row.get_by_role("cell")).to_have_text(["1", str(won), re.compile(r"1\d{3}")])
                if name == slow:
                    inspect_narrow(page, "group-after-a-week")
    assert not errors and "Traceback" not in server.own_output
