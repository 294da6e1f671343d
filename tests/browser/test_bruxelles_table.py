"""Moves that ask first, moves on their way, the count, and the table's other modes."""

import re

import pytest
from playwright.sync_api import expect

import worldsfair
from tests.browser.bruxelles_player import does, phase, space, space_of
from tests.browser.pages import button, photograph
from tests.staging import game_until, stage


def on_turn(wanted):
    """A game in which `wanted(view, player)` holds for someone who could place a card."""

    def holds(view):
        if not view["to_act"] or view["prompt"]["key"] != "turn":
            return False
        player = view["players"][view["prompt"]["seat"]]
        return player["bef"] >= 2 and player["hand"] and wanted(view, player)

    return game_until("bruxelles", 2, holds)


def before_the_last_pass(round):
    return on_turn(lambda view, _: view["round"] == round and any(p["passed"] for p in view["players"]))


SURPRISES = {
    "pass": (None, lambda _: True, "you are out until the next round"),
    "house": ("house-", lambda player: not player["materials"], "this House would be discarded"),
    "sale": ("money", lambda player: len(player["artworks"]) == 1, "sell your only Artwork"),
}


@pytest.mark.parametrize("surprise", SURPRISES)
def test_a_surprising_move_asks_first(server, device, surprise):
    card, wanted, warning = SURPRISES[surprise]
    game = on_turn(lambda view, player: wanted(player) and (not card or space_of(view, card)))
    table = stage(server, game)
    page = device(table.link(*game.to_act()))
    lines = len(game.log())
    picks = [does(page, "pass")]
    if card:
        picks = [space(page, space_of(game.view(None), card)), page.locator(".bx-side.bx-live").first]

    for order, answer in ((picks, "cancel"), (picks[::-1], "confirm")):
        for pick in order:
            pick.click()
        expect(does(page, "confirm")).to_be_visible()
        expect(page.locator(".bx-prompt")).to_contain_text(warning)
        photograph(page, f"bruxelles-asks-{surprise}")
        assert len(table.state()["log"]) == lines
        does(page, answer).click()
    expect(page.locator(".bx-table")).not_to_have_attribute("data-shown", str(lines))
    assert table.state()["log"][lines]["key"] == ("place" if card else "pass")


def test_an_abandoned_table_offers_no_move(server, device):
    game = on_turn(lambda *_: True)
    table = stage(server, game)
    page = device(table.link(0))
    expect(does(page, "pass")).to_be_visible()
    assert table.post("/abandon", 0).status_code == 200
    expect(page.locator(".bx-live, .bx-dock .button")).to_have_count(0)


def test_a_double_click_passes_nobody(server, device):
    page = device(stage(server, on_turn(lambda *_: True)).link(0))
    does(page, "pass").dblclick()
    assert phase(page) == "turn"


def test_a_move_shows_before_the_server_has_it_and_goes_back_if_refused(server, device):
    game = on_turn(lambda view, _: space_of(view, "art-"))
    table, name = stage(server, game), space_of(game.view(None), "art-")
    page, held = device("about:blank"), []

    def hold_moves(socket):
        beyond = socket.connect_to_server()
        socket.on_message(lambda text: held.append((beyond, text)) if '"move"' in text else beyond.send(text))

    page.route_web_socket(re.compile("/live"), hold_moves)
    page.goto(table.link(0))
    cards = page.locator(".bx-hand .bx-architect")

    def place_a_three():
        space(page, name).click()
        button(page, "Pay 3 BEF with a 1/3 card").first.click()
        expect(space(page, name)).to_contain_text("value 3")
        expect(cards).to_have_count(5)
        expect(page.locator(".bx-tray").get_by_role("img", name="1 BEF")).to_be_visible()
        assert table.state()["log"] == game.log()
        while not held:
            page.wait_for_timeout(10)
        return held.pop()

    beyond, text = place_a_three()
    beyond.send(text.replace("1/3 3", "1/3 9"))
    expect(cards).to_have_count(6)
    expect(space(page, name)).to_contain_text("Artwork")

    beyond, text = place_a_three()
    beyond.send(text)
    expect(page.locator(".bx-own .bx-shelf")).to_contain_text("Artwork")
    expect(cards).to_have_count(5)
    # The log alone tells screen readers of it.
    live = page.locator("[role=log], [role=status], [role=alert]")
    expect(live.filter(has_text=f"from {name.upper()}")).to_have_count(1)


def test_the_piles_wait_while_a_round_is_counted(server, device):
    game = game_until(
        "bruxelles",
        2,
        lambda view: (
            view["prompt"]
            and view["prompt"]["key"] == "jail"
            and len(view["standings"]["brussels"]["leaders"]) == 1
        ),
    )
    table, (seat,) = stage(server, game), game.to_act()
    page = device(table.link(seat))
    houses = page.locator(".bx-stock [data-spot=pile-houses] .bx-copies")
    before = len(game.view(None)["piles"]["houses"])
    expect(houses).to_have_text(str(before))
    houses.evaluate("""houses => {
        const table = houses.closest(".bx-table");
        window.seen = {};
        const note = () => (seen[table.dataset.phase] = Number(houses.textContent));
        new MutationObserver(note).observe(table, { attributes: true });
    }""")
    table.play(seat, game.legal_moves(seat)[0])
    expect(houses).to_have_text(str(before - 3))
    assert page.evaluate("seen['count-jail']") == before


def test_a_big_screen_counts_on_with_nobody_to_click(server, device):
    game = before_the_last_pass(1)
    table = stage(server, game)
    page = device("about:blank")
    page.clock.install()
    page.goto(f"{server.url}/t/{table.id}#screen")
    expect(page.locator(".bx-table")).to_have_attribute("data-phase", "waiting")
    table.play(*game.to_act(), "pass")
    expect(page.locator(".bx-step")).to_be_visible()
    expect(page.locator(".bx-dock").get_by_role("button")).to_have_count(0)
    photograph(page, "bruxelles-screen")
    for _ in range(100):
        if phase(page) == "waiting":
            break
        page.clock.fast_forward(1000)
    assert phase(page) == "waiting"


def test_a_replay_steps_straight_to_the_score_sheet(server, device):
    game = game_until("bruxelles", 2, lambda view: view["round"] == 4 and not view["to_act"])
    page = device(f"{server.url}/t/{stage(server, game).id}/replay")
    slider = page.get_by_role("slider")
    slider.fill(str(int(slider.get_attribute("max")) - 1))
    record = game.record()
    before = worldsfair.load(record | {"moves": record["moves"][:-1]})
    expect(page.locator(".bx-table")).to_have_attribute("data-shown", str(len(before.log())))
    expect(page.locator(".bx-live")).to_have_count(0)
    photograph(page, "bruxelles-replay")
    slider.press("ArrowRight")
    expect(page.locator(".bx-table")).not_to_have_attribute("data-shown", str(len(before.log())))
    assert phase(page) == "over"
    expect(page.locator(".bx-sheet tfoot td")).to_have_text([str(vp) for vp in game.result()["scores"]])
