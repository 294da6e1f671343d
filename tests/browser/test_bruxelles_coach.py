"""Hints and the review."""

import random
import re

import pytest
from playwright.sync_api import expect

from tests.browser.access import assert_accessible
from tests.browser.bruxelles_player import does, follow_marks, space, texts_in
from tests.browser.pages import PHONE, button, photograph
from tests.staging import game_until, stage
from worldsfair.bruxelles.coach.wording import MOVES, REASONS


def asking(key, players=2):
    return game_until("bruxelles", players, lambda view: view["to_act"] and view["prompt"]["key"] == key)


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_page_has_words_for_all_that_the_coach_says(language):
    texts = texts_in(language)
    keys = {re.sub(r"\.(one|other)$", "", key) for key in texts}
    assert {f"bruxelles.reason.{key}" for key in REASONS} <= keys
    assert {f"bruxelles.move.{key.replace(' ', '_')}" for key in MOVES} <= keys
    for key, english in REASONS.items():
        plural = isinstance(english, tuple)
        own = texts[f"bruxelles.reason.{key}{'.other' * plural}"]
        figures = [set(re.findall(r"{(vp|bef|count|value|column)}", text)) for text in (own, str(english))]
        assert figures[0] == figures[1], key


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


@pytest.mark.parametrize("key", ["sell", "build", "hire", "exhibit", "keep", "free", "use", "choose", "jail"])
def test_every_question_has_a_hint_that_can_be_followed(server, device, key):
    game = asking(key, players=3)
    page = device(stage(server, game).link(*game.to_act()))
    does(page, "hint").click()
    expect(page.locator(".bx-advice").first).to_be_visible()
    photograph(page, f"bruxelles-hints-{key}")
    follow_marks(page)


NOBLES = ("albert", "buls", "hankar", "horta", "vandervelde")
REVIEWS = {
    "en": "fell from 40% to 25%.*Played: Take {played} from A1.*Better: Take {better} from B2",
    "fr": r"de 40\s% à 25\s%.*Joué\s: Prendre {played} en A1.*Mieux\s: Prendre {better} en B2",
}


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_review_is_kept_and_opens_each_position(server, device, language):
    def nobles_in_reach(view):
        return view["to_act"] == [0] and all(view["grid"][name] in NOBLES for name in ("a1", "b2"))

    game = game_until("bruxelles", 3, lambda view: view["players"][0]["bef"] == 4 and nobles_in_reach(view))
    first, texts = game.moves_played, texts_in(language)
    nobles = [game.view(None)["grid"][name] for name in ("a1", "b2")]
    played, best = (texts[f"bruxelles.card.{noble}.name"] for noble in nobles)
    game.play(0, "place a1 1/3 1")
    while game.resolve_chance(random.Random(0)) or not game.result():
        legal = game.legal_moves(*game.to_act())
        game.play(*game.to_act(), "pass" if "pass" in legal else legal[0])
    reasons = [{"key": "gains_bef", "bef": 3}]
    better = {"move": "place b2 2/4 4", "card": nobles[1], "chance": 0.4, "reasons": reasons}
    mistake = {"move": first, "round": 1, "played": "place a1 1/3 1", "card": nobles[0], "cost": 0.15}
    findings = {
        "curve": [{"move": first, "round": round, "chances": [0.2, 0.3, 0.5]} for round in (1, 2, 3, 4, 4)],
        "mistakes": [[mistake | {"better": better}], [], []],
    }
    page, asked = device(f"{server.url}/t/{stage(server, game).id}/replay", locale=language), []
    page.route("**/api/reviews", lambda route: asked.append(route))
    with page.expect_request("**/api/reviews"):
        button(page, re.compile("Review|Analyse")).click()
    expect(page.get_by_role("dialog")).to_contain_text(texts["bruxelles.review.working"])
    photograph(page, f"bruxelles-reviewing-{language}")
    asked[0].fulfill(json=findings)

    page.get_by_text(texts["bruxelles.review.figures"]).click()
    expect(page.get_by_role("row", name=re.compile(r" 2 20\s?% 30\s?% 50\s?%"))).to_be_visible()
    assert_accessible(page)
    button(page, re.compile(REVIEWS[language].format(played=played, better=best))).click()
    for _ in ("opened", "reloaded"):
        expect(space(page, "b2")).to_contain_text(texts["bruxelles.suggested"])
        expect(space(page, "a1").get_by_text(texts["bruxelles.played"])).to_be_visible()
        expect(page.locator(".bx-side:has(.bx-mark)")).to_contain_text(re.compile("4.*2/4"))
        expect(page.locator(".bx-side:has(.bx-played)")).to_contain_text(re.compile("1.*1/3"))
        expect(page.locator(".bx-prompt")).to_contain_text(re.compile(f"{best}.*{played}"))
        photograph(page, f"bruxelles-played-{language}")
        page.reload()
    page.go_back()
    expect(page.locator(".bx-curve")).to_be_visible()
    assert len(asked) == 1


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
