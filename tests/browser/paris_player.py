"""Plays Paris 1889 through its page, by clicks alone."""

import re
from contextlib import suppress

from playwright.sync_api import TimeoutError, expect

from tests.browser.pages import button
from tests.staging import STORIES


def phase(page):
    return page.evaluate("document.querySelector('[data-scene]')?.dataset.scene ?? 'lobby'")


def is_over(page):
    return phase(page) == "over"


def take_turn(page, rng):
    """Does one thing, if the page offers any."""
    act = {
        "cover": _uncover,
        "narration": _narrate,
        "pairing": _pair,
        "investigation": _investigate,
        "show": _answer,
        "swap": _answer,
        "become": _answer,
        "reveal": _watch_reveal,
    }.get(phase(page))
    return bool(act and act(page, rng))


def _offers(page, name):
    return button(page, name).and_(page.locator(":enabled")).count() > 0


def _click_any(choices, rng):
    choices.nth(rng.randrange(choices.count())).click()


def _free_cards(page):
    return page.locator(".pa-slot:not(:has(.pa-token)) .pa-face.glow")


def _uncover(page, rng):
    page.locator(".pa-cover button").click()
    return True


def _narrate(page, rng):
    if not _offers(page, "I said it aloud"):
        return False
    desk = page.locator(".pa-draft").element_handle()
    if story := rng.choice(STORIES):
        page.get_by_label("Your story").fill(story)
    button(page, "Tell it" if story else "I said it aloud").click()
    if not story and page.locator(".seat-name small", has_text="bot").count():
        button(page, "Skip").click()
    desk.wait_for_element_state("hidden")
    return True


def _pair(page, rng):
    for _ in range(page.locator(".pa-story").count()):
        _click_any(_free_cards(page), rng)
    while _offers(page, re.compile("Lay a Ring")):
        button(page, re.compile("Lay a Ring")).click()
        _click_any(page.locator(".pa-face.glow"), rng)
        page.locator(".pa-aim").click(position={"x": rng.randrange(20, 200), "y": rng.randrange(20, 300)})
    button(page, "Seal the Pairing").click()
    expect(page.locator("[data-scene=pairing]")).to_be_hidden()
    return True


def _investigate(page, rng):
    # Where bots lead, no token comes to hand, and this player only agrees.
    agree = button(page, re.compile("^(I|We) agree")).and_(page.locator(":enabled"))
    for choices in (_free_cards(page), agree):
        if count := choices.count():
            # A move from another device may take it away first.
            with suppress(TimeoutError):
                choices.nth(rng.randrange(count)).click(timeout=5000)
            return True
    return False


def _answer(page, rng):
    choices = page.locator(".pa-face.glow, .pa-vortex .glow")
    if not choices.count():
        return False
    showing = phase(page)
    _click_any(choices, rng)
    expect(page.locator(f"[data-scene={showing}]")).to_be_hidden()
    return True


def _watch_reveal(page, rng):
    page.locator("[data-scene=reveal] .button").click()
    return True
