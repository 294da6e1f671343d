"""The ladder's ten levels. Each is a count and a misjudgement, so it is as strong on any machine."""

from typing import NamedTuple


class Level(NamedTuple):
    positions: int = 0
    """How many it looks at for one move. With none, it looks only at where each of its own moves leads."""
    noise: float = 0.0
    """In that case, the standard deviation in VP of its error about a space or a place."""


LADDER = {
    "1": Level(noise=20),
    "2": Level(noise=5.5),
    "3": Level(noise=2.7),
    "4": Level(noise=1.4),
    "5": Level(noise=0.78),
    "6": Level(noise=0.28),
    "7": Level(positions=150),
    "8": Level(positions=750),
    "9": Level(positions=4_500),
    "10": Level(positions=150_000),
}
LARGEST_SLIP = 6.0
"""In VP of lead. No level prefers a move that it can see to be worse by more, which would look absurd."""
MOST_POSITIONS_UNCOMPILED = 5_000
"""A few seconds' worth, for the kernel as plain Python."""


def out_of_reach() -> list[str]:
    """The levels that would keep a table waiting too long for each move on this machine."""
    from worldsfair.bruxelles.kernel.speed import is_compiled

    if is_compiled():
        return []
    return [name for name, level in LADDER.items() if level.positions > MOST_POSITIONS_UNCOMPILED]
