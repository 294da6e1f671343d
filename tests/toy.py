"""A third game, and a server that has it: python -m tests.toy serve

Players take one to three matches in turn, and whoever takes the last one wins.
"""

from pathlib import Path

from worldsfair import Bot, Game, IllegalMove
from worldsfair.core.editions import Editions
from worldsfair.core.kind import GameKind
from worldsfair.games import GAMES


class Matches(Game):
    name = "matches"

    def __init__(self, players, options, edition):
        super().__init__(players, {"first": 0} | (options or {}), None)
        self._left, self._seat, self._log = edition["pile"]["matches"], self._options["first"], ()

    def to_act(self):
        return [self._seat] if self._left else []

    def chance_outcomes(self):
        return []

    def result(self):
        return None if self._left else {"winners": [self._log[-1]["seat"]]}

    def _legal(self, seat):
        return [f"take {count}" for count in range(1, min(3, self._left) + 1)]

    def _play(self, mover, move):
        if move not in self.legal_moves(mover):
            raise IllegalMove("Take one, two or three, in your turn.")
        self._left -= int(move[-1])
        self._log += ({"key": "take", "seat": mover},)
        self._seat = (mover + 1) % self.players

    def _view(self, seat):
        return {"seat": seat, "round": 1, "to_act": self.to_act(), "left": self._left}

    def _entries(self):
        return self._log

    def _detach(self):
        pass


class Counter(Bot):
    def choose(self, view, legal_moves):
        return f"take {view['left'] % 4 or 1}"


EDITIONS = Editions(Path(__file__).with_suffix(".toml"), lambda values, _: values)
# At the top level, so that the bots' worker processes, which import this module anew, have it too.
GAMES["matches"] = GameKind("matches", "Matches", range(2, 4), EDITIONS, Matches, lambda *_: Counter())

if __name__ == "__main__":
    from worldsfair.cli import main

    main()
