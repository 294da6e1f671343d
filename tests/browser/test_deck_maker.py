"""Making a deck of one's own pictures, and removing it."""

import json
import queue

from playwright.sync_api import expect

from tests.browser.pages import button, inspect, set_up
from tests.chat_server import ChatServer, completion
from tests.databases import sql
from tests.photos import photo
from tests.servers import Server, until

UPLOADS = "**/api/games/paris/pictures"


def files(*numbers):
    return [{"name": f"{n}.png", "mimeType": "image/png", "buffer": photo(n)} for n in numbers]


def maker(page):
    return page.get_by_role("dialog", name="Your own pictures")


def caption(page, number):
    return page.get_by_label(f"Caption of card {number}", exact=True)


def open_maker(page):
    set_up(page, "paris", ["open", "open"])
    button(page, "Your own pictures").click()


def test_neither_closing_nor_a_reload_nor_the_network_loses_a_picture(server, device):
    page, held = device(server.url, expected=["ERR_"]), []
    open_maker(page)
    page.get_by_label("Name of the deck").fill("Holidays")
    page.route(UPLOADS, lambda route: held.append(route))
    page.get_by_label("Add pictures").set_input_files(files(101, 102, 103))

    def next_upload():
        until(lambda: page.wait_for_timeout(20) or held)
        return held.pop()

    first = next_upload()
    button(maker(page), "Close").click()
    first.continue_()
    next_upload().abort()
    button(page, "Your own pictures").click()
    expect(page.get_by_label("Name of the deck")).to_have_value("Holidays")
    caption(page, 1).fill("A kite.")
    next_upload().abort()
    expect(page.get_by_text("2 still to send")).to_be_visible()
    button(page, "Remove card 1").click()
    inspect(page, "deck-maker-stalled")

    page.unroute(UPLOADS)
    page.reload()
    expect(page.get_by_text("2 cards.")).to_be_visible()
    button(page, "Put the card back").click()
    expect(caption(page, 1)).to_have_value("A kite.")
    caption(page, 3).fill("a" * 1001)
    expect(page.get_by_text("card 3 is longer than")).to_be_visible()
    page.get_by_label("Name of the deck").press("Enter")
    button(maker(page), "Close").click()
    expect(button(page, "Your own pictures")).to_be_enabled()
    assert page.url.rstrip("/") == server.url


def test_an_edit_replaces_a_deck_and_removing_it_takes_its_pictures(server, device):
    answer = server.http.post("/api/games/paris/pictures", content=photo(104)).json()
    draft = {"name": "Kites", "cards": [answer | {"caption": f"Kite {n}."} for n in range(23)]}
    page = device(server.url, expected=["ERR_"])
    # As the first release left it.
    page.evaluate("draft => localStorage['worldsfair.deck-draft.new'] = draft", json.dumps(draft))
    open_maker(page)

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page.route("**/decks", lose_the_answer, times=1)
    button(page, "Use this deck").click()
    expect(maker(page).get_by_role("alert")).to_be_visible()
    button(page, "Use this deck").click()
    button(page, "Edit").click()
    caption(page, 23).fill("The last kite.")
    button(page, "Use this deck").click()
    expect(maker(page)).to_be_hidden()
    ((body,),) = sql(server.db, f"SELECT body FROM decks WHERE body LIKE '%{answer['picture']}%'")
    assert "The last kite." in body
    page.reload()
    inspect(page, "deck-choice")

    button(page, "Remove").click()
    inspect(page, "deck-removal")
    button(page, "Remove the deck").click()
    expect(page.get_by_label("Deck", exact=True)).to_have_text("The shadow theatre (84 cards)")
    assert server.http.get(f"/api/games/paris/pictures/{answer['picture']}").status_code == 404
    assert page.url.rstrip("/") == server.url


def test_suggested_captions_fill_only_empty_ones_and_can_be_stopped(device, tmp_path):
    replies = queue.SimpleQueue()
    with ChatServer(lambda _: completion(replies.get())) as model, Server(tmp_path, env=model.env) as server:
        page = device(server.url)
        open_maker(page)
        page.get_by_label("Add pictures").set_input_files(files(1, 2, 3, 4, 5))
        caption(page, 5).wait_for()
        caption(page, 1).fill("Typed before.")
        expect(maker(page)).to_contain_text("language model tiny")
        assert not model.requests

        button(page, "Suggest captions").click()
        until(lambda: len(model.requests) == 1)
        caption(page, 2).fill("Typed meanwhile.")
        replies.put("A square of one colour.")
        replies.put("A field of plain colour.")
        expect(caption(page, 3)).to_have_value("A field of plain colour.")
        until(lambda: len(model.requests) == 3)
        inspect(page, "deck-maker-suggesting")
        button(page, "Stop suggesting").click()
        replies.put("This one comes too late.")
        expect(button(page, "Suggest captions")).to_be_enabled()
        typed = [caption(page, number).input_value() for number in (1, 2, 4, 5)]
        assert typed == ["Typed before.", "Typed meanwhile.", "", ""] and len(model.requests) == 3
