"""How a game came out for those who began it. Whoever left it, or abandoned it, comes last."""

from typing import TypedDict

from worldsfair.tables.table import Table


class Entrant(TypedDict):
    player: str | None
    known_from_start: bool
    """Or a player could claim only the seats that are winning."""
    level: str | None
    """A bot's."""
    place: int
    """From 1. In a game of partners, 1 is a win and 2 a loss."""
    score: int | None


class Outcome(TypedDict):
    game: str
    entrants: list[Entrant]
    readings: list[tuple[int, int, bool]]


def outcome(table: Table) -> Outcome | None:
    """None while it is open, and for a game that counts nowhere."""
    places = _places(table)
    if table.game is None or places is None or table.marked:
        return None
    has_scores = table.game.result() is not None and not table.kind.cooperative
    points = table.game.points()
    entrants: list[Entrant] = [
        {
            "player": starter.player or table.seating.claimed_late.get(seat),
            "known_from_start": starter.player is not None,
            "level": starter.level,
            "place": places[seat],
            "score": points[seat] if has_scores and points and seat not in table.quitters else None,
        }
        for seat, starter in enumerate(table.seating.starters)
    ]
    return {"game": table.kind.name, "entrants": entrants, "readings": table.game.readings()}


def _places(table: Table) -> list[int] | None:
    game, quitters = table.game, table.quitters
    if game is None:
        return None
    result = game.result()
    if table.kind.cooperative:
        return None if result is None else [1 if result["winners"] else 2] * game.players
    if not table.over and len(quitters) < game.players - 1:
        return None
    by_rules = game.places() if result else [1] * game.players
    # The first to go is the last of all.
    keys = [
        (len(quitters) - quitters.index(seat), 0) if seat in quitters else (0, place)
        for seat, place in enumerate(by_rules)
    ]
    return [1 + sum(other < key for other in keys) for key in keys]
