"""Holds what the players were told against what is on disk, using only the rules."""

from collections import Counter

import worldsfair
from tests.faults.players import digest


def audit(ledger, events):
    sent = [event for event in events if event["type"] in ("move", "undo") and event["id"] is not None]
    times = Counter((event["seat"], event["id"]) for event in sent)
    assert set(times.values()) <= {1}, "A move was played twice."
    stored = {(event["seat"], event["id"]): event.get("move") for event in sent}
    assert ledger.acknowledged.items() <= stored.items(), "An acknowledged move was lost."
    assert not ledger.stale & stored.keys(), "A refused move was played."
    games = dict(enumerate(versions(ledger, events), 1))
    for version, seat, shown in ledger.shown:
        assert version in games and digest(games[version].view(seat)) == shown, "What was shown was lost."
    assert games[len(games)].result(), "The game did not end."


def versions(ledger, events):
    for event in events:
        if event["type"] == "start":
            game = worldsfair.new_game(ledger.game, ledger.players, event["options"])
        elif event["type"] == "move":
            game.play(event["seat"], event["move"])
        elif event["type"] == "undo":
            game = worldsfair.load(game.record() | {"moves": game.moves()[: event["to"]]})
        else:
            continue
        for move in event.get("chance", ()):
            game.play("chance", move)
        yield game.copy()
