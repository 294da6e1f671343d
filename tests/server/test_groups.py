"""Groups, and standings that a loser cannot dodge."""

import random

from tests.people import Club, Person, pass_to_the_end
from tests.released.storing import play
from tests.servers import refusal, until


def test_members_sit_without_an_invite_and_nobody_else_does(server):
    club, eve = Club(server, "Ada", "Ben", "Cy"), Person(server, "Eve")
    ada, ben, _ = club.people
    table = ada.open("bruxelles", ["open", "open"], group=club.id)
    assert [(one["table"], one["can_sit"]) for one in ben.get(club.path)["tables"]] == [(table.id, True)]
    assert refusal(table.post("/seats", player=eve.key)) == (403, "forbidden")
    assert (
        refusal(eve.call("POST", "/api/tables", game="bruxelles", seats=["open"] * 2, group=club.id))[0]
        == 404
    )
    assert (ben.sit(table), eve.sit(table, invite=table.invite)) == (0, 1)
    (listed,) = ada.get(club.path)["tables"]
    assert (listed["status"], listed["seat"], listed["can_sit"]) == ("playing", None, False)
    assert [(seat["name"], seat["awaited"]) for seat in listed["seats"]] == [("Ben", True), ("Eve", False)]
    assert [one.get()["tables"][0]["group"] for one in (ben, eve)] == [club.id, None]
    pass_to_the_end(table)
    assert [row[:2] for row in club.standings()] == [("Ben", 1)]


def test_only_the_organiser_removes_members_replaces_the_link_and_closes_tables(server):
    club = Club(server, "Ada", "Ben", "Cy")
    ada, ben, cy = club.people
    ids = [member["member"] for member in ada.get(club.path)["members"]]
    waiting, begun = ben.open("paris", ["open"] * 3, group=club.id), club.table()
    deeds = [("DELETE", f"/members/{ids[2]}"), ("POST", "/invite"), ("DELETE", f"/tables/{waiting.id}")]
    for method, route in (*deeds, ("DELETE", "")):
        assert refusal(ben.call(method, club.path + route)) == (403, "forbidden")
    assert all(ada.call(method, club.path + route).is_success for method, route in deeds)
    assert refusal(ada.call("DELETE", f"{club.path}/tables/{begun.id}")) == (409, "illegal")
    assert refusal(cy.call("GET", club.path)) == refusal(cy.call("GET", f"/api/groups/{'0' * 24}"))
    assert refusal(cy.call("POST", f"{club.path}/members", invite=club.invite)) == (403, "forbidden")
    assert ada.call("DELETE", f"{club.path}/members/{ids[0]}").status_code == 204
    page = ben.get(club.path)
    assert [(one["name"], one["organiser"]) for one in page["members"]] == [("Ben", True)]
    assert [one["table"] for one in page["tables"]] == [begun.id] and cy.get(begun.path)["seat"] == 2


def test_a_result_is_counted_once_and_outlasts_its_table(server):
    club = Club(server, "Ada", "Ben")
    table = club.table()
    play(table, random.Random(1))
    result = table.state()["result"]
    before = club.people[0].get(club.path)["standings"]
    wins = {name: int(seat in result["winners"]) for seat, name in enumerate(("Ada", "Ben"))}
    assert club.standings() == sorted(((name, 1, won) for name, won in wins.items()), key=lambda row: -row[2])
    table.post("/leave", 1)
    assert table.delete(0).status_code == 204
    page = club.people[1].get(club.path)
    assert page["standings"] == before and [(t["deleted"], t["result"]) for t in page["tables"]] == [
        (True, result)
    ]


def test_leaving_abandoning_and_deleting_each_rank_last(server):
    club = Club(server, "Ada", "Ben")
    club.table().post("/leave", 0)
    assert club.standings() == [("Ben", 1, 1), ("Ada", 1, 0)]
    club.table().post("/abandon", 0)
    club.table().delete(0)
    assert club.standings() == [("Ben", 3, 3), ("Ada", 3, 0)]
    ratings = [row["rating"] for row in club.people[0].get(club.path)["standings"]["bruxelles"]]
    assert ratings[0] > 1500 > ratings[1]


def test_the_first_to_go_is_last_and_one_whom_the_host_replaces_has_not_gone(server):
    club = Club(server, "Ada", "Ben", "Cy", "Di")
    table = club.table()
    table.post("/leave", 3)
    table.post("/refill", 0, seat=1, by="link")
    assert club.standings() == []
    table.post("/abandon", 0)
    assert [seat["place"] for seat in club.people[0].get(club.path)["tables"][0]["seats"]] == [3, 1, 1, 4]


def test_a_seat_claimed_after_the_start_is_not_rated(server):
    club = Club(server, "Ada", "Ben")
    table = club.people[0].open("bruxelles", ["open", "open"], group=club.id)
    club.people[0].sit(table)
    table.sit()
    table.post("/claim", 1, player=club.people[1].key)
    table.post("/abandon", 0)
    assert club.standings() == [("Ada", 1, 0)]


def test_a_forgotten_player_leaves_their_games_and_the_others_keep_their_results(server):
    club = Club(server, "Ada", "Ben", "Cy")
    ada, ben, _ = club.people
    club.table().delete(0)
    under_way = club.table()
    before = [row for row in ben.get(club.path)["standings"]["bruxelles"] if row["name"] != "Ada"]
    assert ada.call("DELETE", "/api/me").status_code == 204 and ada.call("GET", "/api/me").status_code == 401
    page = ben.get(club.path)
    assert page["standings"]["bruxelles"] == before and len(before) == 2 and page["members"][0]["organiser"]
    assert "Ada" not in str(page) + str(ben.get()) and under_way.state()["seats"][0]["kind"] == "bot"
    pass_to_the_end(under_way)
    # The bot may move last, and a result is counted just after it is shown.
    until(lambda: ben.get(club.path)["standings"]["bruxelles"] != before)
    assert sorted(row[:2] for row in club.standings(by=1)) == [("Ben", 2), ("Cy", 2)]


def test_paris_has_the_team_s_record_and_who_reads_whom(server):
    club = Club(server, "Ada", "Ben", "Cy")
    table = club.table("paris")
    play(table, random.Random(2))
    state, paris = table.state(), club.people[0].get(club.path)["standings"]["paris"]
    assert (paris["games"], paris["wins"]) == (1, int(bool(state["result"]["winners"])))
    for seat, person in enumerate(club.people):
        own = [one for one in paris["readings"] if one["reader"] == person.name]
        assert sum(one["tokens"] for one in own) <= state["view"]["scores"][seat]["placed"]
    assert paris["readings"] and all(one["reader"] != one["teller"] for one in paris["readings"])
    assert club.people[0].get()["tables"][0]["cards"] == [
        one["cards"][-1] for one in state["view"]["players"]
    ]
