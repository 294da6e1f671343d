"""The clock, by the events alone."""

import random
import time

import pytest

from tests.tables.test_patches import Evening, sent
from worldsfair.tables.commands import play, seats, undo, waiting
from worldsfair.tables.commands.change import Change
from worldsfair.tables.errors import Refusal
from worldsfair.tables.presence import Presence
from worldsfair.tables.table import Table, replay

HOUR = 3600


class TimedEvening(Evening):
    def __init__(self, name, players, monkeypatch):
        super().__init__(name, players, seed=1)
        self.now = 1_000_000.0
        monkeypatch.setattr(time, "time", lambda: self.now)
        self.setup |= {"clock": HOUR, "options": self.setup["options"] | {"first": 0}}
        self.table = Table("t", self.setup)
        for _ in range(players):
            self.commit(self.sit(self.table, 0))

    def commit(self, change):
        self.table.stamp(change.events)
        self.table.apply(change.events, change.game)
        self.events += sent(change.events)

    def play(self, seat, move, after=0, by_bot=False):
        self.now += after
        self.commit(play.move(self.table, seat, None if by_bot else next(self.ids), self.table.version, move))

    def wait(self, seconds):
        self.now += seconds
        self.commit(waiting.time_out(self.table))
        return sorted(self.table.clock.late)

    @property
    def left(self):
        assert replay("t", self.setup, self.events).clock.deadline == self.table.clock.deadline
        return self.table.clock.deadline - self.now


def test_a_turn_of_several_moves_has_one_clock_and_a_bot_has_only_that_turn(monkeypatch):
    evening = TimedEvening("bruxelles", 2, monkeypatch)
    table = evening.table
    evening.play(0, next(move for move in table.game.legal_moves(0) if "park" in move), after=600)
    assert table.game.to_act() == [0] and evening.left == HOUR - 600
    assert evening.wait(HOUR - 601) == [] and evening.wait(1) == [0] and table.clock.deadline is None
    while table.game.to_act() == [0]:
        assert table.people() == [1]
        evening.play(0, table.game.legal_moves(0)[0], by_bot=True)
    assert table.people() == [0, 1] and evening.left == HOUR and table.told.news[-1]["key"] == "timeout"


def test_an_undo_does_not_wind_the_clock_but_leaves_half_a_minute(monkeypatch):
    evening = TimedEvening("bruxelles", 2, monkeypatch)
    for waited, left in ((600, HOUR - 600), (HOUR - 605, 30)):
        evening.play(0, "pass", after=waited)
        evening.commit(undo.undo(evening.table, 0, next(evening.ids), evening.table.version))
        assert evening.left == left


def test_one_who_is_late_counts_as_a_bot_for_that_investigation_alone(monkeypatch):
    evening = TimedEvening("paris", 3, monkeypatch)
    for seat in range(3):
        evening.play(seat, "tell", after=100)
    evening.play(0, "pair 1 2 3")
    for seat in range(3):
        evening.play(1, f"mark {seat} {seat + 1}", after=100)
    evening.play(1, "agree")
    assert evening.left == HOUR - 300 and evening.wait(HOUR) == [2]
    evening.play(1, "mark 0 5")
    assert evening.table.surroundings()["people"] == [0, 1] and evening.left == HOUR
    evening.play(1, "agree")
    evening.play(2, "agree", by_bot=True)
    assert evening.table.people() == [0, 1, 2]


def test_with_a_long_clock_only_one_who_has_lost_a_turn_is_absent(monkeypatch):
    evening = TimedEvening("bruxelles", 2, monkeypatch)
    table, nobody = evening.table, Presence(0)
    for deed in (
        lambda: seats.refill(table, 0, 1, True, nobody),
        lambda: seats.become_host(table, 1, nobody),
    ):
        with pytest.raises(Refusal, match="may take their time"):
            deed()
    evening.wait(HOUR)
    assert seats.become_host(table, 1, nobody).events


@pytest.mark.parametrize(("name", "players"), [("bruxelles", 3), ("paris", 4)])
def test_whatever_happens_a_restart_finds_the_same_clock(monkeypatch, name, players):
    evening, rng = TimedEvening(name, players, monkeypatch), random.Random(0)
    while not evening.table.over:
        evening.wait(rng.choice([1, 1, HOUR / 2]))
        try:
            deed = getattr(evening, rng.choice(["move"] * 6 + ["undo", "say", "step_away"]))
            change = deed(evening.table, rng.randrange(players))
        except Refusal:
            change = Change()
        evening.commit(change)
        if rng.random() < 0.2:
            clock, again = evening.table.clock, replay("t", evening.setup, evening.events).clock
            assert (again.since, again.late) == (clock.since, clock.late)
    assert evening.table.clock.deadline is None and any(e["type"] == "timeout" for e in evening.events)
