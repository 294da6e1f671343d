"""What people do on the page before a game, and a camera for every phase."""

import os
import time
from pathlib import Path

from tests.browser.access import assert_accessible

FRIENDS_HOST = "fair.test"
"""Mapped to loopback. Unlike localhost it is no secure context, as on a real home network."""
DESKTOP = {"width": 1366, "height": 768}
PHONE = {"width": 390, "height": 844}
SMALL_PHONE = {"width": 360, "height": 740}
TELEVISION = {"width": 1920, "height": 1080}
PATIENCE_MS = 30_000
GUARD_MS = 500
"""For how long the input guard takes a second press for part of the first."""
KEY_TEXTS = {"Enter": "\r", " ": " "}
TITLES = {"bruxelles": "Bruxelles 1897", "paris": "Paris 1889"}


def button(page, name):
    return page.get_by_role("button", name=name, exact=isinstance(name, str))


def set_up(page, game, others, name="Ada"):
    """Fills in the form. Each of `others` is 'open', a bot such as 'bot:easy', or someone at this device."""
    button(page.get_by_role("region", name=TITLES[game]), "Play with friends").click()
    button(page, str(len(others) + 1)).click()
    page.get_by_label("Your name").fill(name)
    for number, who in enumerate(others, 2):
        here = who != "open" and not who.startswith("bot:")
        page.get_by_label(f"Player {number}", exact=True).select_option("here" if here else who)
        if here:
            page.get_by_label(f"Name of player {number}").fill(who)


def join(page, name):
    page.get_by_label("Your name").fill(name)
    button(page, "Take a seat").click()


def photograph(page, name, again=False, whole=False):
    """With SCREENSHOTS set to a folder, saves the first sight of each phase, on a laptop and on a phone."""
    if not (folder := os.environ.get("SCREENSHOTS")):
        return
    if (Path(folder) / f"{name}-phone.png").exists() and not again:
        return
    before = page.viewport_size
    for label, size in (("desktop", DESKTOP), ("phone", SMALL_PHONE)):
        page.set_viewport_size(size)
        page.wait_for_timeout(250)
        page.screenshot(path=Path(folder) / f"{name}-{label}.png", animations="disabled", full_page=whole)
    page.set_viewport_size(before)


def play_to_the_end(player, pages, rng, label):
    """`player` is the module that knows one game's page."""
    for page in pages:
        page.locator(".table-page").wait_for()
    seen, last_move = set(), time.monotonic()
    while not all(player.is_over(page) for page in pages):
        for page in pages:
            seen.add(showing := player.phase(page))
            photograph(page, f"{label}-{showing}")
            if player.take_turn(page, rng):
                last_move = time.monotonic()
        pages[0].wait_for_timeout(15)
        assert time.monotonic() - last_move < 60, f"Stuck at {[player.phase(page) for page in pages]}"
    photograph(pages[0], f"{label}-over")
    return seen


def inspect(page, name):
    assert_accessible(page)
    photograph(page, name)


def double_tap(thing, gap_ms, key=None):
    """Two taps on one spot, or two presses of `key`, on a page that was opened with `guard=True`.

    Each carries its own time, as a real one does, so they are `gap_ms` apart on the slowest machine too.
    """
    page = thing.page
    thing.click(trial=True)
    page.wait_for_timeout(GUARD_MS)
    if key:
        thing.focus()
    box = thing.bounding_box()
    spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    browser, first = page.context.new_cdp_session(page), time.time()
    for at in (first, first + gap_ms / 1000):
        page.wait_for_timeout(max(0, at - time.time()) * 1000)
        for down in (True, False):
            if key:
                event = {"type": "keyDown" if down else "keyUp", "key": key, "text": KEY_TEXTS[key] * down}
                browser.send("Input.dispatchKeyEvent", event | {"timestamp": at})
            else:
                event = {
                    "type": "mousePressed" if down else "mouseReleased",
                    "button": "left",
                    "clickCount": 1,
                }
                browser.send("Input.dispatchMouseEvent", event | spot | {"timestamp": at})
    browser.detach()
