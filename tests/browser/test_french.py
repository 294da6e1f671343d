"""The page in French, beside a player who keeps English."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.bruxelles_player import space
from tests.browser.pages import TITLES, button, inspect
from tests.staging import game_until, stage
from worldsfair.paris import languages

SMALL_PHONE = {"width": 360, "height": 740}


@pytest.fixture
def french(device):
    return lambda url, **options: device(url, locale="fr-FR", **options)


def first_turn():
    return game_until("bruxelles", 2, lambda view: view["to_act"])


def investigation():
    return game_until("paris", 4, lambda view: view["phase"] == "investigation")


def test_each_player_has_their_own_language(server, device):
    table = stage(server, first_turn())
    ada, bertrand = device(table.link(0), locale="fr-BE"), device(table.link(1), locale="de-DE")
    expect(ada.locator("html")).to_have_attribute("lang", "fr")
    button(ada, re.compile("^Passer")).click()
    button(ada, "Oui, passer").click()
    expect(ada.get_by_role("log").first).to_contain_text(re.compile(r"Ada. passe et reçoit 3\sFB"))
    expect(bertrand.get_by_role("log").first).to_contain_text(re.compile(r"Ada. passes and takes 3\sBEF"))

    for page, choice, rules in ((bertrand, "Français", "Règles"), (ada, "English", "Rules")):
        button(page, "Table").click()
        button(page, choice).click()
        expect(button(page, rules)).to_be_visible()
    expect(button(bertrand, "Règles")).to_be_visible()
    bertrand.goto(server.url)
    expect(button(bertrand, "Entre amis").first).to_be_visible()


def test_the_reason_for_an_illegal_move_is_french_to_its_innermost_part(server, french):
    game = first_turn()
    page = french("about:blank")

    def spoil_moves(socket):
        beyond = socket.connect_to_server()
        socket.on_message(lambda text: beyond.send(re.sub('"place [^"]*"', '"visit park 1/3 1/3"', text)))

    page.route_web_socket(re.compile("/live"), spoil_moves)
    page.goto(stage(server, game).link(0))
    grid = game.view(None)["grid"]
    space(page, next(name for name, card in grid.items() if str(card).startswith("art-"))).click()
    button(page, "Payer 1 FB avec une carte 1/3").first.click()
    expect(page.locator(".notice")).to_have_text("Une visite au Parc demande maintenant 1 carte. (règle B18)")


def test_a_refused_request_is_explained_in_french(server, french):
    page = french(f"{server.url}/t/{'0' * 24}", expected=["404", "WebSocket"])
    expect(page.get_by_role("heading")).to_contain_text("Cette table n’existe pas sur ce serveur.")


def test_a_card_s_description_and_the_paris_log_are_french(server, french):
    game = investigation()
    page = french(stage(server, game).link(0))
    page.get_by_text("Journal", exact=True).click()
    expect(page.locator(".log-chat-lines")).to_contain_text("a fait l’Association.")
    page.locator(".pa-slot .pa-face").first.click()
    page.get_by_role("dialog").get_by_text("Description").click()
    caption = languages.read("fr", "deck")["captions"][str(game.view(None)["slots"][0])]
    expect(page.get_by_role("dialog").get_by_text(caption)).to_be_visible()


def test_home_and_set_up_fit_a_small_phone(server, french):
    page = french(server.url, size=SMALL_PHONE)
    expect(button(page, "Entre amis")).to_have_count(2)
    inspect(page, "french-home")
    for game, title in TITLES.items():
        button(page.get_by_role("region", name=title), "Entre amis").click()
        expect(page.get_by_label("Votre nom")).to_be_visible()
        inspect(page, f"french-set-up-{game}")
        page.keyboard.press("Escape")


@pytest.mark.parametrize(
    ("position", "ready", "rule"),
    [(first_turn, ".bx-prompt", "B27. La victoire"), (investigation, ".pa-prompt", "P17. Trois dénouements")],
)
def test_a_table_its_rules_and_its_menu_fit_a_small_phone(server, french, position, ready, rule):
    game = position()
    page = french(stage(server, game).link(game.to_act()[0]), size=SMALL_PHONE)
    expect(page.locator(ready)).to_be_visible()
    inspect(page, f"french-{game.name}")
    for name, heading in (("Règles", rule), ("Table", "Sur cet appareil")):
        button(page, name).click()
        expect(page.get_by_role("heading", name=heading)).to_be_attached()
        inspect(page, f"french-{game.name}-{name}")
        page.keyboard.press("Escape")
