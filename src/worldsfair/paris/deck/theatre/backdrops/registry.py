"""The list of backdrops, which each module of this package adds to."""

from collections.abc import Callable
from dataclasses import dataclass

from ..stage import Layers, Stage

Draw = Callable[[Stage], Layers]


@dataclass(frozen=True)
class Backdrop:
    draw: Draw
    horizon: float  # the height at which the sky is brightest
    open_air: bool  # whether it has stars and clouds


BACKDROPS: dict[str, Backdrop] = {}


def backdrop(horizon: float = 660, open_air: bool = True) -> Callable[[Draw], Draw]:
    def register(draw: Draw) -> Draw:
        BACKDROPS[draw.__name__] = Backdrop(draw, horizon, open_air)
        return draw

    return register
