"""A real evening: someone misclicks, someone leaves, the network drops, someone watches."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import FRIENDS_HOST, PHONE, button, inspect, join, set_up
from tests.servers import Server, until
from tests.staging import game_until, stage

LOST = ["WebSocket", "ERR_CONNECTION"]


def paris(server, **options):
    return stage(server, game_until("paris", 3, lambda view: view["to_act"]), **options)


def stories(table):
    return [player["told"] for player in table.state()["view"]["players"]]


def tell(page, story):
    page.get_by_label("Your story").fill(story)
    button(page, "Tell it").click()


def seat_row(page, name):
    return page.locator(".players li", has_text=name)


def test_a_lost_connection_mends_itself_and_sends_the_pending_move_once(tmp_path, device):
    with Server(tmp_path) as server:
        table = paris(server)
        page = device(table.link(0), expected=LOST)
        expect(button(page, "I said it aloud")).to_be_enabled()
        server.kill()
        expect(page.get_by_text("The connection is lost")).to_be_visible()
        tell(page, "I press on.")
        inspect(page, "connection-lost")
        server.start()
        expect(page.locator(".pa-words").first).to_have_text("I press on.")
        expect(page.get_by_text("The connection is lost")).to_be_hidden()
        assert stories(table) == [["I press on."], [], []]


def test_a_move_whose_answer_was_lost_counts_once(server, device):
    table = stage(server, game_until("paris", 3, lambda view: view["phase"] == "investigation"))
    before, sent = table.state()["version"], []

    def lose_the_first_answer(route):
        upstream = route.connect_to_server()
        mute = []

        def from_page(message):
            upstream.send(message)
            if '"move"' in message:
                sent.append(message)
                mute.extend([True] * (len(sent) == 1))

        route.on_message(from_page)
        upstream.on_message(lambda message: route.close() if mute else route.send(message))

    page = device("about:blank")
    page.route_web_socket(re.compile("/live"), lose_the_first_answer)
    page.goto(table.link(1))
    page.locator(".pa-story .pa-token").first.click()
    page.locator(".pa-face.glow").first.click()
    # It shows at once, though no answer has come.
    expect(page.locator(".pa-slot").first).to_contain_text("Ada")
    until(lambda: page.wait_for_timeout(50) or len(sent) == 2)
    expect(page.locator(".pa-table")).to_have_attribute("aria-busy", "false")
    assert sent[0] == sent[1] and table.state()["version"] == before + 1


def test_the_invite_is_copied_on_plain_http_and_the_host_starts_early(server, device):
    host = device(f"http://{FRIENDS_HOST}:{server.port}")
    inspect(host, "home")
    set_up(host, "paris", ["open"] * 4)
    inspect(host, "set-up")
    button(host, "Open the table").click()
    button(host, "Copy").click()
    expect(host.get_by_role("alert")).to_have_text("The link is copied.")
    expect(host.get_by_alt_text("QR code")).to_be_visible()
    inspect(host, "lobby-on-network")
    friend = device(host.get_by_label("Invite link").input_value(), PHONE)
    expect(friend.get_by_text("You are invited")).to_be_visible()
    inspect(friend, "invited")
    join(friend, "Bertrand")
    expect(friend.get_by_text("Waiting for 3 more")).to_be_visible()
    friend.get_by_label("Another player on this device").fill("Colette")
    button(friend, "Add").click()
    button(host, "Start with 3 players").click()
    expect(friend.locator(".pa-story")).to_have_count(3)
    button(host, "Table").click()
    expect(host.get_by_text("Notifications need HTTPS")).to_be_visible()


def test_undo_takes_a_story_back_and_tells_the_table(server, device):
    table = paris(server)
    ada, bertrand = device(table.link(0)), device(table.link(1))
    tell(ada, "I fle.")
    expect(bertrand.locator(".pa-words").first).to_have_text("I fle.")
    button(ada, "Undo").click()
    expect(bertrand.get_by_role("alert")).to_contain_text("took a move back")
    tell(ada, "I flee.")
    tell(bertrand, "So do I.")
    expect(ada.locator(".pa-words").nth(1)).to_have_text("So do I.")
    expect(button(ada, "Undo")).to_be_disabled()
    assert stories(table) == [["I flee."], ["So do I."], []]


def test_a_seat_goes_to_a_bot_and_comes_back(server, device):
    table = paris(server)
    page = device(table.link(0))
    button(page, "Table").click()
    inspect(page, "menu")
    button(page, "Let a bot play for now").click()
    button(page, "Close").click()
    until(lambda: stories(table)[0])
    inspect(page, "stand-in")
    button(page, "Take the seat back").click()
    expect(page.locator(".banner")).to_be_hidden()
    assert table.state()["seats"][0]["kind"] == "person"


def test_an_absent_host_is_replaced_by_a_newcomer(server, device):
    table = paris(server)
    page = device(table.link(1))
    button(page, "Table").click()
    expect(seat_row(page, "Ada")).to_contain_text("away")
    button(page, "Take over as host").click()
    button(seat_row(page, "Ada"), "Open the seat").click()
    inspect(page, "confirm")
    button(page.get_by_role("dialog", name="Are you sure?"), "Open the seat").click()
    expect(page.get_by_label("Invite link")).not_to_have_value(re.compile(re.escape(table.invite)))

    newcomer = device(page.get_by_label("Invite link").input_value(), PHONE)
    expect(newcomer.get_by_label("Your name")).to_be_visible()
    inspect(newcomer, "taking-over")
    join(newcomer, "Zed")
    tell(newcomer, "I am new here.")
    expect(page.locator(".log-chat-lines")).to_contain_text(re.compile("Zed. took over .Ada.'s seat"))
    expect(device(table.link(0)).get_by_role("alert")).to_contain_text("opens no seat")


def test_a_table_is_abandoned_played_again_and_deleted(server, device):
    table = paris(server)
    host, guest = device(table.link(0)), device(table.link(1, 2))

    def confirm(deed):
        button(host, "Table").click()
        button(host, deed).click()
        button(host.get_by_role("dialog", name="Are you sure?"), deed).click()

    confirm("Abandon the game")
    button(guest, "Rematch").click()
    expect(button(host, "Go to the rematch")).to_be_visible()
    inspect(host, "abandoned")
    button(host, "Go to the rematch").click()
    expect(host).not_to_have_url(re.compile(table.id))
    expect(host.locator(".pa-story")).to_have_count(3)
    confirm("Delete the table")
    expect(guest.get_by_text("may have deleted it")).to_be_visible()
    inspect(guest, "deleted")


def test_your_turn_shows_in_the_title_with_a_sound_and_a_notification(server, device):
    table = paris(server)
    page = device("about:blank", permissions=["notifications"])
    page.add_init_script("""
        window.heard = [];
        document.hasFocus = () => false;
        // As on Android.
        window.Notification = new Proxy(Notification, { construct() { throw new TypeError(); } });
        window.notifications = async () => {
            const [notifier] = await navigator.serviceWorker.getRegistrations();
            return (await notifier?.getNotifications() ?? []).map(({ title, body }) => [title, body]);
        };
        window.OscillatorNode = class extends OscillatorNode { start() { heard.push("tone"); } stop() {} };
    """)
    page.goto(table.link(1))
    button(page, "Table").click()
    page.get_by_label("Play a sound").check()
    page.get_by_label("Notify me").check()
    page.wait_for_function("() => localStorage['worldsfair.notify'] === 'true'")
    page.evaluate("heard.length = 0")
    expect(page).to_have_title("Paris 1889")
    table.play(0, "tell")
    expect(page).to_have_title("Your turn · Paris 1889")
    assert page.evaluate("heard") == ["tone", "tone"]
    assert until(lambda: page.evaluate("notifications()")) == [["Your turn", "Paris 1889"]]
    table.play(1, "tell")
    until(lambda: not page.evaluate("notifications()"))


def test_a_browser_without_notifications_is_not_told_to_use_https(server, device):
    page = device("about:blank")
    page.add_init_script("delete window.Notification")
    page.goto(paris(server).link(1))
    button(page, "Table").click()
    expect(page.get_by_text("This browser shows no notifications")).to_be_visible()


def test_coming_back_shows_what_happened_and_a_seat_moves_by_link(server, device):
    table = paris(server)
    page = device(table.link(2))
    button(page, "Table").click()
    page.get_by_text("seat, on another device").click()
    link = page.get_by_label("seat, on another device").input_value()
    page.goto(server.url)
    table.play(0, "tell")
    table.play(1, "tell")
    page.clock.set_system_time("2099-01-01")
    page.go_back()
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_contain_text(["Ada", "Bertrand"])
    inspect(page, "catch-up")
    tell(device(link, PHONE), "From my phone.")
    until(lambda: stories(table)[2] == ["From my phone."])


def test_a_watcher_can_neither_sit_nor_write(server, device):
    table = paris(server)
    watcher = device(f"{server.url}/t/{table.id}#watch")
    expect(watcher.locator(".pa-story")).to_have_count(3)
    expect(watcher.get_by_role("textbox")).to_have_count(0)


@pytest.mark.parametrize("game", ["bruxelles", "paris"])
def test_a_finished_game_is_downloaded_opened_and_stepped_through(server, device, game, tmp_path):
    table = stage(server, game_until(game, 3, lambda view: view["round"] > 1 and not view["to_act"]))
    page = device(table.link(0))
    button(page, "Table").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the game's record").click()
    download.value.save_as(tmp_path / "game.json")
    button(page, "Close").click()
    page.get_by_role("link", name="Replay").click()
    expect(page.get_by_role("slider")).to_have_value("0")

    page.goto(f"{server.url}/replay")
    inspect(page, "open-record")
    page.get_by_label("Choose a file").set_input_files(tmp_path / "game.json")
    lines = page.locator(".log-chat-lines p")
    expect(lines).to_have_count(1)
    button(page, "One move on").click()
    expect(lines.nth(1)).to_contain_text("Ada")
    inspect(page, f"replay-{game}")
    button(page, "To the end").click()
    expect(lines.last).to_contain_text(re.compile("wins|lost|share"))
    page.keyboard.press("Home")
    button(page, "To the start").click()
    expect(lines).to_have_count(1)


def test_a_replay_says_when_it_lacks_the_deck(server, device, tmp_path):
    record = game_until("paris", 3, lambda view: view["to_act"]).record() | {
        "deck": {"id": "0" * 32, "name": "Ours"}
    }
    (tmp_path / "game.json").write_text(json.dumps(record))
    page = device(f"{server.url}/replay", expected=["404"])
    page.get_by_label("Choose a file").set_input_files(tmp_path / "game.json")
    expect(page.get_by_text("does not have the deck “Ours”")).to_be_visible()


@pytest.mark.parametrize("game", ["bruxelles", "paris"])
def test_a_table_s_first_load_is_small(server, device, game):
    page = device(stage(server, game_until(game, 4, lambda view: view["to_act"])).link(0))
    expect(page.locator(".log-chat")).to_be_visible()
    page.evaluate("document.fonts.ready")
    sizes = page.evaluate("performance.getEntries().map((entry) => [entry.name, entry.transferSize ?? 0])")
    assert 50_000 < sum(size for name, size in sizes if "/pictures/" not in name) < 300_000
