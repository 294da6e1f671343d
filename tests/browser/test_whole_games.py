import random
import re

import pytest
from playwright.sync_api import expect

import worldsfair
from tests.browser import bruxelles_player, paris_player
from tests.browser.pages import FRIENDS_HOST, PHONE, TITLES, button, join, photograph, play_to_the_end, set_up

PLAYERS = {"bruxelles": bruxelles_player, "paris": paris_player}


def finished_game(server, page):
    table = re.search(r"/t/(\w+)", page.url)[1]
    game = worldsfair.load(server.http.get(f"/api/tables/{table}/record").json())
    assert game.result() is not None
    return game


@pytest.mark.parametrize("game", PLAYERS)
def test_two_people_and_a_bot(server, device, game):
    host = device(server.url)
    set_up(host, game, ["open", "bot:easy"])
    photograph(host, f"set-up-{game}")
    button(host, "Open the table").click()
    link = host.get_by_label("Invite link").input_value()
    photograph(host, f"lobby-{game}")

    friend = device(link.replace("127.0.0.1", FRIENDS_HOST), PHONE)
    assert friend.evaluate("[isSecureContext, typeof crypto.randomUUID]") == [False, "undefined"]
    expect(friend.get_by_text("You are invited")).to_be_visible()
    photograph(friend, f"invited-{game}")
    join(friend, "Bertrand")

    play_to_the_end(PLAYERS[game], [host, friend], random.Random(1), game)
    assert {mover for mover, _ in finished_game(server, host).moves()} == {"chance", 0, 1, 2}
    assert "seat=" not in host.url + friend.url


@pytest.mark.parametrize("game", PLAYERS)
def test_one_shared_device(server, device, game):
    page = device(server.url)
    set_up(page, game, ["Bertrand", "Colette"])
    button(page, "Start").click()
    seen = play_to_the_end(PLAYERS[game], [page], random.Random(2), f"{game}-shared")
    assert {mover for mover, _ in finished_game(server, page).moves()} == {"chance", 0, 1, 2}
    assert ("cover" in seen) == (game == "paris")


@pytest.mark.smoke
@pytest.mark.parametrize("game", PLAYERS)
def test_bots_are_two_clicks_away_and_the_game_waits_at_home(server, device, game):
    page = device(server.url)
    expect(page.get_by_role("region", name=TITLES[game])).to_be_visible()
    photograph(page, "home")
    button(page.get_by_role("region", name=TITLES[game]), "Play with bots").click()
    button(page, "Start").click()
    expect(page).to_have_title(f"Your turn · {TITLES[game]}")

    button(page, "Rules").click()
    expect(page.get_by_role("dialog")).to_contain_text(f"{game[0].upper()}14")
    photograph(page, f"rules-{game}")
    page.keyboard.press("Escape")

    table = page.url
    page.get_by_role("link", name="Home").click()
    expect(page.get_by_role("link", name=re.compile("your turn"))).to_be_visible()
    photograph(page, "home-with-a-game")
    page.get_by_role("link", name=re.compile("your turn")).click()
    expect(page).to_have_url(table)
