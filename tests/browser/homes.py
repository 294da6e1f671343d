"""A player's browser, and games for it to list."""

import json
import random
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.access import assert_accessible
from tests.browser.pages import DESKTOP, SMALL_PHONE, button, photograph
from tests.people import Club, pass_to_the_end
from tests.released.storing import play

LOCALES = Path(__file__).parents[2] / "web/src/shared/locales"


def words_in(language):
    files = (LOCALES / language).glob("*.json")
    return {key: text for file in files for key, text in json.loads(file.read_text("utf-8")).items()}


def signed_in(device, person, **options):
    page = device(f"{person.server.url}/#player={person.key}", **options)
    expect(button(page, person.name)).to_be_visible()
    return page


def key_of(page):
    return page.evaluate("fetch('/api/me/session', {method: 'POST'}).then(answer => answer.json())")["key"]


def stored(page):
    return page.evaluate("JSON.stringify([localStorage, sessionStorage, document.cookie, location.href])")


def confirm(page, deed, saying=""):
    dialog = page.get_by_role("dialog", name="Are you sure?")
    expect(dialog).to_contain_text(saying)
    button(dialog, deed).click()


def inspect_narrow(page, name):
    """Axe at 360 pixels, where a page is likeliest to overflow."""
    before = page.viewport_size
    page.set_viewport_size(SMALL_PHONE)
    assert_accessible(page)
    page.set_viewport_size(before or DESKTOP)
    photograph(page, name, whole=not page.get_by_role("dialog").count())


def club_with_a_past(server):
    """Ada's turn has come at two tables, and the one with a clock is the older."""
    club = Club(server, "Ada", "Bertrand", "Marie-Éléonore de La Rochefoucauld")
    ada, ben, marie = club.people
    pass_to_the_end(club.table(people=[ada], bots=["bot:easy"]))
    play(club.table(), random.Random(1))
    play(club.table("paris"), random.Random(2))
    club.table(people=[ben, ada]).delete(0)
    club.pressing = club.table("paris", clock=86_400)
    club.table(people=[ada, marie])
    club.table(people=[ben, ada], clock=259_200)
    ben.sit(ada.open("paris", ["open"] * 4, group=club.id))
    return club
