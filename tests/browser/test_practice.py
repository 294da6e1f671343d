"""The ladder and the daily puzzle, on the page."""

import json
import re
from datetime import UTC, datetime
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.bruxelles_player import SMALL_PHONE, click, does, hurry, is_over, moved_on, space, tap
from tests.browser.bruxelles_player import texts_in as bruxelles_texts
from tests.browser.pages import button, inspect
from tests.bruxelles.test_puzzles import CYCLE, PUZZLES, puzzle_of, solve
from tests.server.test_practice import UNCOMPILED
from tests.servers import Server, until

LOCALES = Path(__file__).parents[2] / "web/src/shared/locales"


def texts_in(language):
    return json.loads((LOCALES / language / "practice.json").read_text(encoding="utf-8"))


def plain_day(days):
    """The first whose solution takes several moves, all of them placements, as is the tempting one."""
    for day in days:
        moves = solve(day)[0]
        if len(moves) > 1 and all(move.startswith("place") for move in [*moves, puzzle_of(day).tempting]):
            return day, moves
    raise AssertionError("There is no such puzzle.")


def side(page, card, value):
    label = bruxelles_texts(page.evaluate("document.documentElement.lang"))["bruxelles.do.side"]
    return page.locator(".bx-tray").get_by_role("button", name=label.format(card=card, value=value)).first


def place(page, move, press=click):
    _, where, card, value = move.split()
    page.locator('.puzzle[data-status="playing"][data-ready="true"]').wait_for()
    done = moved_on(page)
    press(space(page, where))
    press(side(page, card, value))
    done.or_(does(page, "confirm")).first.wait_for()
    if does(page, "confirm").count():
        press(does(page, "confirm"))
        done.wait_for()


def status(page, name):
    return page.locator(f'.puzzle[data-status="{name}"]')


def see_the_end(page):
    until(lambda: is_over(page) or hurry(page, "skip"))


def on_day(device, server, day, path="/", **options):
    page = device("about:blank", timezone_id="UTC", **options)
    page.clock.set_fixed_time(datetime(day.year, day.month, day.day, 12, tzinfo=UTC))
    page.goto(server.url + path)
    return page


@pytest.mark.parametrize(
    ("language", "options", "press"), [("en", {}, click), ("fr", SMALL_PHONE, tap)], ids=["laptop", "phone"]
)
def test_a_puzzle_is_failed_and_then_solved(server, device, language, options, press):
    texts, (day, moves) = texts_in(language), plain_day(CYCLE[:140])
    page = on_day(device, server, day, locale=language, **options)
    why = PUZZLES.solution(day)["explanation"]
    seat = why["best"]["steps"][0]["seat"]

    def outcome(key, line):
        return texts[key].format(yours=line["scores"][seat], theirs=line["scores"][1 - seat])

    press(page.get_by_role("link", name=texts["puzzle.title"]))
    expect(status(page, "playing")).to_contain_text(texts["puzzle.task"])
    inspect(page, f"puzzle-{language}-set")
    place(page, puzzle_of(day).tempting, press)
    expect(status(page, "failed")).to_contain_text(texts["puzzle.failed"])
    inspect(page, f"puzzle-{language}-failed")
    press(button(page, texts["puzzle.do.why_not"]))
    expect(page.get_by_role("dialog")).to_contain_text(outcome("bruxelles.puzzle.lost", why["tempting"]))
    inspect(page, f"puzzle-{language}-refuted")
    page.keyboard.press("Escape")
    press(button(page, texts["puzzle.do.retry"]))

    place(page, moves[0], press)
    page.reload()
    expect(status(page, "playing")).to_contain_text(texts["puzzle.go_on"])
    for move in moves[1:]:
        place(page, move, press)
    expect(status(page, "solved")).to_be_visible()
    see_the_end(page)
    inspect(page, f"puzzle-{language}-solved")
    press(button(page, texts["puzzle.do.why"]))
    expect(page.get_by_role("dialog")).to_contain_text(outcome("bruxelles.puzzle.won", why["best"]))
    expect(page.locator(".bx-explanation ul li")).to_have_count(len(why["differences"]))
    inspect(page, f"puzzle-{language}-explained")
    page.keyboard.press("Escape")
    press(button(page, texts["puzzle.days"]))
    expect(page.locator(".puzzle-days .solved")).to_have_text(str(day.day))
    inspect(page, f"puzzle-{language}-calendar")
    page.goto(server.url)
    expect(page.locator(".practice a")).to_contain_text(texts["puzzle.home.solved"])


def test_the_solution_plays_itself_and_a_lost_network_loses_no_move(server, device):
    day, moves = plain_day(CYCLE[:140])
    page = device(f"{server.url}/puzzle/bruxelles/{day}", expected=["ERR_FAILED"])
    status(page, "playing").wait_for()
    page.route("**/puzzles/*", lambda route: route.abort())
    _, where, card, value = puzzle_of(day).tempting.split()
    space(page, where).click()
    side(page, card, value).click()
    if does(page, "confirm").count():
        does(page, "confirm").click()
    expect(page.locator(".puzzle")).to_contain_text("Trying again")
    page.unroute("**/puzzles/*")
    button(page, "Solution").click()
    status(page, "shown").wait_for()
    see_the_end(page)
    button(page, "Play it again").click()
    for move in moves:
        place(page, move)
    status(page, "solved").wait_for()
    button(page, "Calendar").click()
    expect(page.locator(".puzzle-tally")).to_have_attribute("aria-busy", "false")
    expect(page.locator(".puzzle-days .solved")).to_have_count(0)


@pytest.mark.parametrize("path", ["bruxelles/2999-01-01", "bruxelles/soon", "paris", "chess"])
def test_a_link_to_no_puzzle_leads_home(server, device, path):
    page = device(f"{server.url}/puzzle/{path}", expected=["status of 4"])
    expect(page.get_by_role("heading")).to_contain_text(re.compile("no (such )?(puzzle|game)"))
    expect(page.get_by_role("link")).to_have_attribute("href", "/")


def test_a_newcomer_is_offered_level_1_and_can_choose_another(server, device):
    page = device(server.url)
    button(page, re.compile("Play level 1")).wait_for()
    inspect(page, "ladder-home")
    button(page, re.compile("Play level 1")).click()
    expect(button(page, "Level 1")).to_have_attribute("aria-pressed", "true")
    button(page, "Level 4").click()
    expect(page.get_by_label("Player 2", exact=True)).to_have_value("bot:4")
    inspect(page, "ladder-chooser")
    page.get_by_role("dialog").locator("form > .primary").click()
    page.locator(".bx-table").wait_for()
    seats = server.http.get(f"/api/tables/{re.search('/t/([^/#]+)', page.url)[1]}").json()["seats"]
    assert [seat["level"] for seat in seats] == [None, "4"]


def test_the_page_names_the_levels_that_are_out_of_reach(tmp_path, device):
    with Server(tmp_path, command=UNCOMPILED) as server:
        page = device(server.url)
        button(page, re.compile("Play level 1")).click()
        expect(page.locator(".ladder")).to_contain_text("Levels 9 and 10 are out of reach")
        expect(page.locator(".ladder button:disabled")).to_have_text(["9", "10"])
        inspect(page, "ladder-out-of-reach")
        page.close()
