import shutil
from contextlib import closing, contextmanager

from playwright.sync_api import sync_playwright

from tests.browser.pages import FRIENDS_HOST

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
FLAGS = [
    f"--host-resolver-rules=MAP {FRIENDS_HOST} 127.0.0.1",
    "--disable-background-networking",
    "--disable-gpu",
    "--no-proxy-server",
]


@contextmanager
def chromium():
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    with sync_playwright() as playwright:
        if path is None and not shutil.which(playwright.chromium.executable_path):
            raise RuntimeError(
                "Chromium is needed: apt install chromium, or .venv/bin/playwright install chromium"
            )
        with closing(playwright.chromium.launch(executable_path=path, args=FLAGS)) as browser:
            yield browser
