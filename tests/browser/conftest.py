import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.pages import DESKTOP, FRIENDS_HOST, PATIENCE_MS

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="module")
def browser():
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    with sync_playwright() as playwright:
        if path is None and not shutil.which(playwright.chromium.executable_path):
            pytest.fail(
                "These tests need Chromium: apt install chromium, or .venv/bin/playwright install chromium"
            )
        flags = [
            f"--host-resolver-rules=MAP {FRIENDS_HOST} 127.0.0.1",
            "--disable-background-networking",
            "--disable-gpu",
            "--no-proxy-server",
        ]
        running = playwright.chromium.launch(executable_path=path, args=flags)
        yield running
        running.close()


@pytest.fixture
def device(browser):
    """Opens a page in a browser of its own. Any error in its console fails the test."""
    contexts, errors = [], []

    def open_page(url, size=DESKTOP, expected=(), **options):
        contexts.append(browser.new_context(**{"viewport": size, "reduced_motion": "reduce"} | options))
        contexts[-1].set_default_timeout(PATIENCE_MS)
        page = contexts[-1].new_page()

        def note(text):
            if not any(words in text for words in expected):
                errors.append(text)

        page.on("pageerror", lambda error: note(str(error)))
        page.on("console", lambda message: message.type == "error" and note(message.text))
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not errors
