"""Paris at a table: its secrets, its chat, and moves made at the same time."""

from tests.servers import refusal
from tests.staging import game_until, stage


def at(server, phase, final=False):
    return stage(server, game_until("paris", 4, lambda v: v["phase"] == phase and v["final"] == final))


def said(table, seat):
    return [line["text"] for line in table.state(seat)["chat"]]


def test_the_pairing_and_the_record_are_secret(server):
    table = at(server, "pairing")
    assert len(table.state(0)["legal"]) == 6 * 5 * 4 * 3
    assert table.play(0, "pair 4 3 2 1")["view"]["pairing"] == [4, 3, 2, 1]
    assert table.state(1)["view"]["pairing"] is table.state()["view"]["pairing"] is None
    assert refusal(table.get("/record", 0)) == refusal(table.get("/record")) == (403, "forbidden")


def test_marks_hold_through_their_investigation_and_agreement_through_agreement(server):
    table = at(server, "pairing")
    before = table.state()["version"]
    seen = table.play(0, "pair 1 2 3 4")["version"]
    assert refusal(table.move(1, "mark 0 1", version=before)) == (409, "stale")
    for owner in range(4):
        assert table.move(1 + owner % 3, f"mark {owner} {owner + 1}", version=seen).status_code == 200
    assert refusal(table.move(1, "agree", version=seen + 3)) == (409, "stale")
    for seat in (1, 2, 3):
        assert table.move(seat, "agree", version=seen + 4).status_code == 200
    assert table.state()["view"]["round"] == 2
    assert refusal(table.move(2, "mark 0 5", version=seen)) == (409, "stale")


def test_the_main_investigator_neither_reads_in_the_pairing_nor_writes_in_the_investigation(server):
    table = at(server, "pairing")
    version = table.state()["version"]
    assert table.say(1, "Surely the whale").json()["version"] == version
    assert (said(table, 2), said(table, 0), said(table, None)) == (["Surely the whale"], [], [])
    assert refusal(table.say(0, "Hm")) == (403, "forbidden")
    table.play(0, "pair 1 2 3 4")
    assert said(table, 0) == ["Surely the whale"]
    assert refusal(table.say(0, "Warmer")) == (403, "forbidden")


def test_the_final_scene_hides_older_chat(server):
    def doomed(view):
        last = min(player["row"] for player in view["players"])
        return view["phase"] == "pairing" and not view["final"] and view["beast"] + 1 == last

    table = stage(server, game_until("paris", 4, doomed))
    main = table.state()["view"]["main"]
    team = [seat for seat in range(4) if seat != main]
    table.play(main, "pair 1 2 3 4")
    table.say(team[0], "Remember my whale")
    for owner, slot in enumerate((2, 1, 4, 3)):
        table.play(team[0], f"mark {owner} {slot}")
    for seat in team:
        state = table.play(seat, "agree")
    assert state["view"]["final"]
    table.say(team[0], "What was it again?")
    assert said(table, team[1]) == said(table, None) == ["What was it again?"]


def test_a_player_can_ask_for_a_prompt(server):
    table = at(server, "narration")
    assert len({table.get(f"/prompt?asked={asked}", 1).json()["prompt"] for asked in range(3)}) == 3
