"""Your turn finds a closed page. The browser's own push service is the one part that is stood in for."""

import io
import json

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.homes import confirm, signed_in
from tests.browser.pages import button
from tests.people import Club, Person
from tests.push_service import PushService
from tests.servers import Server, until

SUBSCRIBE_AT = """(given => {
    const subscription = {
        ...given, options: {}, toJSON: () => given, unsubscribe: async () => delete localStorage.subscribed,
    };
    PushManager.prototype.subscribe = async () => (localStorage.subscribed = true, subscription);
    PushManager.prototype.getSubscription = async () => localStorage.subscribed ? subscription : null;
})"""
SHOWN = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
    .map(({ title, body, tag }) => [title, body, tag])"""


def test_a_notice_is_shown_until_the_table_is_opened_and_signing_out_ends_them(tmp_path, device):
    with PushService() as service, Server(tmp_path, env=service.env) as server:
        club = Club(server, "Ada", "Ben")
        ben, table = club.people[1], club.table()
        page = device("about:blank", permissions=["notifications"])
        page.add_init_script(
            f"window.PushManager && {SUBSCRIBE_AT}({json.dumps(service.subscription('phone'))})"
        )
        page.goto(f"{server.url}/#player={ben.key}")
        page.get_by_label("Notify me").check()
        expect(page.get_by_text("with the page closed too")).to_be_visible()

        table.play(0, "pass")
        ((_, _, notice),) = until(lambda: service.notices)
        browser, workers = page.context.new_cdp_session(page), []
        browser.on(
            "ServiceWorker.workerRegistrationUpdated", lambda news: workers.extend(news["registrations"])
        )
        browser.send("ServiceWorker.enable")
        until(lambda: page.evaluate("true") and workers)
        assert workers[0]["scopeURL"] == f"{server.url}/"
        delivery = {"origin": server.url, "registrationId": workers[0]["registrationId"]}
        browser.send(
            "ServiceWorker.deliverPushMessage", delivery | {"data": json.dumps(notice | {"language": "fr"})}
        )
        assert until(lambda: page.evaluate(SHOWN)) == [["À vous de jouer", "Bruxelles 1897", table.id]]
        page.locator(".your-game").click()
        button(page, "Table").click()
        until(lambda: not page.evaluate(SHOWN))
        expect(page.get_by_text("with the page closed too")).to_be_visible()
        assert page.evaluate("caches.keys()") == [] and len(ben.get("/api/me/data")["devices"]) == 1

        button(page, "Sign out of this device").click()
        confirm(page, "Sign out of this device")
        expect(button(page, "Find my games")).to_be_visible()
        assert ben.get("/api/me/data")["devices"] == [] and not page.evaluate("localStorage.subscribed")


@pytest.mark.parametrize(
    ("browser_is", "why"),
    [
        ("", "has not set up push notices"),
        ("Notification.requestPermission = async () => 'denied'", "does not allow this page"),
        ("delete window.Notification; navigator.standalone = false", "Add to Home Screen"),
    ],
)
def test_the_page_says_why_a_closed_page_is_not_told(server, device, browser_is, why):
    page = signed_in(device, Person(server, "Ada"), permissions=["notifications"], has_touch=True)
    page.evaluate(f"() => {{ {browser_is} }}")
    button(page, "Ada").click()
    if "standalone" not in browser_is:
        page.get_by_label("Notify me").click()
    expect(page.get_by_text(why)).to_be_visible()


def test_a_home_screen_gets_opaque_icons_and_nothing_that_hides_a_release(server):
    icons = server.http.get("/manifest.webmanifest").json()["icons"]
    assert "/icon-180.png" in server.http.get("/").text
    for icon in [{"src": "/icon-180.png", "sizes": "180x180"}, *icons[1:]]:
        picture = Image.open(io.BytesIO(server.http.get(icon["src"]).content)).convert("RGBA")
        assert "{}x{}".format(*picture.size) == icon["sizes"] and picture.getpixel((0, 0))[3] == 255
    for path in ("/", "/g/any", "/service-worker.js", "/manifest.webmanifest"):
        assert server.http.get(path).headers["cache-control"] == "no-cache"
