"""Keyboard, touch, screen readers, and names of every sort."""

import random
import time

import pytest
from playwright.sync_api import expect

from tests.browser.access import assert_accessible
from tests.browser.bruxelles_player import (
    PROMPTS,
    does,
    is_over,
    phase,
    space,
    space_of,
    tab_and_enter,
    take_turn,
    tap,
)
from tests.browser.pages import DESKTOP, photograph
from tests.staging import game_until, stage

NARROW = {"width": 360, "height": 640}
ODD_NAMES = ("<script>alert(1)</script>", "🎩🐈‍⬛🗝️ Zoé", "ليلى بنت عبد الرحمن", "W" * 40)

SPILLS = """() => {
    const spillsFrom = (box, child) => {
        const [outer, inner] = [box, child].map(element => element.getBoundingClientRect());
        return inner.width && (inner.left < outer.left - 1 || inner.right > outer.right + 1);
    };
    const boxes = ".bx-prompt, .bx-tray, .bx-step, .bx-mat-head, .bx-sheet th, .bx-buttons";
    const spills = [...document.querySelectorAll(boxes)].filter(box =>
        spillsFrom(document.body, box) || [...box.children].some(child => spillsFrom(box, child)));
    const { scrollWidth, scrollHeight } = document.documentElement;
    const scrolls = scrollWidth > innerWidth || (innerWidth >= 900 && scrollHeight > innerHeight);
    return [...spills.map(box => box.className || box.tagName), ...(scrolls ? ["the page"] : [])];
}"""
TOO_SMALL = """() => [...document.querySelectorAll(".bx-live, .bx-dock button:not(.bx-piece)")]
    .filter(thing => Math.min(thing.offsetWidth, thing.offsetHeight) < 38).map(thing => thing.textContent)"""


def asking(key):
    return game_until("bruxelles", 4, lambda v: v["round"] > 1 and v["to_act"] and v["prompt"]["key"] == key)


def inspect(page, name):
    """At both sizes: nothing spills, axe finds nothing, and on a phone all that makes a move fits a thumb."""
    photograph(page, f"bruxelles-odd-{name}")
    for size in (NARROW, DESKTOP):
        page.set_viewport_size(size)
        page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
        assert page.evaluate(SPILLS) == [], (name, size)
        assert size == DESKTOP or page.evaluate(TOO_SMALL) == [], name
        assert_accessible(page)


@pytest.mark.parametrize("key", PROMPTS)
def test_each_prompt_is_accessible_whatever_the_names(server, device, key):
    game = asking(key)
    page = device(stage(server, game, names=ODD_NAMES).link(*game.to_act()))
    expect(page.locator(".bx-mat .seat-name bdi")).to_have_text(list(ODD_NAMES))
    inspect(page, key)
    if key == "turn":
        does(page, "pass").click()
        inspect(page, "confirm")


def test_each_step_of_the_scoring_is_accessible_whatever_the_names(server, device):
    wanted = {"majorities", "column", "free", "arms", "arrests", "jail", "final_scoring", "score_nobles"}
    wanted |= {"score_houses", "score_materials", "score_expo", "score_bonuses"}

    def rich_ending(view):
        players, columns = view["players"], view["standings"]["columns"]
        if view["round"] < 4 or not view["to_act"] or view["prompt"]["key"] != "turn":
            return False
        pardon = next(column for column, bonus in view["bonuses"].items() if bonus == "pardon")
        return (
            sum(player["passed"] for player in players) == 3
            and any(block["full"] for block in view["standings"]["blocks"])
            and any(players[seat]["prison"] for seat in columns[pardon]["leaders"])
            and all(any(player[pile] for player in players) for pile in ("houses", "materials", "expo"))
        )

    game = game_until("bruxelles", 4, rich_ending)
    table, rng, seen = stage(server, game, names=ODD_NAMES), random.Random(0), set()
    page = device(table.link(0, 1, 2, 3))
    expect(does(page, "pass")).to_be_visible()
    # Paused as soon as it opens, since a step lasts less long than a look at it.
    page.evaluate("""new MutationObserver(() => {
        const pause = document.querySelector("[data-does=pause]");
        if (pause?.textContent === "Pause") pause.click();
    }).observe(document.querySelector(".bx-table"), { attributes: true })""")
    table.play(*game.to_act(), "pass")
    expect(page.locator(".bx-step")).to_be_visible()
    while not is_over(page):
        if (showing := phase(page)).startswith("count-") and showing not in seen:
            seen.add(showing)
            inspect(page, showing)
        take_turn(page, rng, lambda thing: thing.click())
    inspect(page, "over")
    assert seen == {f"count-{key}" for key in wanted}


