"""A whole game without a mouse: by keyboard alone, and by touch on a narrow phone."""

import random
import time

import pytest

from tests.browser import paris_player
from tests.staging import game_until, stage

THUMB = 40

# What to press next, most urgent first.
STEPS = (
    "dialog[open] .pa-aim",
    ".pa-cover button",
    "[data-scene=reveal] .button",
    ".pa-draft .button:not(.primary, .quiet):enabled",
    ".pa-vortex .glow",
    ".pa-slot:not(:has(.pa-token)) .pa-face.glow",
    ":is([data-scene=show], [data-scene=swap]) + * .pa-face.glow",
    "[data-scene=pairing] .button:has(.pa-icon-ring)",
    ".pa-prompt .primary:enabled",
)


def by_keyboard(page, target):
    for _ in range(80):
        if target.evaluate("target => target === document.activeElement"):
            page.keyboard.press("Enter")
            page.wait_for_function("() => !document.activeElement.matches('body, :disabled')")
            return
        follows = target.evaluate("target => !!(document.activeElement.compareDocumentPosition(target) & 4)")
        page.keyboard.press("Tab" if follows else "Shift+Tab")
    pytest.fail("Tab never reached it.")


def by_touch(page, target):
    box = target.bounding_box()
    assert min(box["width"], box["height"]) >= THUMB
    target.tap()


@pytest.mark.parametrize(
    ("press", "options"),
    [
        (by_keyboard, {}),
        (by_touch, {"size": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}),
    ],
    ids=["keyboard", "touch"],
)
def test_a_whole_game(server, device, press, options):
    table = stage(server, game_until("paris", 3, lambda view: view["to_act"]))
    page, rng = device(table.link(0, 1, 2), **options), random.Random(5)
    deadline = time.monotonic() + 400
    while not paris_player.is_over(page):
        assert time.monotonic() < deadline, f"Stuck at {paris_player.phase(page)}"
        choices = next((found for step in STEPS if (found := page.locator(step)).count()), None)
        if choices and not page.locator(".pa-table[aria-busy=true]").count():
            press(page, choices.nth(rng.randrange(choices.count())))
    assert table.state()["result"]
