"""One move weighed against another, by the chance of winning and the expected VP together."""

from typing import NamedTuple

from worldsfair.bruxelles.bots.timed_search import Branch, Clock, branches, run_until
from worldsfair.bruxelles.coach.hints import best_of, idea, new_search
from worldsfair.bruxelles.state import State

PER_VP = 0.015
"""What a VP weighs beside the chance of winning."""
WON = 0.9
"""A move that keeps this chance of winning is not blamed for the VP that it lets go."""
MISTAKE = 0.07
"""The least weight of one. That is about 2 VP in round 1, and 5 VP in a game that is lost."""


class Decision(NamedTuple):
    number: int
    seat: int
    move: str
    state: State


class Verdict(NamedTuple):
    played: Branch
    rival: Branch
    """The best other move. If none is better, the best that is another idea."""
    chances: list[float]
    """By seat, after the better of the two."""

    @property
    def cost(self) -> float:
        return self.rival.chance - self.played.chance

    @property
    def vp(self) -> float:
        return margin(self.rival, len(self.chances)) - margin(self.played, len(self.chances))

    @property
    def weight(self) -> float:
        """Below 0 if the move played is the better one."""
        is_won = min(self.played.chance, self.rival.chance) > WON
        return self.cost + (0 if is_won else PER_VP * self.vp)


def margin(branch: Branch, players: int) -> float:
    """The expected final VP over the others' mean. A lead is over the mean of all."""
    return branch.lead * players / (players - 1)


def weigh(
    state: State, move: str, clock: Clock, deadline: float, seed: int, against: str | None = None
) -> Verdict:
    search = new_search(state, seed)
    run_until(search, clock, clock() if against else (clock() + deadline) / 2)
    ranked = branches(search)
    by_move = {branch.move: branch for branch in ranked}
    played, rival = by_move[move], by_move[against] if against else _rival(ranked, move)
    # Each gets as good a hearing as the other.
    run_until(search, clock, deadline, tuple({rival.node, played.node}))
    latest = {branch.node: branch for branch in branches(search)}
    played, rival = latest[played.node], latest[rival.node]
    node = max(rival, played, key=lambda branch: branch.chance).node
    chances = [round(chance, 3) for chance in search.values_of(node)[: len(state.players)]]
    return Verdict(played, rival, chances)


def _rival(ranked: list[Branch], move: str) -> Branch:
    best = best_of(ranked)
    others = [branch for branch in ranked if idea(branch.move) != idea(move)]
    return best_of(others) if best.move == move and others else best