def test_the_keyboard_is_led_through_a_move(server, device):
    game = game_until("bruxelles", 2, lambda view: "horta" in view["grid"].values() and view["to_act"] == [0])
    name = space_of(game.view(None), "horta")
    page = device(stage(server, game).link(*game.to_act()))
    expect(does(page, "pass")).to_be_visible()
    tab_and_enter(space(page, name))
    expect(page.locator(".bx-side").first).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".bx-prompt", has_text="hire Victor Horta")).to_be_focused()
    page.keyboard.press("Tab")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator(".bx-prompt", has_text="It is")).to_be_focused()


def test_the_focus_stays_on_the_table_when_its_control_goes_away(server, device):
    game = game_until("bruxelles", 2, lambda view: view["to_act"] and "art-red" in view["grid"].values())
    name = space_of(game.view(None), "art-red")
    table = stage(server, game)
    table.play(0, f"place {name} 1/3 1")
    page = device(table.link(1))
    prompt, key = page.locator(".bx-prompt"), page.get_by_role("button", name="Key", exact=True)
    expect(does(page, "hint")).to_be_visible()

    tab_and_enter(does(page, "hint"))
    expect(page.locator(".bx-advice").first).to_be_focused()
    tab_and_enter(page.locator(".bx-hints-close"))
    expect(prompt).to_be_focused()

    tab_and_enter(does(page, "pass"))
    expect(does(page, "confirm")).to_be_focused()
    page.keyboard.press("Escape")
    expect(prompt).to_be_focused()

    tab_and_enter(key)
    page.keyboard.press("Escape")
    expect(key).to_be_focused()

    # An undo mounts the whole table anew.
    assert table.undo(0).status_code == 200
    expect(prompt.filter(has_text="It is")).to_be_focused()


def play_out(server, device, press, check, **options):
    table = server.table("bruxelles", ["open", "bot:easy", "bot:easy"])
    page, rng, last_move = device(table.link(0), **options), random.Random(3), time.monotonic()
    begun = False
    while not is_over(page):
        if take_turn(page, rng, press):
            begun, last_move = True, time.monotonic()
        if begun:
            check(page)
        assert time.monotonic() - last_move < 60, f"Stuck at {phase(page)}"
    assert table.state()["result"]


def test_a_whole_game_by_keyboard_alone(server, device):
    def focus_is_kept(page):
        assert page.evaluate("document.activeElement !== document.body"), phase(page)

    play_out(server, device, tab_and_enter, focus_is_kept)


def test_a_whole_game_by_touch_on_a_narrow_phone(server, device):
    def all_fits(page):
        assert page.evaluate(SPILLS) + page.evaluate(TOO_SMALL) == [], phase(page)

    play_out(server, device, tap, all_fits, size=NARROW, has_touch=True, is_mobile=True)


@pytest.mark.parametrize("players", [2, 4])
def test_the_dock_leaves_the_grid_in_sight_on_a_short_phone(server, device, players):
    page = device(
        stage(server, game_until("bruxelles", players, lambda view: view["to_act"])).link(0), NARROW
    )
    last = space(page, "b4" if players == 4 else "b3").bounding_box()
    assert last["y"] + last["height"] <= page.locator(".bx-dock").bounding_box()["y"]
    assert_accessible(page)
