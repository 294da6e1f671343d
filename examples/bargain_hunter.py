"""A bot for Bruxelles: worldsfair arena bruxelles bargain_hunter:BargainHunter easy"""

from collections.abc import Sequence
from typing import Any


class BargainHunter:
    """Takes the cheapest card that it can use, and goes to the Exchange when it cannot pay."""

    def choose(self, view: dict[str, Any], legal_moves: Sequence[str]) -> str:
        def appeal(move: str) -> float:
            verb, *words = move.split()
            if verb == "place":  # place SPACE CARD VALUE
                is_wasted = words[0] in view["prompt"]["cautions"]
                return -1 if is_wasted else 10 - int(words[2])
            if verb == "visit":  # visit PLACE CARD ...
                return 1 if words[0] == "exchange" else -1
            return 0

        return max(legal_moves, key=appeal)
