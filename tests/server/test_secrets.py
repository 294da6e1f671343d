"""Every byte that a seat or a spectator receives, on every route.

Two tables that differ only in a secret must send the same bytes to those who may not know it.
"""

import itertools
import re

import pytest

from tests.databases import sql
from tests.patching import patched
from tests.staging import game_until, stage
from worldsfair.games import GAMES
from worldsfair.server.app import api
from worldsfair.tables.tokens import hashed

ROUTES = [
    (method.upper(), path.removeprefix("/api/tables/{table}"))
    for path, methods in api().openapi()["paths"].items()
    for method in methods
    if "{table}" in path
]
# One body that suits every route.
BODY = {"id": "x", "move": "mark 0 1", "say": "Hm", "seat": 2, "by": "link", "on": True, "name": "Zed"}
MAIN, HOST = 1, 0
PAIRINGS = ("pair 1 2 3 4", "pair 5 4 2 1")


@pytest.fixture(scope="module")
def before_pairing():
    return game_until("paris", 4, lambda view: view["phase"] == "pairing" and view["main"] == MAIN)


def heard(table, seat, text):
    """Checks for others' keys, and blanks what two tables never have in common."""
    for other, token in table.tokens.items():
        assert hashed(token) not in text and (other == seat or token not in text)
    assert seat is not None or table.invite not in text
    for own in (table.invite, *table.tokens.values()):
        text = text.replace(own, "")
    return re.sub(r'[0-9a-f]{24}|"data:image[^"]*"', "", text)


def called(table, seat, method, route):
    body = BODY | {"version": table.state()["version"], "invite": "a guess"}
    proof = {} if seat is None else {"Authorization": f"Bearer {table.tokens[seat]}"}
    answer = table.server.http.request(method, table.path + route, headers=proof, json=body)
    headers = [header for header in answer.headers.items() if header[0] not in ("date", "content-length")]
    return heard(table, seat, f"{answer.status_code} {headers} {answer.text}")


@pytest.mark.parametrize(("method", "route"), ROUTES)
def test_no_route_gives_away_the_pairing_or_a_token(server, before_pairing, method, route):
    def answers(pairing):
        table = stage(server, before_pairing)
        table.play(MAIN, pairing)
        return [called(table, seat, method, route) for seat in (None, HOST)]

    assert answers(PAIRINGS[0]) == answers(PAIRINGS[1])


def overheard(table, seat, page, meanwhile, patches=False):
    with table.live(seat, page=page, patches=patches) as line:
        texts = [line.socket.recv(30)]
        meanwhile()
        line.send(type="ping")
        texts += itertools.takewhile(lambda text: "pong" not in text, line.socket)
    return [heard(table, seat, text) for text in texts]


@pytest.mark.parametrize(("page", "patches"), [(False, False), (True, False), (True, True)])
@pytest.mark.parametrize("seat", [None, HOST, MAIN])
def test_a_socket_carries_the_pairing_to_its_maker_alone(server, before_pairing, seat, page, patches):
    def bytes_of(pairing):
        table = stage(server, before_pairing)

        def play():
            table.play(MAIN, pairing)
            table.play(2, "mark 0 1")
            table.undo(2)

        return overheard(table, seat, page, play, patches)

    one, other = map(bytes_of, PAIRINGS)
    assert len(one) == 4 and (one == other) == (seat != MAIN)


@pytest.mark.parametrize("patches", [False, True])
@pytest.mark.parametrize("seat", [None, MAIN])
def test_the_team_s_talk_during_the_pairing_reaches_nobody_else(server, before_pairing, seat, patches):
    table = stage(server, before_pairing)
    texts = overheard(table, seat, True, lambda: table.say(HOST, "Surely the whale"), patches)
    texts += [called(table, seat, method, route) for method, route in ROUTES if method == "GET"]
    assert "Surely the whale" in table.get(seat=HOST).text and "Surely the whale" not in str(texts)


def test_the_final_scene_s_hidden_stories_are_on_no_route(server):
    game = game_until("paris", 4, lambda view: view["final"] and view["phase"] == "pairing")
    record, counter = game.record(), itertools.count()
    moves = [
        [who, f"tell story-{next(counter)}." if m.startswith("tell") else m] for who, m in record["moves"]
    ]
    game = GAMES["paris"].start(4)
    for move in moves:
        game.play(*move)
    table = stage(server, game)
    for seat in (None, *range(4)):
        allowed = set(re.findall(r"story-\d+", str(game.view(seat))))
        texts = overheard(table, seat, True, lambda: None)
        texts += [called(table, seat, method, route) for method, route in ROUTES if method == "GET"]
        assert set(re.findall(r"story-\d+", str(texts))) == allowed
        assert len(allowed) < str(moves).count("story-")


def test_the_patch_that_begins_the_final_scene_takes_the_hidden_stories_away(server):
    record = game_until(
        "paris", 4, lambda v: v["final"] and v["to_tell"] and not v["beast"] and not v["item"]
    ).record()
    last = max(index for index, (mover, _) in enumerate(record["moves"]) if mover != "chance")
    game = GAMES["paris"].start(4)
    for number, (mover, move) in enumerate(record["moves"][:last]):
        game.play(mover, f"tell story-{number}." if move.startswith("tell") else move)
    assert len(record["moves"]) == last + 1, "No draw may decide the capture."
    table = stage(server, game)
    table.say(record["moves"][last][0], "story-0. in the chat")
    with table.live(None, page=True, patches=True) as line:
        before = line.next("state")
        table.play(*record["moves"][last])
        patch = line.next("patch")["patch"]
    after = patched(before, patch)
    stories = [set(re.findall(r"story-\d+", str(one))) for one in (before, after, after["view"], patch)]
    assert after["view"]["final"] and stories[0] > stories[1] == stories[2] >= stories[3]
    assert after == table.state() | {"type": "state"}


def test_nobody_is_told_a_bot_s_seed(server):
    table = server.table("bruxelles", ["open", "open", "bot:easy"], options={"first": 0})
    ((setup,),) = sql(server.db, f"SELECT setup FROM tables WHERE id = '{table.id}'")
    texts = overheard(table, 0, True, lambda: None)
    texts += [called(table, 0, method, route) for method, route in ROUTES if method == "GET"]
    assert re.search(r'"seed":(\d+)', setup)[1] not in str(texts)


@pytest.mark.parametrize("name", [name for name, kind in GAMES.items() if kind.same_views])
def test_a_view_that_is_made_once_is_each_seat_s_own(name):
    record = game_until(name, 3, lambda view: not view["to_act"]).record()
    game = GAMES[name].start(3)
    for move in record["moves"]:
        game.play(*move)
        assert all(game.view(seat) == game.view(None) | {"seat": seat} for seat in range(3))
