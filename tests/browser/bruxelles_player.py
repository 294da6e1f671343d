"""Plays Bruxelles 1897 through its page: by mouse, by touch or by keyboard."""

import json
import random
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Locator, Page

PATIENCE_MS = 30_000
MOST_TABS = 120
PROMPTS = ("turn", "sell", "build", "hire", "exhibit", "keep", "free", "use", "choose", "jail")
SMALL_PHONE = {"size": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
Press = Callable[[Locator], None]


def texts_in(language: str) -> dict[str, str]:
    path = Path(__file__).parents[2] / f"web/src/shared/locales/{language}/bruxelles.json"
    return json.loads(path.read_text(encoding="utf-8"))


def click(thing: Locator) -> None:
    thing.click()


def tap(thing: Locator) -> None:
    thing.tap()


def tab_and_enter(thing: Locator) -> None:
    """Walks there with the Tab key, from wherever the page has left the focus."""
    way_there = """thing => thing === document.activeElement ? "Enter"
        : thing.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING
        ? "Shift+Tab" : "Tab" """
    for _ in range(MOST_TABS):
        thing.page.keyboard.press(key := thing.evaluate(way_there))
        if key == "Enter":
            return
    raise AssertionError(f"The keyboard cannot reach {thing}.")


def phase(page: Page) -> str:
    """What is on show: a prompt's key, `count-` and a step of the scoring, `waiting` or `over`."""
    table = page.locator(".bx-table")
    return table.get_attribute("data-phase") if table.count() else "lobby"


def is_over(page: Page) -> bool:
    return page.locator(".bx-sheet.bx-final").is_visible()


def does(page: Page, what: str) -> Locator:
    return page.locator(f".bx-dock [data-does={what}]")


def space(page: Page, name: str) -> Locator:
    return page.locator(f"[data-spot=space-{name}]")


def space_of(view: dict, start: str) -> str | None:
    """The name of the first space whose card's id starts so."""
    return next((name for name, card in view["grid"].items() if str(card).startswith(start)), None)


def moved_on(page: Page) -> Locator:
    """Matches once the table shows more than it does now. Every move writes a line in the log."""
    lines = page.locator(".bx-table").get_attribute("data-shown")
    return page.locator(f'.bx-table:not([data-shown="{lines}"])')


def take_turn(page: Page, rng: random.Random, press: Press = click, passing: float = 0) -> bool:
    """Makes one move or dismisses one step of the scoring, if the page has either to offer.

    `passing` is the share of turns that are passed at once, for a shorter game.
    """
    showing = phase(page)
    if showing in ("lobby", "waiting", "over"):
        return False
    if showing.startswith("count-"):
        _dismiss_step(page, rng, press)
        return True
    if not page.locator(".bx-dock :is(.bx-live, .button:not([aria-disabled], [data-does=hint]))").count():
        return False  # The last move is still on its way.
    done = moved_on(page)
    if showing == "turn" and passing and rng.random() < passing:
        press(does(page, "pass"))
    else:
        {"turn": _turn, "build": _build}.get(showing, _answer)(page, rng, press)
    done.or_(does(page, "confirm")).first.wait_for(timeout=PATIENCE_MS)
    if does(page, "confirm").count():
        press(does(page, "confirm"))
        done.wait_for(timeout=PATIENCE_MS)
    return True


def follow_marks(page: Page, press: Press = click) -> None:
    """Makes the move that is pointed out, by picking nothing but what is marked."""
    done = moved_on(page)
    marked = ":has(> .bx-mark:not(.bx-faint))"
    where = page.locator(f":is(.bx-space, .bx-site-face).bx-live{marked}")
    cards = page.locator(f".bx-tray .bx-live:not(.bx-chosen){marked}")
    buttons = page.locator(f".bx-buttons .button{marked}")
    where.or_(cards).or_(buttons.and_(page.locator(":not([aria-disabled])"))).first.wait_for()
    has_button = buttons.count() or phase(page) == "build"
    if where.count():
        press(where)
        cards.first.wait_for()
    for _ in range(cards.count()):
        press(cards.first)
    if has_button:
        press(buttons)
    done.or_(does(page, "confirm")).first.wait_for()
    if does(page, "confirm").count():
        press(does(page, "confirm"))
        done.wait_for()


def hurry(page: Page, button: str) -> None:
    """Steps of the count also go by on their own, so the button is found and clicked in one breath."""
    page.evaluate("does => document.querySelector(`.bx-dock [data-does=${does}]`)?.click()", button)


def _any(choices: Locator, rng: random.Random) -> Locator:
    return choices.nth(rng.randrange(choices.count()))


def _dismiss_step(page: Page, rng: random.Random, press: Press) -> None:
    if press is click:
        hurry(page, "skip" if rng.random() < 0.03 else "next")
    else:
        # Paused first, so that the buttons stay while a finger or the Tab key gets there.
        press(does(page, "pause" if does(page, "pause").inner_text() == "Pause" else "next"))


def _turn(page: Page, rng: random.Random, press: Press) -> None:
    spaces, places = page.locator(".bx-space.bx-live"), page.locator(".bx-site-face.bx-live")
    if spaces.count() and rng.random() < 0.75:
        sides = page.locator(".bx-side.bx-live")
        # The lowest side, as a rule, so that money lasts and the grid fills.
        halves = [_any(spaces, rng), sides.first if rng.random() < 0.7 else _any(sides, rng)]
        for half in rng.sample(halves, 2):
            press(half)
    elif places.count() and rng.random() < 0.85:
        press(_any(places, rng))
        takes = page.locator(".bx-site-face.bx-chosen .bx-takes").inner_text()
        for _ in range(int("".join(filter(str.isdigit, takes)))):
            press(_any(page.locator(".bx-architect.bx-live:not(.bx-chosen)"), rng))
    else:
        press(does(page, "pass"))


def _build(page: Page, rng: random.Random, press: Press) -> None:
    while not does(page, "answer").is_enabled():
        press(_any(page.locator(".bx-tray .bx-live:not(.bx-chosen)"), rng))
    press(does(page, "answer"))


def _answer(page: Page, rng: random.Random, press: Press) -> None:
    lifted, in_place = page.locator(".bx-tray .bx-live"), page.locator(".bx-shelf .bx-live")
    if not lifted.count() or (does(page, "answer").count() and rng.random() < 0.1):
        press(_any(does(page, "answer"), rng))
    else:
        press(_any(in_place if in_place.count() and rng.random() < 0.3 else lifted, rng))
