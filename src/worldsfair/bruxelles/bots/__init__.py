from worldsfair.bruxelles.bots.planner import Planner
from worldsfair.core.bot import Bot
from worldsfair.core.decks import Deck

# How far, in VP, each level may misjudge a move.
BLUR = {"easy": 6.0, "normal": 0.7, "hard": 0.0}


def make_bot(level: str, seed: int | None, seconds: float | None, deck: Deck | None) -> Bot:
    return Planner(BLUR[level], seed, seconds)
