from collections.abc import Sequence

from worldsfair.core.bot import Bot
from worldsfair.core.decks import Deck
from worldsfair.core.game import View


class Guesser(Bot):
    def choose(self, view: View, legal_moves: Sequence[str]) -> str | None:
        rng = self.rng_for(view)
        if view["phase"] != "investigation":
            return rng.choice(legal_moves)
        if None in view["marks"]:
            free = [slot for slot in range(1, len(view["slots"]) + 1) if slot not in view["marks"]]
            return f"mark {view['marks'].index(None)} {rng.choice(free)}"
        people = [seat for seat in view["to_act"] if seat in view.get("people", ())]
        return "agree" if "agree" in legal_moves and set(people) <= set(view["agreed"]) else None


def make_bot(level: str, seed: int | None, seconds: float | None, deck: Deck | None) -> Bot:
    return Guesser(seed)
