"""One room: a television stages the game, phones are the seats, and one device reads aloud."""

import random

import pytest
from playwright.sync_api import expect

import worldsfair
from tests.browser import paris_player
from tests.browser.access import assert_accessible
from tests.browser.pages import FRIENDS_HOST, SMALL_PHONE, TELEVISION, button, inspect, join
from tests.browser.television import assert_legible, connect, heard, listening, snap, staged
from tests.servers import Server, until
from tests.staging import before_the_item, game_until, stage

READ_HERE = "Read the bots' stories aloud"
LONG_STORY = (
    "I walk on and on past the shuttered stalls of the fair, counting lamps. " * 13 + "At last, the door."
)


def wait(page, condition):
    return until(lambda: page.wait_for_timeout(50) or condition())


def screen(table):
    return f"{table.server.url}/t/{table.id}/screen"


def stories(table, seat):
    return table.state()["view"]["players"][seat]["told"]


def test_a_whole_game_with_a_television_and_three_phones(server, device):
    table = server.table("paris", ["open", "open", "open", "bot:easy"], sit=False, lead="people")
    table.sit("Ada")
    television = listening(device, f"http://{FRIENDS_HOST}:{server.port}/tv")
    phones = [listening(device, table.link(0, host=FRIENDS_HOST), SMALL_PHONE)]
    television.keyboard.press("ArrowDown")
    assert_accessible(television)
    snap(television, "code")
    connect(phones[0], television)
    expect(television.get_by_alt_text("QR code")).to_be_in_viewport(ratio=1)
    snap(television, "lobby")
    for name in ("Bertrand", "Colette"):
        phones.append(listening(device, f"{server.url}/t/{table.id}#invite={table.invite}", SMALL_PHONE))
        join(phones[-1], name)

    rng, seen = random.Random(3), set()

    def play_on():
        if scene := staged(television):
            seen.add(scene)
            assert_legible(television, f"game-{scene}")
        # The room waits for the television to finish.
        if scene != "reveal":
            for phone in phones:
                paris_player.take_turn(phone, rng)
        return scene == "over" and all(map(paris_player.is_over, phones))

    until(play_on, 600)
    assert seen == {"teller", "guessing", "reveal", "over"}
    assert_accessible(television)
    assert heard(television) and television.evaluate("tones") and not any(map(heard, phones))
    told = " ".join(stories(table, 3))
    assert all(sentence["text"].strip() in told for sentence in television.evaluate("spoken"))

    button(phones[1], "Rematch").click()
    expect(television.get_by_role("heading", name="Round 1")).to_be_visible()
    assert table.id not in television.url


def test_one_device_reads_at_a_time_and_each_bot_in_its_own_way(server, device):
    table = server.table(
        "paris", ["open", "bot:easy", "bot:easy", "open"], language="fr", options={"first": 0}
    )
    first, second = (listening(device, table.link(seat), SMALL_PHONE) for seat in (0, 3))
    for page in (first, second):
        button(page, "Table").click()
        page.get_by_label(READ_HERE).click()
        expect(page.get_by_label(READ_HERE)).to_be_checked()
    expect(first.get_by_label(READ_HERE)).not_to_be_checked()
    first.get_by_label(READ_HERE).scroll_into_view_if_needed()
    inspect(first, "room")
    another_tab = second.context.new_page()
    another_tab.goto(second.url)
    button(another_tab, "Table").click()
    expect(another_tab.get_by_label(READ_HERE)).not_to_be_checked()
    table.play(0, "tell Je fuis.")
    wait(second, lambda: stories(table, 2) and heard(second) == stories(table, 1)[0] + stories(table, 2)[0])
    spoken = second.evaluate("spoken")
    assert {each["lang"] for each in spoken} == {"fr"} and len({each["pitch"] for each in spoken}) == 2
    assert not heard(first)


