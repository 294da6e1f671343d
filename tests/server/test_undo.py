import pytest

import worldsfair
from tests.servers import refusal, until
from tests.staging import game_until, stage


def two_people(server):
    return server.table("bruxelles", ["open"] * 2, options={"first": 0})


def test_own_moves_come_back_one_at_a_time_and_the_version_only_grows(server):
    table = two_people(server)
    start = table.state(0)
    visited = table.play(0, "visit hall 1/3")
    assert table.play(0, "use brugmann")["can_undo"]
    assert refusal(table.undo(1)) == (409, "illegal")
    assert table.undo(0).json()["view"] == visited["view"]
    state = table.undo(0).json()
    assert (state["view"], state["log"], state["version"], state["can_undo"]) == (
        start["view"],
        start["log"],
        5,
        False,
    )
    assert worldsfair.load(table.get("/record").json()).view(0)["players"] == start["view"]["players"]
    assert [news["key"] for news in table.state(1)["news"]] == ["undo", "undo"]


def test_one_undo_sent_twice_counts_once(server):
    table = two_people(server)
    table.play(0, "visit hall 1/3")
    table.play(0, "use brugmann")
    assert [table.post("/undo", 0, id="u", version=3).json()["version"] for _ in range(2)] == [4, 4]
    assert refusal(table.undo(0, version=3)) == (409, "stale")


def test_another_person_s_move_ends_it(server):
    table = two_people(server)
    table.play(0, "visit exchange 1/3")
    table.play(1, "visit hall 1/3")
    assert refusal(table.undo(0)) == (409, "illegal")


def test_against_bots_alone_the_whole_turn_goes_with_their_replies(server):
    def bots_drew_nothing():
        table = server.table("bruxelles", ["open", "bot:easy"], options={"first": 0})
        start = table.state(0)["view"]
        table.play(0, "visit hall 1/3")
        table.play(0, "use brugmann")
        until(lambda: table.state(0)["legal"])
        drew = table.state()["view"]["piles"] != start["piles"]
        assert table.state(0)["can_undo"] != drew
        return not drew and (table, start)

    table, start = until(bots_drew_nothing)
    assert table.undo(0).json()["view"] == start


def test_a_socket_gets_the_whole_log_again(server):
    table = two_people(server)
    with table.live(0, page=True) as page:
        log = page.next()["log"]
        page.send(id="a", version=1, move="pass")
        page.next("ack")
        page.send(id="b", version=2, undo=True)
        state = page.next("state")
        assert (state["log_from"], state["log"]) == (0, log)


def prompted(key):
    return lambda view: (view["prompt"] or {}).get("key") == key


def may_use_hankar(view):
    if not prompted("use")(view):
        return False
    player = view["players"][view["to_act"][0]]
    return "hankar" in player["nobles"] and "hankar" not in player["tapped"]


def last_to_pass(view):
    return prompted("turn")(view) and view["round"] < 4 and sum(not p["passed"] for p in view["players"]) == 1


@pytest.mark.parametrize(
    ("wanted", "move"),
    [(prompted("choose"), f"choose {action}") for action in ("creation", "supply", "influence")]
    + [(may_use_hankar, "use hankar"), (last_to_pass, "pass")],
)
def test_no_undo_crosses_a_draw_in_bruxelles(server, wanted, move):
    game = game_until("bruxelles", 2, wanted)
    table, seat, round = stage(server, game), game.to_act()[0], game.view(None)["round"]
    state = table.play(seat, move)
    while move == "pass" and state["view"]["round"] == round:
        seat = state["view"]["to_act"][0]
        state = table.play(seat, table.state(seat)["legal"][0])
    assert not state["can_undo"]
    assert refusal(table.undo(seat)) == (409, "illegal")


def holding(item):
    return lambda v: (
        v["phase"] == "investigation" and not v["final"] and v["item"] == item and None not in v["marks"]
    )


def last_to_agree(view):
    return view["phase"] == "investigation" and len(view["agreed"]) == 2


@pytest.mark.parametrize(
    ("wanted", "verbs", "allowed"),
    [
        (lambda view: len(view["to_tell"]) == 2, ["tell"], True),
        (lambda view: len(view["to_tell"]) == 1, ["tell"], False),
        (lambda view: view["phase"] == "pairing" and view["final"] and view["rings"], ["clue"], True),
        (lambda view: view["phase"] == "pairing", ["pair"], False),
        (holding(None), ["mark"], True),
        (holding(None), ["agree"], True),
        (last_to_agree, ["agree"], False),
        (lambda view: last_to_agree(view) and view["final"], ["agree"], False),
        (lambda view: view["phase"] == "become", ["become"], False),
        (holding("trap"), ["trap"], True),
        (holding("binoculars"), ["binoculars"], True),
        (holding("binoculars"), ["binoculars", "show"], False),
        (holding("duck"), ["duck"], False),
        (holding("simon"), ["simon"], False),
        (holding("cube"), ["cube", "swap"], False),
        (holding("cube"), ["cube", "leave"], False),
    ],
)
def test_in_paris_only_what_revealed_nothing_comes_back(server, wanted, verbs, allowed):
    table = stage(server, game_until("paris", 4, wanted))
    for verb in verbs:
        offers = (
            (seat, move) for seat in range(4) for move in table.state(seat)["legal"] if move.startswith(verb)
        )
        seat, move = next(offers)
        state = table.play(seat, move)
    assert state["can_undo"] == allowed
    assert table.undo(seat).status_code == (200 if allowed else 409)
