"""A television, and ears for what any device says and plays."""

import os
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.pages import TELEVISION, button

# Headless Chromium has no voice, so this stands in for the engine. It notes each sentence, and each tone.
EARS = """
    Object.assign(window, { spoken: [], tones: 0, cancelled: 0, longWinded: false });
    speechSynthesis.getVoices = () => [];
    speechSynthesis.cancel = () => cancelled++;
    speechSynthesis.speak = (words) => {
        const { text, lang, pitch, rate } = words;
        if (text) spoken.push({ text, lang, pitch, rate });
        if (!longWinded) setTimeout(() => words.onend?.(), 100);
    };
    window.OscillatorNode = class extends OscillatorNode { start() { tones++; } stop() {} };
"""
# Text that is cut off or too small for the sofa. What is in a .fit-text turns its own pages.
ILLEGIBLE = """() => {
    const walk = document.createTreeWalker(document.querySelector(".pa-tv"), NodeFilter.SHOW_TEXT);
    const found = [];
    while (walk.nextNode()) {
        const { data, parentElement: element } = walk.currentNode, box = element.getBoundingClientRect();
        const outside = !element.closest(".fit-text") && (box.bottom > innerHeight || box.right > innerWidth);
        const cut = element.clientWidth > 0 && element.scrollWidth > element.clientWidth + 1;
        const small = parseFloat(getComputedStyle(element).fontSize) < innerHeight * 0.0235;
        if (data.trim() && (outside || cut || small)) found.push([data, outside, cut, small]);
    }
    return found;
}"""


def listening(device, url, size=TELEVISION, **options):
    page = device("about:blank", size, **options)
    page.add_init_script(EARS)
    page.goto(url)
    return page


def connect(phone, television):
    code = television.get_by_label("The television's code")
    expect(code).not_to_have_text("…")
    button(phone, "Table").click()
    phone.get_by_label("The television's code").fill(code.inner_text().lower())
    button(phone, "Connect").click()
    expect(code).to_be_hidden()
    button(phone, "Close").click()


def heard(page):
    return "".join(sentence["text"] for sentence in page.evaluate("spoken"))


def staged(television):
    return television.evaluate("document.querySelector('[data-stage]')?.dataset.stage")


def assert_legible(television, name):
    """With SCREENSHOTS set to a folder, it also saves the first sight of that name."""
    assert television.evaluate(ILLEGIBLE) == []
    snap(television, name)


def snap(television, name):
    if (folder := os.environ.get("SCREENSHOTS")) and not (path := Path(folder, f"tv-{name}.png")).exists():
        television.screenshot(path=path, animations="disabled")
