"""The list of props, which each module of this package adds to."""

from collections.abc import Callable
from dataclasses import dataclass

from ..stage import Stage

Draw = Callable[[Stage], str]


@dataclass(frozen=True)
class Prop:
    draw: Draw
    width: float
    height: float


PROPS: dict[str, Prop] = {}


def prop(width: float, height: float) -> Callable[[Draw], Draw]:
    """Registers a drawing that faces right and has the middle of its base at 0, 0."""

    def register(draw: Draw) -> Draw:
        PROPS[draw.__name__.replace("_", " ")] = Prop(draw, width, height)
        return draw

    return register
