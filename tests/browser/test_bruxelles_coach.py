"""Hints, the review and the lesson."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.access import assert_accessible
from tests.browser.bruxelles_player import does, follow_marks, hurry, is_over, phase, space
from tests.browser.pages import PHONE, button, photograph
from tests.staging import game_until, stage
from worldsfair.bruxelles.coach.wording import MOVES, REASONS

TEXTS = Path(__file__).parents[2] / "web/src/shared/locales/en/bruxelles.json"


def asking(key, players=2):
    return game_until("bruxelles", players, lambda view: view["to_act"] and view["prompt"]["key"] == key)


def test_the_page_has_words_for_all_that_the_coach_says():
    texts = json.loads(TEXTS.read_text(encoding="utf-8"))
    keys = {re.sub(r"\.(one|other)$", "", key) for key in texts}
    assert {f"bruxelles.reason.{key}" for key in REASONS} <= keys
    assert {f"bruxelles.move.{key.replace(' ', '_')}" for key in MOVES} <= keys


def test_hints_lie_on_the_board_until_the_game_moves_on(server, device):
    game = game_until("bruxelles", 4, lambda view: view["round"] == 2)
    table, (seat,) = stage(server, game), game.to_act()
    page = device(table.link(seat))
    with page.expect_response("**/hint") as answer:
        button(page, "Hint").click()
    advice = answer.value.json()["advice"]

    listed = page.locator(".bx-advice")
    expect(listed).to_have_count(3)
    for index, hint in reversed(list(enumerate(advice))):
        expect(listed.nth(index)).to_contain_text(f"{int(hint['chance'] * 100 + 0.5)}% chance of winning")
        listed.nth(index).click()
        expect(page.locator(".bx-mark:not(.bx-faint)", has_text=f"Hint {index + 1}:")).to_be_visible()
    assert "{" not in "".join(listed.all_inner_texts())
    photograph(page, "bruxelles-hints")
    assert_accessible(page)
    page.set_viewport_size(PHONE)
    assert_accessible(page)

    lines = len(game.log())
    follow_marks(page)
    game.play(seat, advice[0]["move"])
    assert table.state()["log"][lines] == game.log()[lines]
    expect(page.locator(".bx-mark, .bx-hints")).to_have_count(0)


def test_no_hint_is_offered_out_of_turn_or_once_the_host_turns_them_off(server, device):
    table = stage(server, asking("turn"))
    page = device(table.link(1))
    expect(page.get_by_text("It is")).to_be_visible()
    expect(does(page, "hint")).to_have_count(0)
    table.play(0, "pass")
    expect(does(page, "hint")).to_be_visible()
    assert table.post("/hints", 0, on=False).status_code == 200
    expect(does(page, "hint")).to_have_count(0)


@pytest.mark.long
@pytest.mark.parametrize("key", ["sell", "build", "hire", "exhibit", "keep", "free", "use", "choose", "jail"])
def test_every_question_has_a_hint_that_can_be_followed(server, device, key):
    game = asking(key, players=3)
    page = device(stage(server, game).link(*game.to_act()))
    does(page, "hint").click()
    expect(page.locator(".bx-advice").first).to_be_visible()
    photograph(page, f"bruxelles-hints-{key}")
    follow_marks(page)


def test_a_review_is_kept_and_opens_each_position(server, device):
    game = game_until("bruxelles", 3, lambda view: view["round"] == 4 and not view["to_act"])
    table = stage(server, game)
    first = next(index for index, (mover, _) in enumerate(game.moves()) if mover == 0)
    better = {
        "move": "place b2 2/4 4",
        "card": "horta",
        "chance": 0.4,
        "reasons": [{"key": "gains_bef", "bef": 3}],
    }
    findings = {
        "curve": [{"move": first, "round": round, "chances": [0.2, 0.3, 0.5]} for round in (1, 2, 3, 4, 4)],
        "mistakes": [
            [{"move": first, "round": 1, "played": "pass", "card": None, "better": better, "cost": 0.15}],
            [],
            [],
        ],
    }
    page, asked = device(f"{server.url}/t/{table.id}/replay"), []
    page.route("**/api/reviews", lambda route: asked.append(route))
    with page.expect_request("**/api/reviews"):
        button(page, "Review").click()
    expect(page.get_by_role("dialog")).to_contain_text("The coach is going through every move")
    photograph(page, "bruxelles-reviewing")
    asked[0].fulfill(json=findings)

    page.get_by_text("The curve in figures").click()
    expect(page.get_by_role("row", name="Start of round 2 20% 30% 50%")).to_be_visible()
    assert_accessible(page)
    button(page, re.compile("fell from 40% to 25%.*Played: Pass.*Better: Take Victor Horta on B2")).click()
    expect(space(page, "b2")).to_contain_text("Suggested")
    expect(page.locator(".bx-side:has(.bx-mark)")).to_contain_text("Pay 4 BEF with a 2/4 card")

    page.reload()
    expect(space(page, "b2")).to_contain_text("Suggested")
    page.go_back()
    expect(page.get_by_role("img", name="A curve")).to_be_visible()
    assert len(asked) == 1


@pytest.mark.long
def test_the_coach_reviews_a_real_game(server, device):
    table = stage(server, game_until("bruxelles", 4, lambda view: view["round"] == 4 and not view["to_act"]))
    page = device(f"{server.url}/t/{table.id}/replay#review")
    expect(page.locator(".bx-mistake").first).to_be_visible(timeout=120_000)
    assert "{" not in page.get_by_role("dialog").inner_text()
    photograph(page, "bruxelles-review")
    page.locator(".bx-mistake").first.click()
    expect(page.locator(".bx-prompt")).to_contain_text("Better for")
    expect(page.locator(".bx-mark").first).to_be_visible()
    photograph(page, "bruxelles-better")
    assert_accessible(page)


def test_the_lesson_is_played_to_its_end_by_following_the_arrows(server, device):
    page = device(f"{server.url}/learn/bruxelles")
    banner, made, read = page.locator(".lesson"), [], 0
    finish = banner.get_by_role("link")
    onward = banner.locator("button.primary")
    while not finish.count():
        finish.or_(onward).or_(page.locator(".lesson[data-due]")).first.wait_for()
        if move := banner.get_attribute("data-due"):
            if move.startswith("jail"):
                hurry(page, "skip")
            photograph(page, f"bruxelles-lesson-{read:02}-{phase(page)}")
            follow_marks(page)
            made.append(move)
        elif onward.count():
            photograph(page, f"bruxelles-lesson-{read:02}-{phase(page)}")
            onward.click()
        read += 1
    while not is_over(page):
        hurry(page, "skip")
    expect(page.locator(".bx-prompt")).to_contain_text("wins with 25")
    assert {move.split()[0] for move in made} == {verb.split()[0] for verb in MOVES} - {"dismiss", "skip"}
    assert {move.split()[1] for move in made if move.startswith("visit")} == {"exchange", "hall", "park"}
    taken = {"Brick + Wood", "Hôtel Tassel", "Red Artwork", "Émile Vandervelde", "Expo", "Money"}
    assert taken <= set(
        re.findall("Apprentice. takes (.+?) from", page.locator(".log-chat-lines").inner_text())
    )
