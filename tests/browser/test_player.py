"""A player is made by sitting down, outlasts the page's storage, and can go to another device or away."""

import json
import re
from contextlib import nullcontext

import pytest
from playwright.sync_api import expect

from tests.browser.bruxelles_player import tab_and_enter
from tests.browser.homes import club_with_a_past, confirm, inspect_narrow, key_of, signed_in, stored, words_in
from tests.browser.pages import FRIENDS_HOST, button, join, set_up
from tests.databases import sql
from tests.people import Person


def seats_of(server, key):
    me = server.http.get("/api/me", headers={"Authorization": f"Bearer {key}"}).json()
    return {table["table"]: table["seat"] for table in me["tables"]}


def invitation(server, seats=("open", "bot:easy")):
    table = server.table("bruxelles", list(seats), sit=False)
    return table, f"{server.url}/t/{table.id}#invite={table.invite}"


def test_sitting_makes_a_player_whose_seat_outlasts_storage_but_a_guest_s_does_not(server, device):
    older = server.table("bruxelles", ["open", "open"])
    page = device(older.link(1, 0, host=FRIENDS_HOST))
    page.get_by_role("link", name="Home").click()
    set_up(page, "bruxelles", ["Guest"])
    button(page, "Start").click()
    expect(button(page, "Undo")).to_be_visible()
    address, key = page.url, key_of(page)
    page.wait_for_function("() => localStorage['worldsfair.to-claim'] === '[]'")
    assert seats_of(server, key) == {address.split("/")[-1]: 0, older.id: 1}

    page.evaluate("localStorage.clear()")
    page.reload()
    button(page, "Table").click()
    expect(page.locator(".players li", has_text="Ada")).to_contain_text("Sign out of this device")
    expect(page.locator(".players li", has_text="Guest")).not_to_contain_text("this device")
    page.get_by_text("seat, on another device").click()
    assert key not in page.get_by_label("seat, on another device").input_value() + stored(page)
    page.goto(f"{address}#watch")
    expect(page.get_by_text("You are watching.")).to_be_visible()


def test_a_seat_by_link_joins_the_player_only_if_it_bears_their_name(server, device):
    ada = Person(server, "Ada")
    (friends, _), (own, _) = invitation(server), invitation(server)
    friends.sit("Ben"), own.sit("ada")
    page = signed_in(device, ada)
    page.goto(friends.link(0))
    expect(button(page, "Undo")).to_be_visible()
    with page.expect_response("**/claim"):
        page.goto(own.link(0))
    page.get_by_role("link", name="Home").click()
    expect(page.locator(".your-game")).to_have_count(2)
    assert seats_of(server, ada.key) == {own.id: 0}


def test_a_seat_just_taken_is_not_claimed_while_the_page_asks_whose_it_is(server, device):
    _, link = invitation(server, ["open"] * 3)
    page, claims, unanswered = signed_in(device, Person(server, "Ada")), [], []
    with page.expect_response("**/api/me/tables/*"):
        page.goto(link)
    page.on("request", lambda request: request.url.endswith("/claim") and claims.append(request))
    page.route("**/api/me/tables/*", lambda route: unanswered.append(route))
    join(page, "Ada")
    expect(page.get_by_label("Another player on this device")).to_be_visible()
    page.wait_for_timeout(300)
    assert unanswered and not claims


def test_a_lost_answer_and_a_second_tab_make_one_player(server, device):
    (first, link), (second, other_link) = invitation(server), invitation(server)
    page = device(link, expected=["ERR_"])
    other = page.context.new_page()
    other.goto(other_link)

    def lose_the_answer(route):
        server.http.post("/api/players", content=route.request.post_data)
        server.http.cookies.clear()
        route.abort()

    page.route("**/api/players", lose_the_answer)
    join(page, "Twice")
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    join(other, "Twice")
    for tab in (other, page):
        expect(button(tab, "Undo")).to_be_visible()
    assert seats_of(server, key_of(page)) == {first.id: 0, second.id: 0}
    assert len(sql(server.db, "SELECT id FROM players WHERE name = 'Twice'")) == 1


def test_with_cookies_off_a_seat_works_and_makes_no_player(server, device):
    page = device("about:blank")
    page.add_init_script("Object.defineProperty(navigator, 'cookieEnabled', {value: false})")
    page.goto(invitation(server)[1])
    join(page, "Crumbless")
    expect(button(page, "Undo")).to_be_visible()
    page.reload()
    expect(button(page, "Undo")).to_be_visible()
    assert not sql(server.db, "SELECT id FROM players WHERE name = 'Crumbless'")


def test_a_link_survives_a_chat_app_or_is_pasted_and_asks_before_replacing_a_player(server, device):
    ada, ben = Person(server, "Ada"), Person(server, "Ben")
    page = device(f"{server.url}/%23player%3D{ada.key}).", expected=["401"])
    expect(button(page, "Ada")).to_be_visible()
    assert page.url == f"{server.url}/" and ada.key not in stored(page)
    page.goto(f"{server.url}/#player=cutshort")
    expect(page.get_by_text("That link leads to no player")).to_be_visible()
    page.goto(f"{server.url}/#player={ben.key}")
    button(page, "No, go back").click()
    assert key_of(page) == ada.key and page.url == f"{server.url}/"
    button(page, "Ada").click()
    page.get_by_label("Paste a link").fill(f"Here it is: http://192.168.1.9:1889/#player={ben.key}.")
    button(page, "Open").click()
    with page.expect_event("load"):
        confirm(page, re.compile("Play as .Ben"), "will need their own link")
    expect(button(page, "Ben")).to_be_visible()


