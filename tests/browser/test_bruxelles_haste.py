"""A player who taps twice, or reloads in the middle of a move."""

import random
import time

import pytest
from playwright.sync_api import expect

from tests.browser.bruxelles_player import PROMPTS, does, hurry, is_over, phase, space, take_turn
from tests.browser.pages import GUARD_MS, button, double_tap
from tests.staging import game_until, stage

PASSING = 0.55
PICKS = """() => {
    const table = document.querySelector(".bx-table");
    const things = [...table?.querySelectorAll(".bx-piece") ?? []];
    const chosen = things.flatMap((thing, index) => thing.matches(".bx-chosen") ? [index] : []);
    const words = [".bx-detail", ".bx-buttons"].map(part => table?.querySelector(part)?.textContent);
    return JSON.stringify([table?.dataset.shown, table?.dataset.phase, chosen, ...words]);
}"""


def asking(key):
    return game_until("bruxelles", 2, lambda view: view["to_act"] and view["prompt"]["key"] == key)


def tap_twice(rng):
    return lambda thing: double_tap(thing, rng.uniform(100, 400))


def play_out(table, pages, rng, press):
    """Every turn or answer that the player means makes one move, and no other is made."""
    meant, first, last_move = 0, table.state()["version"], time.monotonic()
    while not all(is_over(page) for page in pages):
        for page in pages:
            if (showing := phase(page)).startswith("count-"):
                hurry(page, "skip")
            elif showing in PROMPTS and take_turn(page, rng, press, PASSING):
                meant, last_move = meant + 1, time.monotonic()
                assert table.state()["version"] == first + meant, table.state()["log"][-4:]
        assert time.monotonic() - last_move < 60, [phase(page) for page in pages]
    assert table.state()["version"] == first + meant


@pytest.mark.parametrize("devices", [[(0, 1)], [(0,), (1,)]], ids=["one device", "two devices"])
def test_a_whole_game_of_double_taps(server, device, devices):
    table, rng = stage(server, asking("turn")), random.Random(len(devices))
    pages = [device(table.link(*seats), guard=True, reduced_motion="no-preference") for seats in devices]
    play_out(table, pages, rng, tap_twice(rng))


@pytest.mark.parametrize("key", PROMPTS)
def test_a_double_tap_answers_each_question_once(server, device, key):
    """A short game may not ask them all."""
    table, rng = stage(server, asking(key)), random.Random(key)
    page, before = device(table.link(0, 1), guard=True), table.state()["version"]
    expect(page.locator(".bx-table")).to_have_attribute("data-phase", key)
    assert take_turn(page, rng, tap_twice(rng))
    page.wait_for_timeout(GUARD_MS)
    assert table.state()["version"] == before + 1
    expect(page.locator(".bx-chosen, [data-does=confirm]")).to_have_count(0)


def click_and_reload(thing):
    """Reloads if the click has only picked something."""
    page = thing.page
    shown, showing = page.locator(".bx-table").get_attribute("data-shown"), phase(page)
    thing.click()
    picks = page.evaluate(PICKS)
    if picks.startswith(f'["{shown}","{showing}"'):
        page.reload()
        page.wait_for_function(f"picks => picks === ({PICKS})()", arg=picks)


@pytest.mark.parametrize("key", ["turn", "build"])
def test_a_reload_keeps_half_a_move(server, device, key):
    page = device(stage(server, asking(key)).link(0, 1))
    page.locator(".bx-tray .bx-live").first.click()
    page.reload()
    expect(page.locator(".bx-tray .bx-live").first).to_have_attribute("aria-pressed", "true")


def test_a_whole_game_with_a_reload_after_every_pick(server, device):
    table = stage(server, asking("turn"))
    play_out(table, [device(table.link(0, 1))], random.Random(0), click_and_reload)


def test_a_pick_does_not_come_back_in_another_position_after_an_undo(server, device):
    def artworks(view):
        return [name for name, card in view["grid"].items() if str(card).startswith("art-")]

    game = game_until("bruxelles", 2, lambda view: view["to_act"] == [0] and len(artworks(view)) > 1)
    table, names = stage(server, game), artworks(game.view(None))
    table.play(0, f"place {names[0]} 1/3 1")
    page = device(table.link(1))
    space(page, names[1]).click()
    assert table.undo(0).status_code == 200
    table.play(0, f"place {names[1]} 1/3 1")
    expect(space(page, names[1])).to_contain_text("value 1")
    expect(does(page, "pass")).to_be_visible()


def test_build_says_why_it_takes_no_more_materials(server, device):
    def has_one_to_spare(view):
        prompt = view["prompt"]
        return (
            prompt
            and prompt["key"] == "build"
            and len(view["players"][prompt["seat"]]["materials"]) == prompt["materials"] + 1
        )

    game = game_until("bruxelles", 2, has_one_to_spare)
    page = device(stage(server, game).link(*game.to_act()))
    cards = page.locator(".bx-tray .bx-live")
    expect(cards.first).to_be_visible()
    for card in cards.all():
        card.click()
    expect(page.locator(".bx-prompt")).to_contain_text("1 card too many")
    button(page, "Build").click(force=True)
    expect(page.get_by_role("alert")).to_contain_text("1 card too many")
    cards.first.click()
    expect(does(page, "answer")).to_be_enabled()
