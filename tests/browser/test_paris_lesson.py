import re

from playwright.sync_api import expect

from tests.browser.pages import button, inspect
from tests.browser.paris_gestures import card, choice, token
from tests.browser.paris_player import phase

NARROW = {"width": 360, "height": 740}
IN_SIGHT = """(thing) => {
    const { x, y, width, height } = thing.getBoundingClientRect();
    return thing.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""
# What a text speaks of must be in the log already.
TOLD_OF = {
    "Five new cards": "5 new cards",
    "Two tokens were right": "2 of 3 right",
    "found the Vortex": "finds an Item: Vortex",
    "the Beast takes a step": "The Beast comes",
    "The Duck shows": "uses the Plastic Duck",
    "the Beast captured him": "The Beast captures",
    "you all escape": "The Final Scene is won",
}


def press(control):
    """Without scrolling to it, as someone who does not know that it is there."""
    expect(control).to_be_enabled()
    control.page.wait_for_function(IN_SIGHT, arg=control.element_handle())
    control.click()


def obey(page, due):
    verb, *words = due.split()
    if verb == "tell":
        page.get_by_label("Your story").fill("I look for a lock.")
        page.reload()
        press(button(page, "Tell it"))
    elif due == "mark 1 3":
        press(page.locator(".pa-advice button"))
    elif verb == "mark":
        press(choice(page, int(words[1])))
    elif verb in ("duck", "advice"):
        press(button(page, "Use: Plastic Duck" if verb == "duck" else "Ask a bot"))
        press(token(page, "Visitor" if verb == "duck" else "Odile"))
    elif verb == "clue":
        for slot in (2, 1, 3):
            press(choice(page, slot))
        press(button(page, re.compile("Lay a Ring")))
        press(choice(page, 3))
        press(page.locator(".pa-aim"))
        page.reload()
        expect(page.locator(".lesson")).to_have_attribute("data-due", due)
        press(button(page, "Seal the Pairing"))
    else:
        press(button(page, re.compile("^(I agree|Plastic Duck)")))


def test_the_lesson_asks_only_for_what_is_in_sight_and_outlasts_a_reload_at_each_step(server, device):
    page = device(f"{server.url}/learn/paris", NARROW)
    banner, text, made, texts = page.locator(".lesson"), page.locator(".lesson p"), [], []
    while not page.get_by_role("link", name="Play a real game").count():
        page.locator(".lesson[data-due], .lesson .primary, [data-scene=reveal]").first.wait_for()
        if phase(page) == "reveal":
            expect(text).to_have_text("Watch the table.")
            press(button(page, "Continue"))
            continue
        texts.append(text.inner_text())
        page.reload()
        expect(text).to_have_text(texts[-1])
        for words, logged in TOLD_OF.items():
            if words in texts[-1]:
                assert logged in page.locator(".log-chat-lines").inner_text()
        if (due := banner.get_attribute("data-due")) is None:
            if button(page, "Next").count():
                press(button(page, "Next"))
                expect(banner.filter(has_text=texts[-1]).locator(".primary")).to_have_count(0)
            continue
        made.append(due.split()[0])
        if made == ["tell", "mark"]:
            inspect(page, "lesson-paris")
            card(page, 3).click()
            expect(page.get_by_role("alert")).to_contain_text("Not in this lesson")
            page.reload()
        obey(page, due)
        expect(banner).not_to_have_attribute("data-due", due)
    assert set(made) == {"tell", "mark", "agree", "become", "duck", "advice", "clue"}
    assert all(any(words in shown for shown in [*texts, text.inner_text()]) for words in TOLD_OF)
