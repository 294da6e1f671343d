"""Someone who has never seen the game can read all of it on a small phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.access import assert_accessible
from tests.browser.bruxelles_player import SMALL_PHONE, does, space, texts_in
from tests.browser.pages import photograph
from tests.staging import game_until, stage
from worldsfair.bruxelles import KIND

LANGUAGES = ["en", "fr"]
NAMES = """names => names.map(name => {
    const { x, width } = name.getBBox();
    return [name.textContent, name.getScreenCTM().d * name.getAttribute("font-size"), x, x + width];
})"""


def first_turn():
    return game_until("bruxelles", 4, lambda view: view["to_act"])


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_card_has_one_name_in_large_letters_and_the_rows_have_numbers(server, device, language):
    page = device(stage(server, first_turn()).link(0), locale=language, **SMALL_PHONE)
    expect(page.locator(".bx-rows > *")).to_have_text(list("1234"))
    for row in "1234":
        number, card = (
            page.locator(".bx-rows").get_by_text(row).bounding_box(),
            space(page, f"a{row}").bounding_box(),
        )
        assert card["y"] < number["y"] < card["y"] + card["height"]
        assert 0 <= number["x"] <= card["x"] - number["width"]
    page.evaluate("document.fonts.ready")
    labels = page.locator(".bx-space > .unseen").all_text_contents()
    lettered = page.locator(".bx-space .bx-name").evaluate_all(NAMES)
    for label, (name, pixels, left, right) in zip(labels, lettered, strict=True):
        assert name.lower() in label.lower()
        assert pixels >= 12 and 3 <= left < right <= 117, name


@pytest.mark.parametrize("seat", [0, 1], ids=["in turn", "out of turn"])
def test_a_tap_on_a_card_tells_its_text(server, device, seat):
    game = first_turn()
    name = next(name for name, card in game.view(None)["grid"].items() if card.startswith("house"))
    table = stage(server, game)
    page = device(table.link(seat), **SMALL_PHONE)
    tip = page.locator(".bx-tip")
    space(page, name).tap(force=True)
    expect(tip).to_contain_text(texts_in("en")["bruxelles.text.houses"])
    expect(tip).to_be_in_viewport(ratio=1)
    assert (
        tip.bounding_box()["y"] + tip.bounding_box()["height"] <= page.locator(".bx-hand").bounding_box()["y"]
    )
    tip.tap()
    expect(tip).to_have_count(0)
    expect(page.locator(".bx-chosen")).to_have_count(1 - seat)
    assert seat or "bx-chosen" in space(page, name).get_attribute("class")


def test_a_noble_s_power_is_told_before_the_tap_that_takes_him(server, device):
    game = game_until("bruxelles", 2, lambda view: view["to_act"] and "horta" in view["offer"])
    page = device(stage(server, game).link(*game.to_act()), **SMALL_PHONE)
    expect(page.locator(".bx-prompt").get_by_text("Move one space up Architecture.")).to_be_in_viewport()


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_key_explains_every_sign_and_card_and_keeps_the_pick(server, device, language):
    texts = texts_in(language)
    page = device(stage(server, first_turn()).link(0), locale=language, **SMALL_PHONE)
    page.locator(".bx-side.bx-live").first.tap()
    page.get_by_role("button", name=texts["bruxelles.key.long"]).tap()
    key = page.get_by_role("dialog")
    nobles = [card for card, pile in KIND.editions.standard.pile_of.items() if pile == "nobles"]
    wanted = [f"power.{noble}" for noble in nobles]
    wanted += [f"text.{kind}" for kind in ("artworks", "materials", "houses", "money", "expo", "arms")]
    for name in wanted:
        expect(key).to_contain_text(texts[f"bruxelles.{name}"])
    expect(key.locator(".bx-signs li")).to_contain_text(
        [text for name, text in texts.items() if ".sign." in name]
    )
    assert_accessible(page)
    photograph(page, f"bruxelles-key-{language}")
    page.keyboard.press("Escape")
    expect(key).to_have_count(0)
    expect(does(page, "cancel")).to_be_visible()


@pytest.mark.parametrize("players", [2, 4])
def test_the_score_sheet_cuts_no_name(server, device, players):
    names = ("Marie-Antoinette de Habsbourg", "Bartholomew", "W" * 40, "Al")[:players]
    game = game_until("bruxelles", players, lambda view: view["round"] == 4 and not view["to_act"])
    page = device(stage(server, game, names=names).link(0), **SMALL_PHONE)
    expect(page.locator(".bx-sheet")).to_be_visible()
    whole = """names => names.filter(name => name.offsetWidth > 1 && name.scrollWidth <= name.clientWidth
        && name.getBoundingClientRect().right <= innerWidth).map(name => name.textContent)"""
    for size in (SMALL_PHONE["size"], {"width": 1366, "height": 768}):
        page.set_viewport_size(size)
        assert page.locator(".bx-sheet bdi").evaluate_all(whole) == list(names)
