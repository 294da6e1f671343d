import pytest
from playwright.sync_api import expect

from tests.browser.chromium import chromium
from tests.browser.pages import DESKTOP, PATIENCE_MS

NO_GUARD = "try { localStorage['worldsfair.input-guard'] = false } catch {}"

expect.set_options(timeout=PATIENCE_MS)


def pytest_itemcollected(item):
    """A browser test takes seconds, so it is `long` unless it is one of the few marked `smoke`."""
    if not item.get_closest_marker("smoke"):
        item.add_marker(pytest.mark.long)


@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture
def device(browser):
    """Opens a page in a browser of its own. Any error in its console fails the test.

    Tests press things faster than any hand, so the input guard is off unless `guard` asks for it.
    A test must not end while its page is reloading: Chromium may then never finish closing it.
    """
    contexts, errors = [], []

    def open_page(url, size=DESKTOP, expected=(), guard=False, **options):
        contexts.append(browser.new_context(**{"viewport": size, "reduced_motion": "reduce"} | options))
        contexts[-1].set_default_timeout(PATIENCE_MS)
        if not guard:
            contexts[-1].add_init_script(NO_GUARD)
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
