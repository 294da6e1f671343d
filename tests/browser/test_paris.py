import random
import re

import pytest
from playwright.sync_api import expect

from tests.browser import paris_player
from tests.browser.pages import PHONE, button, inspect, play_to_the_end, set_up
from tests.browser.paris_gestures import card, choice, token
from tests.photos import deck_folder
from tests.servers import until
from tests.staging import game_until, stage

ODD_NAMES = ("<script>alert(1)</script>", "🐋🦉 Zoë", "ليلى بنت عبد الله", "W" * 40, "Eugénie", "Farid")
ODD_STORY = "<img src=x onerror=alert(1)> {name} 🐋 أبحث عن خاتم " + "w" * 200


def at(server, phase, players=4, final=False, **options):
    game = game_until("paris", players, lambda view: (view["phase"], view["final"]) == (phase, final))
    return stage(server, game, **options), game.view(None)


def prompt(page):
    return page.locator(".pa-prompt")


def test_tokens_move_live_and_the_reveal_goes_card_by_card(server, device):
    table, _ = at(server, "pairing")
    table.play(0, "pair 1 2 3 4")
    ada = device(table.link(0), reduced_motion="no-preference")
    bertrand = device(table.link(1))
    expect(ada.get_by_label("Say something")).to_be_disabled()
    token(bertrand, "Colette").click()
    card(bertrand, 3).click()
    expect(ada.locator(".pa-slot").nth(2)).to_contain_text("Colette")
    token(bertrand, "Ada").drag_to(card(bertrand, 1))
    expect(ada.locator(".pa-slot").nth(0)).to_contain_text("Ada")
    inspect(bertrand, "paris-investigation")

    for seat, move in [(2, "mark 1 5"), (2, "mark 3 4"), (1, "agree"), (2, "agree"), (3, "agree")]:
        table.play(seat, move)
    expect(prompt(ada)).to_contain_text(re.compile("Card 2 was .Bertrand.'s. Missed."))
    expect(prompt(ada)).to_contain_text("3 of 4 right. The Beast comes one row closer.")
    inspect(bertrand, "paris-revealed")
    button(bertrand, "Continue").click()
    button(bertrand, "Last reveal").click()
    expect(bertrand.get_by_role("dialog").locator(".pa-verdict.right")).to_have_count(3)
    inspect(bertrand, "paris-last-reveal")


@pytest.mark.parametrize(
    ("item", "told"),
    [
        ("map", "The Map took"),
        ("binoculars", "is the Beast's"),
        ("trap", "The Trap is set"),
        ("duck", "The Plastic Duck shows"),
        ("cube", "were swapped"),
        ("simon", "Simon says"),
    ],
)
def test_every_item_on_a_shared_device(server, device, item, told):
    game = game_until("paris", 4, lambda view: view["item"] == item and view["agreed"] and not view["final"])
    page = device(stage(server, game).link(0, 1, 2, 3))
    button(page, re.compile("^Use: ")).click()
    inspect(page, f"paris-aim-{item}")
    if item in ("map", "duck"):
        page.locator(".pa-slot .pa-token").first.click()
    elif item in ("trap", "cube"):
        page.locator(".pa-face.glow").first.click()
    else:
        button(page, "Use it now").click()
    if item in ("binoculars", "cube"):
        expect(page.locator(".pa-cover")).to_be_visible()
        expect(page.get_by_text("Your picks")).to_be_hidden()
        inspect(page, "paris-cover")
        button(page, re.compile("^I am")).click()
        expect(page.get_by_text("Your picks")).to_be_visible()
        inspect(page, f"paris-answer-{item}")
        page.locator(".pa-face.glow").first.click()
        button(page, "Show the table").click()
    expect(prompt(page)).to_contain_text(told)
    inspect(page, f"paris-found-{item}")


def test_the_vortex_becomes_what_its_finder_picks(server, device):
    table, view = at(server, "become")
    page = device(table.link(view["to_act"][0]))
    expect(button(page, re.compile("^Simon"))).to_be_enabled()
    inspect(page, "paris-become")
    button(page, re.compile("^Simon")).click()
    expect(prompt(page)).to_contain_text(re.compile("into: Simon. The Beast comes one row closer"))


