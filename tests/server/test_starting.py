"""Tables that go on from a position of a record."""

import pytest

import worldsfair
from tests.core.playing import finished
from tests.people import Club, pass_to_the_end
from tests.servers import Server, refusal, until
from tests.staging import game_until
from worldsfair.bruxelles import KIND

EDITION = {"tracks": {"prestige": [1, 2, 3, 4, 9]}}


@pytest.fixture(scope="module")
def record():
    return finished(KIND.start(3, {"first": 2}, EDITION), seed=1).record()


def after(record, at):
    return worldsfair.load(record | {"moves": record["moves"][:at]})


def turn_in(record, round):
    """After how many moves that round's first turn comes."""
    game = after(record, 0)
    for step in record["moves"]:
        if game.to_act() and game.view(None)["round"] == round:
            return game.moves_played
        game.play(*step)
    raise AssertionError


def open_at(server, record, at, seats=("open",) * 3, **more):
    return server.table("bruxelles", list(seats), start={"record": record, "at": at}, **more)


def test_the_game_goes_on_under_the_records_rules_and_is_marked(server, record):
    at = turn_in(record, 3)
    table, game = open_at(server, record, at, options={"first": 0}), after(record, at)
    state = table.state(seat := game.to_act()[0])
    assert game.view(seat).items() <= state["view"].items()
    assert (state["legal"], state["log"], state["version"]) == (game.legal_moves(seat), game.log(), 1)
    assert state["table"]["marked"] and len(state["table"]["house_rules"]) == 1
    assert not server.table("bruxelles", ["open"] * 2).state()["table"]["marked"]
    result, played = pass_to_the_end(table), table.get("/record").json()
    assert (played["moves"][:at], played["start"]) == (record["moves"][:at], at)
    assert played["options"] == {"first": 2} and worldsfair.load(played).result() == result


@pytest.mark.parametrize("round", [1, 2])
def test_draws_are_fresh_from_the_middle_of_a_deal(server, record, round):
    at = turn_in(record, round) - 9
    dealt = [open_at(server, record, at).get("/record").json() for _ in range(3)]
    assert all(one["moves"][:at] == record["moves"][:at] and worldsfair.load(one).to_act() for one in dealt)
    assert len({str(one["moves"][at:]) for one in dealt}) > 1


@pytest.mark.long
def test_undo_never_reaches_before_the_start_and_the_table_outlives_its_server(tmp_path, record):
    at = turn_in(record, 2)
    [seat] = after(record, at).to_act()
    with Server(tmp_path) as server:
        table = open_at(server, record, at)
        start = table.state(seat)
        assert not start["can_undo"] and table.undo(seat).json()["error"]["key"] == "undo_nothing"
        table.play(seat, next(move for move in start["legal"] if move.startswith("visit exchange")))
        assert table.undo(seat).json()["view"] == start["view"]
        assert refusal(table.undo(seat)) == (409, "illegal")
        before = table.play(seat, "pass")
        server.stop()
        server.start()
        assert (table.state(seat)["view"], table.state(seat)["log"]) == (before["view"], before["log"])


def test_its_seats_cannot_close_up_but_bots_can_take_them(server, record):
    table = open_at(server, record, turn_in(record, 2), sit=False)
    table.sit(), table.sit()
    assert table.state()["table"]["fewest_players"] == 3
    assert table.post("/start", 0).json()["error"]["key"] == "start_keeps_seats"
    assert table.post("/start", 0, bots="easy").json()["view"]["round"] == 2


def test_bots_play_on(server, record):
    table = open_at(server, record, turn_in(record, 4), ["bot:easy"] * 3)
    until(lambda: table.state()["result"])


def test_it_counts_nowhere_and_its_rematch_starts_there_again(server, record):
    club, at = Club(server, "Ada", "Ben", "Cy"), turn_in(record, 4)
    table = club.table(start={"record": record, "at": at})
    pass_to_the_end(table)
    until(lambda: club.people[0].get()["tables"][0]["result"])
    assert club.people[0].get()["tables"][0]["marked"]
    assert not any(games for _, games, _ in club.standings())
    rematch = table.post("/rematch", 0).json()["table"]["rematch"]
    state = server.http.get(f"/api/tables/{rematch}").json()
    assert state["table"]["marked"] and state["log"] == after(record, at).log()


def test_what_cannot_go_on_is_refused_with_its_cause(server, record):
    def cause(at=40, given=record, **more):
        body = {"game": "bruxelles", "seats": ["open"] * 3, "start": {"record": given, "at": at}} | more
        answer = server.http.post("/api/tables", json=body)
        assert answer.status_code in (400, 413), answer.text
        return answer.json()["error"]["key"]

    paris = game_until("paris", 3, lambda view: view["to_act"]).record()
    assert cause(len(record["moves"])) == "start_is_over"
    assert cause(len(record["moves"]) + 1) == cause(-1) == "no_such_position"
    assert cause(seats=["open"] * 2) == "start_needs_seats"
    assert cause(given=record | {"moves": record["moves"][1:]}) == "step_illegal"
    assert cause(given={}) == "record_lacks"
    assert cause(given=paris) == "start_other_game"
    assert cause(0, paris, game="paris") == "start_has_secrets"
    assert cause(given=record | {"moves": record["moves"] * 30}) == "body_too_large"
