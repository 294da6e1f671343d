"""A hasty player taps everything twice, and reloads at every step."""

import itertools

import pytest
from playwright.sync_api import expect

from tests.browser.pages import GUARD_MS, PHONE, button, double_tap
from tests.browser.paris_gestures import gestures
from tests.browser.paris_player import phase
from tests.staging import game_until, stage

GAPS = (100, 400, 175, 325, 250)
# The guard stops a click before it reaches the document.
COUNT_CLICKS = """() => {
    window.clicks = 0;
    document.addEventListener("click", (event) => {
        if (event.composedPath().some((part) => part instanceof HTMLButtonElement)) window.clicks += 1;
    });
}"""
PICKED = """() => {
    const all = (selector, read) => [...document.querySelectorAll(selector)].map(read);
    return [
        all(".pa-prompt > p, .pa-berth, .pa-token[aria-pressed=true], dialog h2", (part) => part.textContent),
        all(".pa-clue", (ring) => ring.style.cssText),
        all("textarea", (box) => box.value),
    ];
}"""


@pytest.mark.parametrize("devices", ["one", "several"])
def test_every_control_of_a_whole_game_is_double_tapped(server, device, devices):
    # With a lucky Item, the team wins before the Final Scene and its controls.
    views = (double_tap_a_game(server, device, devices) for _ in range(8))
    assert any(view["final"] and view["clues"] for view in views)


def double_tap_a_game(server, device, devices):
    table = stage(server, game_until("paris", 3, lambda view: view["to_act"]))
    if devices == "one":
        pages = [device(table.link(0, 1, 2), PHONE, guard=True)] * 3
    else:
        pages = [device(table.link(seat), guard=True) for seat in range(3)]
    for page in set(pages):
        page.evaluate(COUNT_CLICKS)
    version, presses = table.state()["version"], 0
    for (control, moves), gap in zip(gestures(table, pages), itertools.cycle(GAPS), strict=False):
        assert table.state()["version"] == version, control
        double_tap(control, gap)
        version, presses = version + moves, presses + 1
        assert sum(page.evaluate("clicks") for page in set(pages)) == presses, control
    pages[0].wait_for_timeout(GUARD_MS)
    state = table.state()
    assert state["version"] == version and state["result"]
    return state["view"]


def test_a_reload_at_any_step_loses_nothing(server, device):
    def last_round(view):
        rows = [player["row"] for player in view["players"]]
        doomed = min(rows[1:]) == view["beast"] + 1 and rows[0] < 4
        return view["phase"] == "narration" and doomed and view["item"] and not view["final"]

    table = stage(server, game_until("paris", 3, last_round))
    page, scenes = device(table.link(0, 1, 2), PHONE), set()
    for control, _ in gestures(table, [page] * 3):
        control.click(trial=True)
        # A reload ends a handover, since there is no secret left to cover.
        if not button(page, "Show the table").count():
            expect(page.locator("[aria-busy=true]")).to_have_count(0)
            before, scene = page.evaluate(PICKED), phase(page)
            page.reload()
            if scene in ("pairing", "show", "swap"):
                page.locator(".pa-cover button").click()
            control.click(trial=True)
            assert page.evaluate(PICKED) == before
            scenes.add(scene)
        control.click()
    assert scenes >= {"narration", "cover", "pairing", "investigation", "reveal"}
    assert table.state()["view"]["clues"]
