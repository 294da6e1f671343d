"""Plays Paris 1889 through its page, by clicks alone."""

import re

from playwright.sync_api import expect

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


def _loose_tokens(page):
    return page.locator(":is(.pa-story, .pa-tray) .pa-token:enabled:visible")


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
    bots = page.locator(".pa-story:not(:has(.main)) .seat-name small", has_text="bot")
    if _loose_tokens(page).count() and not bots.count():
        _loose_tokens(page).first.click()
        _click_any(_free_cards(page), rng)
        return True
    # Where bots investigate, they propose the tokens, and this player only agrees.
    if not _offers(page, re.compile("^(I|We) agree")):
        return False
    button(page, re.compile("^(I|We) agree")).click()
    return True


def _answer(page, rng):
    choices = page.locator(".pa-face.glow, .pa-vortex .glow")
    if not choices.count():
        return False
    showing = phase(page)
    _click_any(choices, rng)
    expect(page.locator(f"[data-scene={showing}]")).to_be_hidden()
    return True


def _watch_reveal(page, rng):
    page.locator("[data-scene=reveal] button").click()
    return True
