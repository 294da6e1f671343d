"""Learning from a game: its mistakes, playing on from a position, who is ahead, an arena's games."""

import json
import random
import re
from dataclasses import asdict
from pathlib import Path

import pytest
from playwright.sync_api import expect

import worldsfair
from tests.browser import bruxelles_player
from tests.browser.bruxelles_player import does, space
from tests.browser.pages import DESKTOP, SMALL_PHONE, button, inspect, photograph, play_to_the_end
from tests.bruxelles.test_coach import coach
from tests.staging import game_until, stage
from worldsfair.bruxelles.coach.wording import FINDINGS, SOURCES
from worldsfair.research import journal
from worldsfair.research.arena.plan import Plan
from worldsfair.research.arena.referee import referee
from worldsfair.research.matches import Match, RandomBot, play_game

LOCALES = Path(__file__).parents[2] / "web/src/shared/locales"
everywhere = pytest.mark.parametrize(
    ("language", "size"), [("en", DESKTOP), ("fr", SMALL_PHONE)], ids=["en", "fr"]
)


def texts_in(language):
    files = (LOCALES / language).glob("*.json")
    return {key: text for file in files for key, text in json.loads(file.read_bytes()).items()}


@pytest.fixture(scope="module")
def game():
    bots = {"random": RandomBot, "3": lambda seed: worldsfair.make_bot("bruxelles", "3", seed)}
    return play_game(Match("bruxelles", ("random", "3")), 2, bots)


def make(page, move):
    """A turn's move, confirmed if the table asks."""
    verb, *words = move.split()
    with page.expect_response("**/api/attempts", timeout=120_000):
        if verb == "place":
            space(page, words[0]).click()
            page.locator(".bx-side.bx-live", has_text=re.compile(f"{words[2]}.*{words[1]}")).first.click()
        else:
            does(page, "pass").click()
        expect(page.locator(".bx-table[data-phase=waiting]").or_(does(page, "confirm")).first).to_be_visible()
        if does(page, "confirm").count():
            does(page, "confirm").click()


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_page_has_words_for_every_lesson(language):
    keys = {re.sub(r"\.(one|other)$", "", key) for key in texts_in(language)}
    assert {f"study.finding.{key}" for key in FINDINGS} | {
        f"study.source.{key}.on" for key in SOURCES
    } <= keys


@everywhere
def test_mistakes_are_tried_again_and_end_in_a_lesson(server, device, game, language, size):
    review, texts = coach().review(game.record(), 1500, lessons=True), texts_in(language)
    mistakes = sorted(review["mistakes"][0], key=lambda mistake: mistake["move"])
    review["mistakes"][0] = [m for m in mistakes if m["better"]["move"].startswith("place")][:2]
    first, _second = review["mistakes"][0]
    page = device(f"{server.url}/t/{stage(server, game).id}/replay", size, locale=language)
    # The review is the coach's own, but made here by a count, so that a busy machine changes nothing.
    page.route("**/api/reviews", lambda route: route.fulfill(json=review))
    button(page, texts["replay.review"]).click()
    dialog = page.get_by_role("dialog")
    expect(page.locator(".bx-learn")).to_be_visible()
    photograph(page, f"study-review-{language}")
    page.locator(".bx-learn button").first.click()
    expect(page.locator(".bx-space.bx-live").first).to_be_visible()
    expect(page.locator(".bx-mark")).to_have_count(0)
    inspect(page, f"study-task-{language}")

    make(page, "pass")
    expect(dialog).to_have_accessible_name(
        texts[f"study.outcome.{'same' if first['played'] == 'pass' else 'worse'}"]
    )
    expect(dialog.locator(".bx-judged")).to_have_count(1)
    photograph(page, f"study-worse-{language}")
    button(dialog, texts["study.do.again"]).click()
    make(page, first["better"]["move"])
    expect(dialog).to_have_accessible_name(texts["study.outcome.best"])
    button(dialog, texts["study.do.table"]).click()
    expect(page.locator(".bx-mark").first).to_be_visible()
    photograph(page, f"study-found-{language}")
    button(page, texts["study.do.next"]).click()

    page.reload()
    expect(page.locator(".bx-walk")).to_contain_text(re.compile(r"2 \w+ 2"))
    button(page, texts["study.do.show"]).click()
    expect(dialog.locator(".bx-judged")).to_have_count(2)
    assert "{" not in dialog.inner_text()
    inspect(page, f"study-shown-{language}")
    button(dialog, texts["study.do.lesson"]).click()
    own, theirs = game.result()["scores"]
    expect(dialog.locator(".bx-findings")).to_contain_text(re.compile(rf"\b{theirs - own}\s"))
    assert "{" not in dialog.inner_text()
    inspect(page, f"study-lesson-{language}")
    button(dialog, texts["study.do.done"]).click()
    expect(page.locator(".bx-curve")).to_be_visible()


