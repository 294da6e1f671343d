"""The events of a table that is at every limit at once: moves and undos, chat, and changes of seat."""

import random
from collections.abc import Callable
from typing import Any

from tests.staging import game_until
from worldsfair.games import kind_of
from worldsfair.tables.commands.opening import TableRequest, set_up
from worldsfair.tables.decks.catalogue import StoredDeck

PLAYERS = 6
UNDOES: dict[str, Callable[[int, int], bool]] = {
    "no undo": lambda step, steps: False,
    "every other move undone": lambda step, steps: step % 2 == 1,
    "undos after a long game": lambda step, steps: step > steps // 2 and step % 2 == 1,
    "all undone in the end": lambda step, steps: step >= steps // 2,
}
"""Whether a step is an undo, for each way to spend a table's moves."""


def long_table(steps: int, pattern: str) -> tuple[Any, list[Any]]:
    """Its setup and its events. It is Paris, where tokens can be moved for ever."""
    kind, rng = kind_of("paris"), random.Random(0)
    assert kind.decks
    deck = StoredDeck("standard", "paris", kind.decks.standard("en"))
    setup = set_up(TableRequest(kind, ["open"] * PLAYERS), deck)
    game = game_until("paris", PLAYERS, lambda view: view["phase"] == "investigation")
    events: list[Any] = [_sit(seat, seat) for seat in range(PLAYERS)]
    events.append({"type": "start", "options": game.record()["options"], "chance": []})
    for mover, move in game.moves():
        if mover == "chance":
            events[-1]["chance"].append(move)
        else:
            events.append({"type": "move", "seat": mover, "id": f"0 {mover}", "move": move, "chance": []})
    seat, standing = game.to_act()[0], [game]
    for step in range(steps):
        id = f"{step:0200}"
        if UNDOES[pattern](step, steps):
            standing.pop()
            events.append({"type": "undo", "seat": seat, "id": id, "to": standing[-1].moves_played})
        else:
            standing.append(game := standing[-1].copy())
            game.play(seat, move := rng.choice([m for m in game.legal_moves(seat) if m.startswith("mark")]))
            events.append({"type": "move", "seat": seat, "id": id, "move": move, "chance": []})
        events.append({"type": "chat", "seat": seat, "id": id, "text": "🐋" * 500})
        vacate = {"type": "vacate", "seat": PLAYERS - 1, "invite": f"{step}", "reserved": True}
        events.append(_sit(PLAYERS - 1, step) if step % 2 else vacate)
    return setup, events


def _sit(seat: int, number: int) -> dict[str, Any]:
    return {"type": "sit", "seat": seat, "name": f"{number:040}", "token_hash": f"{number:064}"}
