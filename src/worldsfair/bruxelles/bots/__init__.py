"""Three levels on one learnt evaluation. docs/bruxelles-bots.md says how they play."""

from worldsfair.core.bot import Bot
from worldsfair.core.decks import Deck

NOISE = {"easy": 10.0, "normal": 2.5}


def make_bot(level: str, seed: int | None, seconds: float | None, deck: Deck | None) -> Bot:
    # Imported here, so that playing the rules alone loads no kernel.
    from worldsfair.bruxelles.bots.greedy import GreedyBot
    from worldsfair.bruxelles.bots.mcts import MctsBot
    from worldsfair.bruxelles.bots.weights import trained
    from worldsfair.bruxelles.kernel.speed import warn_if_slow

    warn_if_slow()
    trained()  # Read now, and not out of the time for the first move.
    return MctsBot(seed, seconds) if level == "hard" else GreedyBot(seed, NOISE[level])