@everywhere
def test_another_seat_is_played_from_a_position_to_the_end(server, device, game, language, size):
    page, texts = (
        device(f"{server.url}/t/{stage(server, game).id}/replay", size, locale=language),
        texts_in(language),
    )
    button(page, texts["replay.last"]).click()
    expect(button(page, texts["from_here"])).to_be_disabled()
    slider = page.get_by_role("slider")
    with page.expect_response("**/api/positions") as answer:
        slider.fill(str(int(slider.get_attribute("max")) - 6))
    position = answer.value.json()
    expect(page.locator(".bx-table")).to_have_attribute("data-shown", str(len(position["log"])))
    photograph(page, f"study-replay-{language}")
    button(page, texts["from_here"]).click()
    other = 1 - position["view"]["to_act"][0]
    page.get_by_role("radio").nth(other).check()
    page.get_by_label(texts["your_name"]).fill("Zoé")
    page.get_by_role("combobox").select_option("bot:2")
    inspect(page, f"study-from-here-{language}")
    button(page, texts["setup.start"]).click()

    expect(page.get_by_text(texts["from_here.mark"])).to_be_visible()
    play_to_the_end(bruxelles_player, [page], random.Random(0), f"study-marked-{language}")
    record = server.http.get(f"/api/tables/{re.search('/t/([0-9a-f]+)', page.url)[1]}/record").json()
    assert record["moves"][: record["start"]] == game.moves()[: position["at"]]
    assert record["names"][other] == "Zoé" and worldsfair.load(record).result()


def test_a_guest_s_seat_from_a_position_is_not_the_player_s(server, device, game):
    page, sittings = device(f"{server.url}/t/{stage(server, game).id}/replay"), []
    page.on("request", lambda asked: asked.url.endswith("/seats") and sittings.append(asked.post_data_json))
    button(page, "Play from here").click()
    page.get_by_role("combobox").select_option("here")
    button(page, "Start").click()
    expect(page.get_by_text(texts_in("en")["from_here.mark"])).to_be_visible()
    assert ["player" in sitting for sitting in sittings] == [True, False]


def test_who_is_ahead_is_shown_until_the_host_turns_hints_off(server, device):
    table = stage(server, game_until("bruxelles", 4, lambda view: view["round"] == 3 and view["to_act"]))
    page = device(table.link(1))
    ahead = button(page, "Who is ahead")
    expect(ahead).to_be_visible()
    photograph(page, "study-ahead-button")
    ahead.click()
    expect(page.get_by_role("dialog").locator("tfoot td")).to_have_text(
        [str(score).replace("-", "−") for score in table.get("/forecast").json()["scores"]]
    )
    inspect(page, "study-ahead")
    table.post("/hints", 0, on=False)
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(ahead).to_have_count(0)


def test_an_arenas_game_opens_with_its_forfeit(server, device, tmp_path):
    plan, file = (
        Plan("bruxelles", ("random", "easy", "tests.research.rogues:Crasher"), 2),
        tmp_path / "run.jsonl",
    )
    journal.append(file, {"arena": asdict(plan)})
    for number in range(plan.rotation):
        journal.append(file, referee(plan, number, lambda seat: None)._asdict())
    page = device(f"{server.url}/replay")
    page.locator("input[type=file]").set_input_files(file)
    expect(page.get_by_text("6 games")).to_be_visible()
    inspect(page, "study-arena")
    page.get_by_label("Which games").select_option("tests.research.rogues:Crasher")
    expect(page.get_by_text("4 games")).to_be_visible()
    button(page, re.compile("Game 2")).click()
    expect(page.locator(".banner.note")).to_contain_text("Crasher crashed, and forfeited. RuntimeError")
    photograph(page, "study-forfeit")
    button(page, "Review").click()
    expect(page.locator(".bx-curve")).to_be_visible(timeout=120_000)
    page.go_back()
    expect(page.get_by_text("4 games")).to_be_visible()
