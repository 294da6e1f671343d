"""Two games that differ only in a secret draw the same page, at every change of it, with motion on."""

import re

import pytest
from playwright.sync_api import expect

import worldsfair
from tests.browser.pages import PHONE, button
from tests.browser.paris_gestures import card, choice
from tests.staging import before_the_item, game_until, stage

# Notes every element, text and scripted motion after each change. What only tells of the network is left out.
RECORDER = """(unless) => {
    const drawn = (window.drawn = new Set());
    const TIMING = ["aria-busy", "aria-disabled", "disabled", "tabindex"];
    const skipped = () => !!document.querySelector(unless);
    const note = (node, path) => {
        if (node instanceof Text) return drawn.add(`${path} "${node.data}"`);
        if (!(node instanceof Element)) return;
        const slot = node.matches(".pa-slot, .pa-story") ? [...node.parentNode.children].indexOf(node) : "";
        const here = `${path}/${node.localName}${slot}`;
        for (const { name, value } of node.attributes) {
            if (!TIMING.includes(name)) drawn.add(`${here} ${name}=${value}`);
        }
        node.childNodes.forEach((child) => note(child, here));
    };
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    const look = () => skipped() || note(document.querySelector("main"), "");
    new MutationObserver(look).observe(document.body, everything);
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (frames, options) {
        if (!skipped()) drawn.add(`${this.textContent} moves ${JSON.stringify(frames)}`);
        return animate.call(this, frames, options);
    };
}"""


def drawn(page):
    return set(page.evaluate("[...drawn]"))


def settle(page, table, version):
    expect(page.locator("[aria-busy=true]")).to_have_count(0)
    assert table.state()["version"] == version
    page.wait_for_function("() => document.getAnimations().every((motion) => motion.playState !== 'running')")


@pytest.mark.parametrize("item", ["binoculars", "cube"])
def test_a_shared_device_shows_nothing_of_the_pairing(server, device, item):
    game = game_until("paris", 3, lambda v: (v["phase"], v["item"], v["final"]) == ("pairing", item, False))

    def played(pairing):
        table = stage(server, game)
        page, version = device(table.link(0, 1, 2), reduced_motion="no-preference"), table.state()["version"]
        button(page, re.compile("^I am")).click()
        page.evaluate(RECORDER, "[data-scene=pairing], [data-scene=show], [data-scene=swap]")
        for slot in pairing:
            choice(page, slot).click()
        button(page, "Seal the Pairing").click()
        button(page, "Show the table").click()
        for placed, slot in enumerate((2, 4, 1), 2):
            choice(page, slot).click()
            expect(page.locator(".pa-slot .pa-token")).to_have_count(placed - 1)
            settle(page, table, version + placed)
        button(page, re.compile("^Use: ")).click()
        (choice(page, 2) if item == "cube" else button(page, "Use it now")).click()
        button(page, re.compile("^I am")).click()
        (button(page, "Leave it") if item == "cube" else choice(page, 5)).click()
        button(page, "Show the table").click()
        button(page, "Log").click()
        settle(page, table, version + 6)
        return drawn(page)

    one, other = played((1, 2, 3)), played((4, 3, 2))
    assert one == other
    assert any(" moves " in part for part in one) and any("Hand it back" in part for part in one)


def retold(game, moves, captured, secret):
    """The game's first `moves`, in which the captured seats told `secret`, and perhaps held other cards."""
    record = game.record()
    used = {int(move.split()[1]) for _, move in record["moves"] if move.startswith("draw ")}
    spare = sorted(set(range(1, 85)) - used, reverse=secret == "Rosebud")
    hidden = {f"draw {number}": f"draw {spare.pop()}" for number in captured["cards"]}
    other = worldsfair.new_game("paris", game.players)
    for mover, move in record["moves"][:moves]:
        is_secret = mover in captured["seats"] and move.startswith("tell")
        other.play(mover, f"tell {secret}" if is_secret else hidden.get(move, move))
    return other


def test_the_final_scene_shows_nothing_of_a_captured_story(server, device):
    def caught_at_the_start(view):
        return view["final"] and view["phase"] == "pairing" and view["beast"] == 0 and before_the_item(view)

    game = game_until("paris", 4, caught_at_the_start)
    moves = game.record()["moves"]
    last_agreement = max(index for index, (_, move) in enumerate(moves) if move == "agree")
    assert moves[last_agreement + 1][1].startswith("tell"), "No chance may come between."
    view = game.view(None)
    seats = [seat for seat, player in enumerate(view["players"]) if player["captured"]]
    before = retold(game, last_agreement, {"seats": [], "cards": []}, "").view(None)
    captured = {"seats": seats, "cards": [n for seat in seats for n in before["players"][seat]["cards"]]}
    watcher = next(seat for seat in range(4) if seat != view["main"])

    def capture(secret):
        table = stage(server, retold(game, last_agreement, captured, secret))
        page = device(table.link(watcher), PHONE, reduced_motion="no-preference")
        expect(page.locator(".pa-words").nth(seats[0])).to_have_text(secret)
        table.say(moves[last_agreement][0], f"They said {secret}.")
        expect(page.locator(".log-chat-lines")).to_contain_text(secret)
        page.evaluate(RECORDER, "[data-scene=investigation]")
        table.play(*moves[last_agreement])
        expect(page.locator(".pa-prompt")).to_contain_text("The Beast captures")
        button(page, "Continue").click()
        expect(page.locator(".log-chat-lines")).to_contain_text("hidden until the game ends")
        button(page, "Last reveal").click()
        expect(page.get_by_role("dialog")).to_be_visible()
        return drawn(page)

    def investigation(secret):
        table = stage(server, retold(game, len(moves), captured, secret))
        page, version = device(table.link(watcher), reduced_motion="no-preference"), table.state()["version"]
        card(page, 1).wait_for()
        page.evaluate(RECORDER, "[data-scene=none]")
        table.play(view["main"], "pair 1 2 3 4")
        for slot in range(1, 5):
            choice(page, slot).click()
            expect(page.locator(".pa-slot .pa-token")).to_have_count(slot)
            settle(page, table, version + 1 + slot)
        page.locator(".pa-story .pa-face").nth(seats[0]).click()
        expect(page.get_by_role("dialog")).to_be_visible()
        return drawn(page)

    for step in (capture, investigation):
        one, other = step("Rosebud"), step("Swordfish")
        assert one == other
        assert any("lies face down" in part for part in one)
