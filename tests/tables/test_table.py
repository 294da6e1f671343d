"""A table's short cuts give what a plain replay of its events gives."""

import random

import pytest

import worldsfair
from tests.staging import sensible_move
from worldsfair.games import kind_of
from worldsfair.tables import rewinding
from worldsfair.tables.commands import joining, opening, play, undo
from worldsfair.tables.table import replay


@pytest.mark.parametrize(("name", "players"), [("bruxelles", 2), ("paris", 3)])
def test_tried_moves_and_undos_leave_the_game_that_the_moves_lead_to(name, players, monkeypatch):
    monkeypatch.setattr(rewinding, "UNDO_REACH", 1)
    monkeypatch.setattr(play, "DICE", rng := random.Random(1))
    setup = opening.set_up(opening.TableRequest(kind_of(name), ["open"] * players, {"first": 0}), None)
    table, stored, kept = replay("id", setup, []), [], []

    def store(change):
        table.apply(change.events, change.game)
        for event in change.events:
            stored.append(dict(event))
            if event["type"] == "undo":
                del kept[event["to"] :]
            else:
                kept.extend([[event["seat"], event["move"]]] if "move" in event else [])
                kept.extend(["chance", move] for move in event.get("chance", ()))

    for seat in range(players):
        store(joining.sit(table, joining.SeatRequest(setup["invite"], "Ada", None, f"id {seat}")))
    while not table.over:
        seat, id = rng.randrange(players), str(len(stored))
        legal = table.game.legal_moves(seat)
        if undo.undo_point(table, seat) is not None and rng.random() < 0.3:
            store(undo.undo(table, seat, id, table.version))
        elif move := legal and sensible_move(legal, table.game.view(seat), rng):
            before = table.game.view(seat)
            change = play.move(table, seat, id, table.version, move)
            assert table.game.view(seat) == before
            store(change)
    again, plain = replay("id", setup, stored), worldsfair.load(table.game.record() | {"moves": kept})
    assert table.undone and (again.sealed, again.moves_at) == (table.sealed, table.moves_at)
    for game in (table.game, again.game):
        assert (game.moves(), game.view(0), game.log()) == (kept, plain.view(0), plain.log())
