"""People lead, and bots advise, explain and react."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.databases import sql
from tests.servers import Server, refusal, until
from tests.staging import game_until, stage

STORY = "tell I follow the lamplighter down to the river, and look for a boat."


def waits_for(table, seat):
    """The seat's state once it has a move, or the game is over."""
    return until(lambda: (state := table.state(seat)) and (state["legal"] or state["result"]) and state)


def investigating(server, people=1, story=STORY, **body):
    """Seat 3, a bot, is Main Investigator."""
    seats = ["open"] * people + ["bot:normal"] * (4 - people)
    table = server.table("paris", seats, options={"first": 3}, **{"lead": "people", **body})
    for seat in range(people):
        waits_for(table, seat)
        table.play(seat, story)
    waits_for(table, 0)
    return table


def place(table, slots=(1, 2, 3, 4), seat=0):
    for owner, slot in enumerate(slots):
        if table.state()["view"]["marks"][owner] != slot:
            table.play(seat, f"mark {owner} {slot}")


def key(answer):
    return answer.status_code, answer.json()["error"]["key"]


def test_bots_lead_unless_the_table_says_otherwise(server):
    table = server.table("paris", ["open", "bot:easy", "bot:easy"], options={"first": 2})
    assert waits_for(table, 0)["table"]["lead"] == "bots"
    table.play(0, STORY)
    until(lambda: None not in table.state()["view"]["marks"])
    body = {"game": "paris", "seats": ["open"] * 3, "lead": "cats"}
    assert refusal(server.http.post("/api/tables", json=body)) == (400, "invalid")


def test_people_place_every_token_and_keep_the_item_and_each_has_a_score(server):
    table = server.table("paris", ["open", *["bot:hard"] * 3], lead="people")
    while not (state := waits_for(table, 0))["result"]:
        view = state["view"]
        if view["phase"] != "investigation":
            table.move(0, STORY if view["phase"] == "narration" else state["legal"][0], state["version"])
        elif 0 not in view["agreed"]:
            place(table)
            table.play(0, "agree")
    main, placed, right = None, 0, 0
    for entry in state["log"]:
        main = entry["seat"] if entry["key"] in ("round", "final_scene") else main
        assert entry["key"] not in ("map", "binoculars", "trap", "duck", "cube", "simon")
        if entry["key"] == "mark":
            assert (entry["seat"] == 0) == (main != 0)
        elif entry["key"] == "reveal" and main != 0:
            placed, right = placed + 4, right + len(entry["right"])
    reveals = [entry["right"] for entry in state["log"] if entry["key"] == "reveal"]
    followed = sum(0 in seats for seats in reveals)
    score = {"placed": placed, "right": right, "told": len(reveals), "followed": followed}
    assert state["view"]["scores"][0] == score and state["table"]["lead"] == "people"
    assert len(table.state()["asides"]) == placed


def test_advice_is_for_an_investigator_once_the_tokens_are_down(server):
    table = investigating(server)
    assert not table.state(0)["can_ask_advice"]
    assert key(table.post("/advice", 0)) == (409, "advice_too_soon")
    place(table)
    assert refusal(table.post("/advice")) == (401, "bad_token")
    assert key(table.post("/advice", 0, seat=4)) == (409, "advice_no_such_story")
    assert table.state(0)["can_ask_advice"] and not table.state()["can_ask_advice"]
    headers = {"Authorization": f"Bearer {table.tokens[0]}"}
    state = server.http.post(f"{table.path}/advice", headers=headers).json()
    (advice,) = state["advice"]
    assert advice["by"] in (1, 2) and advice["text"] and 0 < advice["chance"] <= 1
    assert state["view"]["marks"] == [1, 2, 3, 4] and not state["can_ask_advice"]


@pytest.mark.long
def test_a_table_gets_one_suggestion_a_round_whoever_asks_and_whatever_is_undone(tmp_path):
    with Server(tmp_path) as server:
        table = investigating(server, people=2)
        place(table)
        with ThreadPoolExecutor() as pool:
            answers = list(
                pool.map(lambda n: table.post("/advice", n % 2, seat=2).json()["advice"], range(6))
            )
        assert all(one == answers[0] for one in answers) and [one["seat"] for one in answers[0]] == [2]
        assert table.undo(0).status_code == 200
        server.kill()
        server.start()
        place(table, (4, 3, 2, 1))
        assert table.post("/advice", 1, seat=0).json()["advice"] == answers[0]


