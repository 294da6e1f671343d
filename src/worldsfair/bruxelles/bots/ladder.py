"""The ladder's ten levels. Each is a count and a misjudgement, so it is as strong on any machine."""

from typing import NamedTuple


class Level(NamedTuple):
    positions: int = 0
    """How many it looks at for one move. With none, it looks only at where each of its own moves leads."""
    noise: float = 0.0
    """In that case, the standard deviation in VP of its bias for or against each kind of move."""


LADDER = {
    "1": Level(noise=15),
    "2": Level(noise=3.6),
    "3": Level(noise=1.88),
    "4": Level(noise=1.0),
    "5": Level(noise=0.48),
    "6": Level(),
    "7": Level(positions=250),
    "8": Level(positions=1_350),
    "9": Level(positions=9_500),
    "10": Level(positions=150_000),
}
MOST_POSITIONS_UNCOMPILED = 5_000
"""A few seconds' worth, for the kernel as plain Python."""


def out_of_reach() -> list[str]:
    """The levels that would keep a table waiting too long for each move on this machine."""
    from worldsfair.bruxelles.kernel.speed import is_compiled

    if is_compiled():
        return []
    return [name for name, level in LADDER.items() if level.positions > MOST_POSITIONS_UNCOMPILED]
