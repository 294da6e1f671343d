"""People place the tokens, and bots advise, explain and react."""

import re

from playwright.sync_api import expect

from tests.browser.pages import PHONE, TITLES, button, double_tap, inspect
from tests.browser.paris_gestures import choice, token
from tests.browser.paris_player import phase
from tests.servers import Table, until
from tests.staging import game_until, stage

WANTED = (
    ".pa-draft .button:not(.primary, .quiet):enabled, .pa-face.glow, .pa-vortex .glow, "
    "[data-scene=reveal] .primary, [data-scene=over]"
)


def named(aside, state):
    return re.sub(
        r"\{seat:(\d)\}", lambda n: f"\u2068{state['seats'][int(n[1])]['name']}\u2069", aside["text"]
    )


def test_one_person_leads_three_bots_through_a_whole_game(server, device):
    page = device(server.url, PHONE)
    button(page.get_by_role("region", name=TITLES["paris"]), "Play with bots").click()
    expect(page.get_by_label("Player 2", exact=True).locator(":checked")).to_have_text("A bot: companion")
    inspect(page, "paris-set-up")
    button(page, "Start").click()
    page.locator(".pa-table").wait_for()
    id = page.url.split("/t/")[1].split("#")[0]
    held = page.evaluate("JSON.parse(localStorage['worldsfair.tables'])")
    table = Table(server, id, None, {0: held[id]["tokens"][0]})
    assert table.state()["table"]["lead"] == "people"
    advised = 0
    while page.locator(WANTED).first.wait_for() or (scene := phase(page)) != "over":
        if scene == "narration":
            button(page, "I said it aloud").click()
            page.get_by_label("The gist, for the bots").fill("over the roofs, after the cat")
            page.keyboard.press("Enter")
        elif scene == "pairing":
            for slot in range(1, 5):
                choice(page, slot).click()
            button(page, "Seal the Pairing").click()
        elif scene == "investigation":
            advised += investigate(page, table)
        elif scene == "reveal":
            state = table.state(0)
            whys = [
                a
                for a in state["asides"]
                if (a["kind"], a["round"]) == ("why", state["view"]["reveal"]["round"])
            ]
            for why in whys:
                if why["slot"] <= state["view"]["reveal"]["resolved"]:
                    expect(page.locator(".pa-outcome").nth(why["seat"])).to_contain_text(named(why, state))
            inspect(page, "paris-whys")
            button(page, "Continue").click()
            continue
        else:
            page.locator(WANTED).first.click()
        expect(page.locator(".pa-draft" if scene == "narration" else f"[data-scene={scene}]")).to_be_hidden()

    state = table.state(0)
    marks = [line for line in state["log"] if line["key"] == "mark"]
    score = state["view"]["scores"][0]
    assert advised and len([line for line in marks if line["seat"] == 0]) >= score["placed"] >= 4 * advised
    assert set(state["view"]["players"][0]["told"]) == {"over the roofs, after the cat"}
    own = [f"{score['right']} of {score['placed']}", f"{score['followed']} of {score['told']}"]
    expect(page.locator(".pa-scores .own td")).to_have_text(own)
    inspect(page, "paris-scores")
    button(page, "Read the book").click()
    expect(page.locator(".pa-book .own td")).to_have_text(own)
    whys = sorted((a["seat"], a["round"], named(a, state)) for a in state["asides"] if a["kind"] == "why")
    assert whys
    expect(page.locator(".pa-book blockquote bdi")).to_have_text([text for *_, text in whys])
    inspect(page, "paris-book-whys")


def investigate(page, table):
    """Places every token, asks, and takes the advice. Gives whether there was any."""
    assert set(table.state(0)["view"]["marks"]) == {None}, "A bot has placed a token."
    expect(button(page, "Ask a bot")).to_be_hidden()
    for slot in range(1, 5):
        choice(page, slot).click()
    button(page, "Ask a bot").click()
    button(page, "Let the bot choose").click()
    # In the Final Scene every story that a bot could speak of may be face down.
    page.locator(".pa-advice, .button:enabled:has(.pa-icon-advice)").first.wait_for()
    state = table.state(0)
    for advice in state["advice"]:
        expect(page.locator(".pa-advice")).to_contain_text(named(advice, state))
        inspect(page, "paris-advice")
        if state["view"]["marks"][advice["seat"]] != advice["slot"]:
            page.locator(".pa-advice button").click()
        until(lambda one=advice: table.state()["view"]["marks"][one["seat"]] == one["slot"])
        expect(button(page, "Ask a bot")).to_be_hidden()
    button(page, "I agree").click()
    return len(state["advice"])


def test_a_bot_that_heard_nothing_says_so_at_the_table_and_can_be_asked_again(server, device):
    def one_aloud(view):
        told = [player["told"] for player in view["players"]]
        return view["phase"] == "investigation" and view["round"] == 1 and told[1] == [""] and all(told[2])

    table = stage(server, game_until("paris", 3, one_aloud), bots=(2,), lead="people")
    page = device(table.link(1), guard=True)
    for slot in (1, 2, 3):
        table.play(1, f"mark {slot - 1} {slot}")
    double_tap(button(page, "Ask a bot"), 300)
    double_tap(token(page, "Bertrand"), 200)
    expect(page.locator(".pa-reactions .pa-remark")).to_contain_text("Bertrand")
    assert not table.state(1)["advice"]
    double_tap(button(page, "Ask a bot"), 100)
    double_tap(page.locator(".pa-slot .pa-token").nth(2), 400)
    expect(page.locator(".pa-advice")).to_contain_text(re.compile(r"\d+% sure"))
    assert [advice["seat"] for advice in table.state(1)["advice"]] == [2]


def test_the_gist_outlasts_a_reload_and_can_be_skipped(server, device):
    table = stage(server, game_until("paris", 3, lambda view: view["to_act"]), bots=(2,), lead="people")
    page = device(table.link(0), PHONE, guard=True)
    double_tap(button(page, "I said it aloud"), 250)
    page.get_by_label("The gist, for the bots").fill("the river")
    page.reload()
    expect(page.get_by_label("The gist, for the bots")).to_have_value("the river")
    inspect(page, "paris-gist")
    double_tap(button(page, "Skip"), 250)
    assert until(lambda: table.state()["view"]["players"][0]["told"]) == [""]