def test_the_main_investigator_hears_no_advice_until_the_reveal_and_nobody_hears_why(server):
    table = server.table("paris", ["open", "open", "bot:normal"], options={"first": 1}, lead="people")
    for seat in (1, 0):
        waits_for(table, seat)
        table.play(seat, STORY)
    waits_for(table, 1)
    table.play(1, "pair 1 2 3")
    place(table, (1, 2, 3))
    before = [table.state(seat) for seat in (1, None)]
    (advice,) = table.post("/advice", 0).json()["advice"]
    assert [table.state(seat) for seat in (1, None)] == before
    assert key(table.post("/advice", 1)) == (409, "advice_not_investigating")
    table.play(0, "agree")
    until(lambda: table.state()["view"]["round"] == 2)
    assert table.state(1)["asides"] == [advice] and table.state(0)["advice"] == []


def test_a_bot_says_why_from_the_reveal_on_and_one_reacts(server):
    table = investigating(server)
    place(table)
    assert table.state(0)["asides"] == table.state()["asides"] == []
    table.play(0, "agree")
    state = until(lambda: (now := table.state(0))["chat"] and now)
    whys = [(one["kind"], one["by"], one["seat"], one["slot"]) for one in state["asides"]]
    assert whys == [("why", 3, seat, slot) for seat, slot in enumerate(state["view"]["reveal"]["pairing"])]
    assert all(one["text"] for one in state["asides"]) and [line["by_bot"] for line in state["chat"]] == [
        True
    ]


def test_a_bot_that_heard_nothing_says_so_once_and_the_advice_is_not_spent(server):
    table = investigating(server, story="tell")
    place(table)
    for _ in range(2):
        state = table.post("/advice", 0, seat=0).json()
        assert state["advice"] == [] and ["{seat:0}" in line["text"] for line in state["chat"]] == [True]
    assert [one["seat"] != 0 for one in table.post("/advice", 0).json()["advice"]] == [True]


def test_there_is_no_advice_without_an_investigating_bot(server):
    table = investigating(server, people=3)
    place(table)
    assert key(table.post("/advice", 0)) == (409, "no_adviser") and not table.state(0)["can_ask_advice"]
    table = server.table("bruxelles", ["open", "bot:easy"])
    assert key(table.post("/advice", 0)) == (409, "no_advice_here")


def doomed(view):
    """Seat 0, and it alone, is captured unless it climbs. A bot pairs now, and another next."""
    rows = [player["row"] for player in view["players"]]
    is_next = [row <= view["beast"] + 1 for row in rows] == [True, False, False, False]
    return (
        view["phase"] == "narration"
        and view["to_tell"][0] == view["main"] == 1
        and is_next
        and not view["final"]
    )


@pytest.mark.parametrize("about", [0, None])
def test_nothing_that_bots_say_in_the_final_scene_describes_a_captured_seat(server, about):
    game = game_until("paris", 4, doomed)
    table = stage(server, game, bots=(1, 2, 3), lead="people")
    waits_for(table, 0)
    table.play(0, "tell I want to sail away in a boat, over the water, to see the whale.")
    waits_for(table, 0)
    place(table)
    told = table.post("/advice", 0, seat=0).json()["advice"][0]["text"]
    pairing = last_pairing(server, table)
    place(table, [next(slot for slot in range(1, 7) if slot not in pairing), *pairing[1:]])
    table.play(0, "agree")
    until(lambda: table.state()["view"]["final"])
    waits_for(table, 0)
    place(table)
    state = table.post("/advice", 0, seat=about).json()
    assert state["view"]["players"][0]["captured"] and len(state["advice"]) == 1
    for seen in (state, table.state()):
        assert [one["seat"] for one in seen["asides"] if one["kind"] == "why"] == [1, 2, 3]
        assert told not in [one["text"] for one in seen["asides"]]
        said = [
            one["text"]
            for one in (*seen["asides"], *seen["chat"])
            if one.get("slot") is None or not one["seat"]
        ]
        assert not any(word in text for text in said for word in ("sail", "boat", "water", "whale"))
    table.play(0, "agree")
    ended = until(lambda: (now := table.state())["result"] and now)
    assert told in [one["text"] for one in ended["asides"]] and len(ended["asides"]) == 10


def last_pairing(server, table):
    events = sql(server.db, f"SELECT * FROM events WHERE table_id = '{table.id}'")
    return [int(slot) for slot in re.findall(r'"pair ([\d ]+)"', str(events))[-1].split()]
