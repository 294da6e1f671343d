"""A patched state is always the one that a fresh connection would get."""

import itertools
import random
from collections import Counter
from contextlib import suppress

import orjson
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.patching import patched
from tests.staging import sensible_move
from worldsfair.games import kind_of
from worldsfair.tables import patches, payloads
from worldsfair.tables.commands import advice, joining, opening, play, seats, undo
from worldsfair.tables.errors import Refusal
from worldsfair.tables.payloads import Feed, Payloads
from worldsfair.tables.presence import Presence
from worldsfair.tables.table import Table, replay

SCALARS = st.none() | st.integers(0, 3) | st.sampled_from(["a", ""])
KEYS = st.sampled_from(["a", "b", "0", "shift"])
VALUES = st.recursive(
    SCALARS, lambda inner: st.lists(inner, max_size=4) | st.dictionaries(KEYS, inner), max_leaves=8
)


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(*[st.dictionaries(KEYS, VALUES | st.lists(st.dictionaries(KEYS, SCALARS), max_size=4))] * 2)
def test_a_diff_turns_any_value_into_any_other(old, new):
    assert patched(old, patches.diff(old, new)) == new


def sent(value):
    return orjson.loads(orjson.dumps(value))


class Page:
    def __init__(self, shared, seat):
        self.seat, self.feed, self.state = seat, Feed(shared, at_page=True, patched=True), None

    def hear(self, online):
        message = sent(self.feed.next(self.seat, online))
        if message and message.pop("type") == "state":
            assert self.state is None
            self.state = message
        elif message:
            self.state = patched(self.state, message["patch"])
        return len(orjson.dumps(message))


class Evening:
    """One table, at which anything may happen."""

    def __init__(self, name, players, seed):
        self.rng, self.ids, self.events = random.Random(seed), map(str, itertools.count()), []
        self.setup = opening.set_up(opening.TableRequest(kind_of(name), ["open"] * players), None)
        self.table = Table("t", self.setup)

    def do(self, deed, seat):
        change = getattr(self, deed)(self.table, seat)
        self.table.apply(change.events, change.game)
        self.events += sent(change.events)
        return bool(change.events)

    def sit(self, table, _):
        request = joining.SeatRequest(table.seating.newest_invite, f"P{next(self.ids)}", None, next(self.ids))
        return joining.sit(table, request)

    def move(self, table, seat):
        game = play.game_for(table, seat, by_person=False)
        seat = self.rng.choice(game.awaited() or [seat])
        move = sensible_move(game.legal_moves(seat) or ["pass"], game.view(seat), self.rng)
        return play.move(table, seat, None, table.version, move or "agree")

    def undo(self, table, seat):
        mover = table.game.moves()[-1][0] if table.game else seat
        return undo.undo(table, seat if mover == "chance" else mover, next(self.ids), table.version)

    def say(self, table, seat):
        return play.say(table, seat, next(self.ids), self.rng.choice(["Hm", "Oh"]))

    def advise(self, table, seat):
        round = table.game.view(seat)["round"] if table.game else 0
        return advice.give(
            table, seat, 0, round, {"kind": "advice", "round": round, "by": 0, "text": "Hm"}, None
        )

    def take_over(self, table, seat):
        return seats.refill(table, table.seating.host, seat, self.rng.random() < 0.3, Presence(0))

    def step_away(self, table, seat):
        return (seats.resume if table.seats[seat].kind == "bot" else seats.stand_in)(table, seat)


DEEDS = {"move": 14, "sit": 3, "undo": 2, "say": 3, "advise": 2, "take_over": 1, "step_away": 1}


@pytest.fixture
def seeded(monkeypatch):
    monkeypatch.setattr(payloads, "CHAT_SHOWN", 5)
    monkeypatch.setattr(payloads, "NEWS_SHOWN", 4)
    for module in (play, opening):
        monkeypatch.setattr(module, "DICE", random.Random(0))


@pytest.mark.usefixtures("seeded")
@pytest.mark.parametrize(
    ("name", "players"), [("bruxelles", 2), ("bruxelles", 4), ("paris", 3), ("paris", 5)]
)
def test_every_seat_s_patched_state_is_the_whole_one(name, players):
    evening, done = Evening(name, players, seed=players), Counter()
    rng, table, shared = evening.rng, evening.table, Payloads(evening.table)
    pages = [Page(shared, seat) for seat in (None, *range(players))]
    while not table.over:
        deed = rng.choices(list(DEEDS), list(DEEDS.values()))[0]
        with suppress(Refusal):
            done[deed] += evening.do(deed, rng.randrange(players))
        online = frozenset(rng.sample(range(players), 2))
        for number, page in enumerate(pages):
            if rng.random() < 0.02:
                page = pages[number] = Page(shared, page.seat)
            # A server that catches up with another applies several events at once.
            if rng.random() < 0.8 or table.over:
                page.hear(online)
                assert page.state == sent(Payloads(table).state(page.seat, online, compact=True))
    restarted = Payloads(replay("t", evening.setup, evening.events))
    assert all(page.state == sent(restarted.state(page.seat, online, compact=True)) for page in pages)
    assert all(done[deed] for deed in ("undo", "say", "take_over", "step_away"))


@pytest.mark.usefixtures("seeded")
@pytest.mark.parametrize(
    ("name", "players"), [("bruxelles", 2), ("bruxelles", 4), ("paris", 4), ("paris", 6)]
)
def test_a_move_costs_a_page_under_a_kilobyte_on_average(name, players):
    evening, sizes = Evening(name, players, seed=1), []
    for _ in range(players):
        evening.do("sit", 0)
    shared = Payloads(evening.table)
    pages = [Page(shared, seat) for seat in range(players)]
    while not evening.table.over:
        sizes += [page.hear(frozenset()) for page in pages]
        evening.do("move", 0)
    assert sum(sizes[players:]) / len(sizes[players:]) < 1000