def test_a_capture_is_staged_beat_by_beat_and_the_captured_story_never_shows(server, device):
    def some_caught(view):
        everyone = all(player["captured"] for player in view["players"])
        return view["final"] and before_the_item(view) and not everyone

    final = game_until("paris", 4, some_caught)
    record, view = final.record(), final.view(None)
    captured = [seat for seat, player in enumerate(view["players"]) if player["captured"]]
    last = max(index for index, (_, move) in enumerate(record["moves"]) if move == "agree")
    moves = [
        [seat, f"tell Secret of {seat}." if seat in captured and move.startswith("tell") else move]
        for seat, move in record["moves"][:last]
    ]
    table = stage(server, worldsfair.load(record | {"moves": moves}))
    television = listening(device, screen(table), reduced_motion="no-preference")
    expect(television.get_by_text(f"Secret of {captured[0]}")).to_be_visible()
    television.keyboard.press("ArrowDown")
    television.evaluate("""() => {
        window.frames_ = [];
        new MutationObserver(() => document.querySelector("[data-stage=guessing]") || frames_.push([
            document.querySelectorAll(".pa-tv-verdict").length, document.body.textContent,
        ])).observe(document.body, { subtree: true, childList: true, characterData: true });
    }""")
    table.play(record["moves"][last][0], "agree")
    for selector, name in ((".pa-tv-turned:not(.beast)", "turned"), (":text('The Beast comes')", "beast")):
        wait(television, television.locator(selector).count)
        assert_legible(television, name)
    expect(television.get_by_role("heading", name="Final Scene")).to_be_visible()
    turned, texts = zip(*television.evaluate("frames_"), strict=True)
    assert set(turned) == set(range(view["reveal"]["resolved"] + 1))
    assert not any("Secret" in text for text in texts) and any("captures" in text for text in texts)
    assert television.evaluate("tones") > max(turned)


def test_the_longest_stories_of_six_players_show_to_their_end_and_sound_can_be_off(server, device):
    game = game_until("paris", 6, lambda view: view["round"] == 3 and len(view["to_tell"]) == 6)
    table, order = stage(server, game), game.view(None)["to_tell"]
    television = listening(device, screen(table))
    button(television, "Turn the sound off").press("Enter")
    table.play(order[0], f"tell {LONG_STORY}")
    expect(television.get_by_text("At last, the door.")).to_be_in_viewport(ratio=0.99)
    assert_legible(television, "long-story")
    for seat in order[1:]:
        table.play(seat, f"tell {LONG_STORY[: 60 * (seat + 1)]}")
    main = table.state()["view"]["main"]
    table.play(main, "pair 1 2 3 4 5 6")
    team = [seat for seat in range(6) if seat != main]
    for owner in range(6):
        table.play(team[0], f"mark {owner} {owner + 1}")
    expect(television.locator(".pa-tv-token")).to_have_count(6)
    assert_legible(television, "six")
    longest = television.locator(".fit-text", has_text="At last")
    wait(
        television,
        lambda: longest.evaluate("box => box.scrollTop + box.clientHeight >= box.scrollHeight - 2"),
    )
    for seat in team:
        table.play(seat, "agree")
    expect(television.get_by_text("6 of 6 right")).to_be_visible()
    assert_legible(television, "six-revealed")
    assert television.evaluate("tones") == 0


def test_a_code_that_ran_out_is_replaced_and_a_wrong_one_is_refused(tmp_path, device):
    with Server(tmp_path, env={"WORLDSFAIR_CODE_SECONDS": "1"}) as server:
        television = device(f"{server.url}/tv", TELEVISION, expected=["404"])
        code = television.get_by_label("The television's code")
        expect(code).not_to_have_text("…")
        old = code.inner_text()
        wait(television, lambda: code.inner_text() not in (old, "…"))
        phone = device(server.table("bruxelles", ["open"] * 2).link(0), SMALL_PHONE, expected=["404"])
        button(phone, "Table").click()
        phone.get_by_label("The television's code").fill(old)
        button(phone, "Connect").click()
        expect(phone.get_by_role("alert")).to_contain_text("No television is waiting")
        television.close(), phone.close()


def test_the_display_is_kept_awake_with_or_without_https(server, device):
    television = device("about:blank", TELEVISION)
    television.add_init_script(
        "if (navigator.wakeLock) navigator.wakeLock.request = async (kind) => ((window.locked = kind), null)"
    )
    television.goto(f"{server.url}/tv")
    wait(television, lambda: television.evaluate("window.locked") == "screen")
    television.goto(f"http://{FRIENDS_HOST}:{server.port}/tv")
    wait(
        television,
        lambda: television.locator("video").evaluate("film => film.currentTime > 0 && !film.paused"),
    )


@pytest.mark.parametrize("players", [2, 4])
def test_all_of_bruxelles_fits_on_a_television(server, device, players):
    table = stage(
        server, game_until("bruxelles", players, lambda view: view["round"] == 3 and view["to_act"])
    )
    television = device(screen(table), TELEVISION)
    inside = television.frame_locator("iframe")
    expect(inside.locator(".bx-prompt")).to_be_in_viewport(ratio=0.99)
    snap(television, f"bruxelles-{players}")
    assert television.locator("iframe").bounding_box()["height"] == pytest.approx(1080, abs=1)
    assert inside.locator("html").evaluate("page => page.scrollHeight <= innerHeight + 1")
