"""Running a search against the clock."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from worldsfair.bruxelles.bots.weights import trained
from worldsfair.bruxelles.kernel import codes as c
from worldsfair.bruxelles.kernel.evaluation import Evaluator
from worldsfair.bruxelles.kernel.notation import spell
from worldsfair.bruxelles.kernel.position import Position
from worldsfair.bruxelles.kernel.search import Search

Clock = Callable[[], float]
LARGEST_BATCH = 64
SOLVED_AFTER = 20_000
"""Simulations that find nothing new. By then the rest of the round is worked out."""


class Branch(NamedTuple):
    """A move at the root, as the search sees it."""

    node: int
    move: str
    visits: int
    merit: float
    chance: float
    lead: float


def evaluator_for(position: Position) -> Evaluator:
    return Evaluator(position.tables, *trained())


def batches(clock: Clock, deadline: float) -> Iterator[int]:
    """How many simulations to run before the next look at the clock. There is always a first one."""
    start, done, size = clock(), 0, 1
    while True:
        yield size
        done += size
        now = clock()
        # Simulations differ in cost, so a batch gets a small part of what the average would allow.
        affordable = (deadline - now) * done / max(now - start, 1e-6)
        if affordable < 1:
            return
        size = max(1, min(int(affordable / 4), done, LARGEST_BATCH))


def run_until(search: Search, clock: Clock, deadline: float, through: tuple[int, ...] = (0,)) -> None:
    """With `through`, those children of the root get the same number of simulations each."""
    idle = 0
    for size in batches(clock, deadline):
        before = search.size
        if not all(search.run(size, node) for node in through):
            return
        idle = idle + size if search.size == before else 0
        if idle > SOLVED_AFTER:
            return


def branches(search: Search) -> list[Branch]:
    """The best first: by merit among the well visited, since a value from few visits is mostly luck."""
    seat, found = search.root.seat, search.branches()
    enough = max(visits for _, _, visits, _, _ in found) / 4
    return sorted(
        (
            Branch(node, spell(search.root, move), visits, merit, values[seat], values[c.SEATS + seat])
            for node, move, visits, merit, values in found
        ),
        key=lambda branch: (min(branch.visits, enough), branch.merit),
        reverse=True,
    )
