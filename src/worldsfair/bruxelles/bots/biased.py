"""The ladder's lower levels. Like a person, each has the same wrong ideas all through a game."""

import random

from worldsfair.bruxelles.bots.greedy import GreedyBot
from worldsfair.bruxelles.edition import EDITIONS
from worldsfair.bruxelles.shapes.view import BruxellesView

LARGEST_SLIP = 6.0
"""In VP of lead. A move that falls further short of the best would look absurd, so no bias can favour it."""
CARELESSNESS = 0.3
"""Its error about one move, as a share of its bias."""
PILE_OF = EDITIONS.make(None).pile_of


class BiasedBot(GreedyBot):
    """It over- or underrates each type of Action card, each place in Brussels, and paying for a column."""

    def _misjudge(self, view: BruxellesView, leads: dict[str, float], noise: float) -> str:
        rng, best = self.rng_for(view), max(leads.values())
        biases: dict[str, float] = {}

        def bias(subject: str) -> float:
            if subject not in biases:
                biases[subject] = random.Random(f"{self.seed} {subject}").gauss(0, 1)
            return biases[subject]

        def error(move: str) -> float:
            verb, where, *cards = move.split()
            if verb == "visit":
                return bias(where)
            card = str(view["grid"][where])
            return bias(PILE_OF.get(card, card)) + bias("paying") * (int(cards[1]) - 2) / 2

        close = [move for move in leads if best - leads[move] <= LARGEST_SLIP]
        return max(close, key=lambda move: leads[move] + noise * (error(move) + rng.gauss(0, CARELESSNESS)))
