"""An arena's game as a record, which the replay and the coach open like any other."""

from typing import Any

from worldsfair.research.arena.plan import Plan, Played


def record_of(plan: Plan, played: Played) -> dict[str, Any]:
    """It has the bots' `names`, and a `forfeit` if that is how it ended."""
    record: dict[str, Any] = {**plan.start().record(), "moves": played.moves, "names": list(played.seats)}
    if played.forfeit:
        record["forfeit"] = played.forfeit._asdict()
    return record