def test_a_ring_is_laid_on_a_detail_and_the_team_sees_it(server, device):
    game = game_until(
        "paris", 6, lambda view: view["phase"] == "pairing" and view["final"] and view["rings"] > 1
    )
    table, main = stage(server, game), game.to_act()[0]
    page, other = device(table.link(main)), device(table.link((main + 1) % 6))
    for slot in range(1, 7):
        card(page, slot).click()
    button(page, re.compile("Lay a Ring")).click()
    card(page, 2).click()
    inspect(page, "paris-lay-ring")
    box = page.locator(".pa-aim").bounding_box()
    page.locator(".pa-aim").click(position={"x": box["width"] * 0.25, "y": box["height"] * 0.6})
    button(page, re.compile("Lay a Ring")).click()
    card(page, 5).click()
    button(page, "On the card as a whole").click()
    inspect(page, "paris-final-pairing")
    inspect(other, "paris-final-waiting")
    expect(other.locator(".pa-clue")).to_have_count(0)
    button(page, "Seal the Pairing").click()
    expect(other.locator(".pa-clue")).to_have_count(2)
    assert table.state()["view"]["clues"] == [
        {"slot": 2, "x": 25, "y": 60},
        {"slot": 5, "x": None, "y": None},
    ]
    inspect(other, "paris-final-investigation")
    card(other, 2).click()
    inspect(other, "paris-enlarged")


