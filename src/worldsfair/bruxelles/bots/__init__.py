"""Three named levels and a ladder of ten, on one learnt evaluation. See docs/bruxelles-bots.md."""

from worldsfair.bruxelles.bots.ladder import LADDER
from worldsfair.core.bot import Bot
from worldsfair.core.decks import Deck

NOISE = {"easy": 10.0, "normal": 2.5}


def make_bot(level: str, seed: int | None, seconds: float | None, deck: Deck | None) -> Bot:
    # Imported here, so that playing the rules alone loads no kernel.
    from worldsfair.bruxelles.bots.biased import BiasedBot
    from worldsfair.bruxelles.bots.counting import CountingBot
    from worldsfair.bruxelles.bots.greedy import GreedyBot
    from worldsfair.bruxelles.bots.mcts import MctsBot
    from worldsfair.bruxelles.bots.weights import trained
    from worldsfair.bruxelles.kernel.speed import warn_if_slow

    warn_if_slow()
    trained()  # Read now, and not out of the time for the first move.
    if level in LADDER:
        positions, noise = LADDER[level]
        return CountingBot(seed, positions) if positions else BiasedBot(seed, noise)
    return MctsBot(seed, seconds) if level == "hard" else GreedyBot(seed, NOISE[level])
