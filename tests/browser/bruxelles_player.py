"""Plays Bruxelles 1897 through its page, by clicks alone."""

import random

from playwright.sync_api import Locator, Page

PATIENCE_MS = 15_000


def phase(page: Page) -> str:
    """What is on show: a prompt's key, `count-` and a step of the scoring, `waiting` or `over`."""
    return page.evaluate("document.querySelector('.bx-table')?.dataset.phase ?? 'lobby'")


def is_over(page: Page) -> bool:
    return page.locator(".bx-sheet.bx-final").is_visible()


def take_turn(page: Page, rng: random.Random) -> bool:
    """Makes one move or dismisses one step of the scoring, if the page has either to offer."""
    showing = phase(page)
    if showing in ("lobby", "waiting", "over"):
        return False
    if showing.startswith("count-"):
        _dismiss_step(page, rng)
        return True
    if not page.locator(".bx-dock :is(.bx-live, .button:enabled)").count():
        return False  # The last move is still on its way.
    lines = page.locator(".bx-table").get_attribute("data-shown")
    if showing == "turn":
        _turn(page, rng)
    elif showing == "build":
        _build(page, rng)
    else:
        _answer(page, rng)
    # Every move writes a line in the log.
    page.locator(f'.bx-table:not([data-shown="{lines}"])').wait_for(timeout=PATIENCE_MS)
    return True


def _click_any(choices: Locator, rng: random.Random) -> None:
    choices.nth(rng.randrange(choices.count())).click(timeout=PATIENCE_MS)


def _dismiss_step(page: Page, rng: random.Random) -> None:
    # Steps also go by on their own, so the button is found and clicked in one breath.
    does = "skip" if rng.random() < 0.03 else "next"
    page.evaluate("does => document.querySelector(`.bx-dock [data-does=${does}]`)?.click()", does)


def _turn(page: Page, rng: random.Random) -> None:
    spaces, places = page.locator(".bx-space.bx-live"), page.locator(".bx-site-face.bx-live")
    if spaces.count() and rng.random() < 0.75:
        _place(page, rng)
    elif places.count() and rng.random() < 0.85:
        _click_any(places, rng)
        takes = page.locator(".bx-site-face.bx-chosen .bx-takes").inner_text()
        for _ in range(int("".join(filter(str.isdigit, takes)))):
            _click_any(page.locator(".bx-architect.bx-live:not(.bx-chosen)"), rng)
    else:
        asks_twice = spaces.count() or places.count()
        page.locator("[data-does=pass]").click()
        if asks_twice:
            page.locator("[data-does=pass].primary").click()


def _place(page: Page, rng: random.Random) -> None:
    spaces, sides = page.locator(".bx-space.bx-live"), page.locator(".bx-side.bx-live")
    # The lowest side, as a rule, so that money lasts and the grid fills.
    side = sides.first if rng.random() < 0.7 else sides.nth(rng.randrange(sides.count()))
    if rng.random() < 0.5:
        _click_any(spaces, rng)
        side.click()
        return
    lines = page.locator(".bx-table").get_attribute("data-shown")
    side.click()
    _click_any(spaces, rng)
    # A card that would be wasted is taken only at a second click.
    caution = page.locator(".bx-table:has(.bx-caution) .bx-space.bx-chosen")
    caution.or_(page.locator(f'.bx-table:not([data-shown="{lines}"])')).wait_for(timeout=PATIENCE_MS)
    if caution.count():
        caution.click()


def _build(page: Page, rng: random.Random) -> None:
    build = page.locator("[data-does=answer]")
    while not build.is_enabled():
        _click_any(page.locator(".bx-tray .bx-live:not(.bx-chosen)"), rng)
    build.click()


def _answer(page: Page, rng: random.Random) -> None:
    lifted = page.locator(".bx-tray .bx-live")
    in_place = page.locator(":is(.bx-shelf, .bx-cells) .bx-live")
    if not lifted.count() or (page.locator("[data-does=answer]").count() and rng.random() < 0.1):
        _click_any(page.locator("[data-does=answer]"), rng)
    else:
        _click_any(in_place if in_place.count() and rng.random() < 0.3 else lifted, rng)