def test_a_draft_survives_a_reload_and_stays_above_the_keyboard(server, device):
    table, _ = at(server, "narration")
    page = device(table.link(1), PHONE, has_touch=True, is_mobile=True)
    page.get_by_label("Your story").fill("I wait for my turn.")
    expect(button(page, "Tell it when my turn comes")).to_be_enabled()
    page.reload()
    expect(page.get_by_label("Your story")).to_have_value("I wait for my turn.")
    advice = page.locator(".pa-draft .hint").inner_text()
    button(page, "Give me an idea").tap()
    expect(page.locator(".pa-draft .hint")).not_to_have_text(advice)
    inspect(page, "paris-drafting")
    page.get_by_label("Your story").tap()
    page.set_viewport_size(PHONE | {"height": 400})
    expect(page.get_by_label("Your story")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("size", [{"width": 360, "height": 740}, {"width": 1366, "height": 768}], ids=str)
def test_names_chat_and_stories_show_as_typed_and_break_nothing(server, device, size):
    table, _ = at(server, "narration", players=6, names=ODD_NAMES)
    page = device(table.link(0), size)
    page.get_by_label("Your story").fill(ODD_STORY)
    button(page, "Tell it").click()
    page.get_by_label("Say something").fill(ODD_STORY)
    button(page, "Send").click()
    expect(page.locator(".pa-words").first).to_have_text(ODD_STORY)
    expect(page.locator(".log-chat-lines")).to_contain_text(f"{ODD_NAMES[0]} {ODD_STORY}")
    expect(page.locator(".pa-teller bdi")).to_have_text(list(ODD_NAMES))
    for seat in range(1, 6):
        table.play(seat, f"tell {ODD_STORY}")
    card(page, 1).click()
    inspect(page, "paris-odd-text")
    assert size["width"] < 800 or page.evaluate("document.documentElement.scrollHeight <= innerHeight")


def test_a_phone_shows_the_newest_narration_whole_and_the_others_with_the_card(server, device):
    def redrawn(view):
        first = view["players"][0]
        return len(first["cards"] or ()) == 1 and len(set(first["told_about"])) > 1 and all(first["told"])

    game = game_until("paris", 4, redrawn)
    told = game.view(None)["players"][0]["told"]
    story = device(stage(server, game).link(0), PHONE).locator(".pa-story").first
    expect(story.locator(".pa-words p:visible")).to_have_text(told[-1:])
    assert story.locator(".pa-words").evaluate("box => box.scrollHeight <= box.clientHeight + 1")
    story.locator(".pa-face").click()
    expect(story.get_by_role("dialog").locator("p")).to_have_text(told)


def test_the_book_is_one_page_that_needs_no_server(server, device, tmp_path):
    game = game_until("paris", 4, lambda view: view["phase"] == "over" and view["rings"] == 5)
    page = device(stage(server, game, names=ODD_NAMES).link(0))
    expect(page.get_by_text("The Rings are yours")).to_be_visible()
    inspect(page, "paris-won")
    button(page, "Read the book").click()
    inspect(page, "paris-book")
    with page.expect_download() as download:
        button(page, "Save as one page").click()
    download.value.save_as(tmp_path / "book.html")

    book = device((tmp_path / "book.html").as_uri(), offline=True)
    players = game.view(None)["players"]
    expect(book.get_by_role("heading").nth(1)).to_contain_text(ODD_NAMES[0])
    expect(book.locator("li p")).to_have_text([text or "Told aloud." for p in players for text in p["told"]])
    widths = book.evaluate("[...document.images].map((image) => image.naturalWidth)")
    assert len(widths) >= sum(len(player["cards"]) for player in players) and all(widths)


def test_one_person_and_three_bots_play_through_the_final_scene(server, device):
    # The Beast is a step from three seats at the start, so that the game cannot well end any other way.
    def doomed(view):
        rows = sorted(player["row"] for player in view["players"])
        return (
            view["phase"] == "narration"
            and rows[-1] <= 2
            and view["beast"] + 2 >= rows[1]
            and not view["final"]
        )

    def reaches_it():
        table = stage(server, game_until("paris", 4, doomed), bots=(1, 2, 3))
        page = device(table.link(0))
        expect(page.get_by_text("match words only")).to_be_visible()
        play_to_the_end(paris_player, [page], random.Random(3), "paris-solo")
        return table.state()["view"]["final"] and table.state()

    state = until(reaches_it, 300)
    assert state["result"]["ending"] in ("escaped", "caught")
    assert any(line["seat"] != 0 for line in state["chat"])


def test_a_game_with_an_uploaded_deck(server, device, tmp_path):
    folder = deck_folder(tmp_path / "photos", captions=False)
    (folder / "broken.jpg").write_text("junk")
    page = device(server.url, expected=["400"])
    set_up(page, "paris", ["bot:easy", "bot:easy"])
    button(page, "Your own pictures").click()
    page.get_by_label("Name of the deck").fill("Holidays")
    page.get_by_label("Add pictures").set_input_files(sorted(folder.iterdir()))
    expect(page.get_by_text("broken.jpg: This is not a JPEG")).to_be_visible()
    expect(page.get_by_text("23 have no caption")).to_be_visible()
    inspect(page, "deck-maker")
    button(page, "Use this deck").click()
    expect(page.get_by_text("Bots need a caption")).to_be_visible()
    expect(button(page, "Start")).to_be_disabled()

    button(page, "Edit").click()
    for number in range(1, 24):
        page.get_by_label(f"Caption of card {number}", exact=True).fill(
            f"Grandma flies kite number {number}."
        )
    button(page, "Use this deck").click()
    button(page, "Start").click()
    expect(page.get_by_alt_text(re.compile("Grandma flies")).first).to_have_js_property("naturalWidth", 900)
    play_to_the_end(paris_player, [page], random.Random(4), "own-deck")


def test_typed_words_outlast_an_undo_and_a_story_told_aloud_and_are_never_cut(server, device):
    table, _ = at(server, "narration")
    page = device(table.link(0))
    box = page.get_by_label("Your story")
    box.fill("🐋" * 1001)
    expect(page.get_by_text("1001 characters: shorten")).to_be_visible()
    expect(button(page, "Tell it")).to_be_disabled()
    box.fill("🐋" * 1000)
    for way in ("I said it aloud", "Tell it"):
        button(page, way).click()
        expect(box).to_be_hidden()
        button(page, "Undo").click()
        expect(box).to_have_value("🐋" * 1000)


def test_a_narrow_phone_shows_six_names_and_every_ring_whole(server, device):
    game = game_until(
        "paris", 6, lambda view: view["phase"] == "pairing" and view["final"] and view["rings"] > 1
    )
    table, main = stage(server, game), game.to_act()[0]
    for move in ("clue 1", "clue 1 50 97", "pair 1 2 3 4 5 6"):
        table.play(main, move)
    page = device(table.link((main + 1) % 6), {"width": 360, "height": 740})
    for slot in range(1, 7):
        choice(page, slot).click()
    expect(page.locator(".pa-slot .pa-token")).to_have_count(6)
    inspect(page, "paris-six")
    assert page.locator(".pa-slot .pa-token bdi").evaluate_all(
        "names => names.every((name) => name.scrollWidth <= name.clientWidth && name.clientHeight < 20)"
    )
    assert page.locator(".pa-clue").evaluate_all(
        """rings => rings.length === 2 && rings.every((ring) => {
            ring.style.pointerEvents = "auto";
            const { x, y, width, height } = ring.getBoundingClientRect();
            return ring.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        })"""
    )
