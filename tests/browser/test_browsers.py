"""Browsers as people have them: with a translator, old, silent until touched, or behind a tunnel."""

from playwright.sync_api import expect

from tests.browser.pages import button, inspect
from tests.staging import game_until, stage

TRANSLATE = """() => {
    const walk = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), texts = [];
    while (walk.nextNode()) texts.push(walk.currentNode);
    for (const text of texts.filter((text) => text.parentElement.closest(":not(svg, svg *)").translate)) {
        text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
    }
}"""
"""What Chrome's translator does to each text that it may translate."""

AUDIO_AS_ON_AN_IPHONE = """
    localStorage["worldsfair.sound"] = true;
    window.tones = 0;
    window.AudioContext = class extends AudioContext {
        unlocked = false;
        get state() { return this.unlocked ? "running" : "suspended"; }
        resume() {
            this.unlocked ||= ["click", "touchend", "keydown"].includes(window.event?.type);
            return this.unlocked ? Promise.resolve() : new Promise(() => {});
        }
    };
    window.OscillatorNode = class extends OscillatorNode {
        start() { tones += this.context.state === "running"; }
        stop() {}
    };
"""


def test_a_translator_leaves_no_old_words_on_the_table(server, device):
    table = stage(server, game_until("bruxelles", 2, lambda view: view["to_act"]))
    page = device(f"{server.url}/t/{table.id}#watch")
    expect(page.locator(".bx-prompt")).to_contain_text("Ada")
    page.evaluate(TRANSLATE)
    expect(page.locator(".log-chat-lines font")).not_to_have_count(0)
    table.play(0, "pass")
    expect(page.locator(".bx-prompt")).to_contain_text("Bertrand")
    button(page, "Rules").click()
    expect(page.get_by_role("dialog")).to_contain_text("B14")
    page.evaluate(TRANSLATE)
    expect(page.get_by_role("dialog").locator("font").first).to_be_attached()


def test_a_browser_that_is_too_old_is_told_so(server, device):
    page = device(server.url)
    expect(button(page, "Play with bots").first).to_be_visible()
    expect(page.get_by_text("This browser is too old")).to_be_hidden()
    page.add_init_script("CSS.supports = (condition) => !condition.includes('cqw')")
    page.reload()
    expect(page.get_by_text("This browser is too old")).to_be_visible()
    inspect(page, "old-browser")


def test_any_gesture_unlocks_the_turn_s_sound(server, device):
    table = stage(server, game_until("paris", 3, lambda view: view["to_act"]))
    page = device("about:blank")
    page.add_init_script(AUDIO_AS_ON_AN_IPHONE)
    page.goto(table.link(1))
    button(page, "Log").click()
    table.play(0, "tell")
    expect(page).to_have_title("Your turn · Paris 1889")
    assert page.evaluate("tones") == 2


def test_the_page_waits_for_a_tunnel_to_reconnect(server, device):
    table = stage(server, game_until("paris", 3, lambda view: view["round"] > 1 and not view["to_act"]))
    page = device("about:blank", expected=["530"])
    body = {"error": {"code": "1033", "message": "Tunnel error"}}
    page.route("**/record", lambda route: route.fulfill(status=530, json=body), times=1)
    page.goto(f"{server.url}/t/{table.id}/replay")
    expect(page.get_by_role("slider")).to_be_visible()