def test_a_player_renames_downloads_replaces_the_key_and_is_forgotten_by_keyboard(server, device):
    ada = Person(server, "Ada")
    table, _ = invitation(server)
    ada.sit(table, invite=table.invite)
    page, other = signed_in(device, ada), signed_in(device, ada, expected=["401"])
    tab_and_enter(button(page, "Ada"))
    page.get_by_label("Your name").fill("Adèle")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Your name is changed")).to_be_visible()
    with page.expect_download() as download:
        tab_and_enter(button(page, "Download my data"))
    data = json.loads(download.value.path().read_text("utf-8"))
    assert (data["name"], data["tables"][0]["table"]) == ("Adèle", table.id)

    tab_and_enter(button(page, "Show my link"))
    expect(page.get_by_label("Your link")).to_have_value(re.compile(ada.key))
    tab_and_enter(button(page, "Replace my key"))
    confirm(page, "Replace my key")
    expect(page.get_by_text("Your key is replaced")).to_be_visible()
    expect(page.get_by_label("Your link")).to_have_value(re.compile(key := key_of(page)))
    other.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(button(other, "Find my games")).to_be_visible()
    assert key != ada.key and seats_of(server, key) == {table.id: 0}

    tab_and_enter(button(page, "Forget me"))
    with page.expect_navigation():
        confirm(page, "Forget me", "stay until those tables are deleted")
    expect(button(page, "Find my games")).to_be_visible()
    assert table.state()["seats"][0]["kind"] == "bot" and "Adèle" not in stored(page)


@pytest.mark.parametrize("stuck", [False, True], ids=["at once", "push service stuck"])
def test_signing_out_leaves_nothing_on_a_borrowed_device_in_any_tab(server, device, stuck):
    ada = Person(server, "Ada")
    table, _ = invitation(server)
    ada.sit(table, invite=table.invite)
    page = signed_in(device, ada)
    tab = page.context.new_page()
    tab.goto(f"{server.url}/t/{table.id}")
    button(tab, "Chat").click()
    tab.get_by_label("Say something").fill("Half a thou")
    (token,) = tab.evaluate("JSON.parse(localStorage['worldsfair.tables'])")[table.id]["tokens"]
    button(page, "Ada").click()
    button(page, "Sign out of this device").click()
    if stuck:
        page.evaluate("() => { navigator.serviceWorker.getRegistration = () => new Promise(() => {}) }")
    with tab.expect_event("load"), nullcontext() if stuck else page.expect_navigation():
        confirm(page, "Sign out of this device")
    expect(tab.get_by_text("You are watching.")).to_be_visible()
    assert not any(trace in stored(page) for trace in (token, "Half a thou", "Ada"))
    assert page.context.cookies() == [] and seats_of(server, ada.key) == {table.id: 0}


@pytest.mark.parametrize("language", ["en", "fr"])
def test_home_the_player_and_a_group_show_what_has_been_played(server, device, language):
    club, words = club_with_a_past(server), words_in(language)
    address = f"http://{FRIENDS_HOST}:{server.port}"
    page = device(f"{address}/#player={club.people[0].key}", locale=language)
    expect(page.locator(".tile.yours")).to_have_count(2)
    expect(page.locator(".your-game").first).to_have_attribute("href", f"/t/{club.pressing.id}")
    expect(page.locator(".tile-clock").first).to_contain_text("23")
    expect(page.locator(".tile")).to_have_count(3)
    expect(page.locator(".record").first).to_contain_text(re.compile(r"Bertrand[0-2]–[01]"))
    expect(page.locator(".result")).to_have_count(2)
    expect(page.locator(".book img")).to_have_count(3)
    inspect_narrow(page, f"home-{language}")
    club.pressing.play(0, "tell")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator(".tile.yours")).to_have_count(1)

    button(page, "Ada").click()
    inspect_narrow(page, f"player-{language}")
    button(page, words["player.link.show"]).click()
    expect(page.get_by_alt_text(words["invite.qr"])).to_be_visible()
    page.keyboard.press("Escape")
    tab_and_enter(page.get_by_role("link", name="Thursdays", exact=True))
    expect(page.locator(".ranking tbody tr")).to_have_count(3)
    expect(page.locator(".bars tr")).not_to_have_count(0)
    expect(page.locator(".tile")).to_have_count(4)
    expect(page.locator(".result")).to_have_count(3)
    expect(page.get_by_alt_text(words["invite.qr"])).to_be_visible()
    inspect_narrow(page, f"group-{language}")
    button(page, re.compile("Bruxelles")).click()
    page.get_by_label(words["clock.setup"]).select_option("259200")
    inspect_narrow(page, f"group-set-up-{language}")
    page.keyboard.press("Escape")
    page.locator(".book").click()
    expect(page.get_by_role("dialog", name=words["paris.book"])).to_be_visible()

    stranger = device(f"{address}/g/{club.id}#invite={club.invite}", locale=language)
    expect(button(stranger, words["group.join"])).to_be_visible()
    inspect_narrow(stranger, f"group-invited-{language}")
    stranger.goto(address)
    button(stranger, words["player.find"]).click()
    inspect_narrow(stranger, f"find-{language}")
    stranger.keyboard.press("Escape")
    button(stranger, words["group.new"]).click()
    inspect_narrow(stranger, f"group-new-{language}")
    stranger.keyboard.press("Escape")
    inspect_narrow(stranger, f"first-visit-{language}")
