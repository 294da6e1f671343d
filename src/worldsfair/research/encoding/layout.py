from collections.abc import Iterable
from math import prod
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray


class Field(NamedTuple):
    name: str
    shape: tuple[int, ...]
    high: float = 1
    """No number in it is above this, or below 0."""


class Layout:
    """The named parts of a flat observation, in order."""

    def __init__(self, fields: Iterable[Field]) -> None:
        self.fields = tuple(fields)
        self.slices: dict[str, slice] = {}
        self.size = 0
        for name, shape, _ in self.fields:
            self.slices[name] = slice(self.size, self.size + prod(shape))
            self.size += prod(shape)
        self.high = np.concatenate([np.full(prod(shape), high) for _, shape, high in self.fields])

    def split(self, observation: NDArray[Any]) -> dict[str, NDArray[Any]]:
        """Each part by name and in its shape, sharing the observation's memory."""
        return {name: observation[self.slices[name]].reshape(shape) for name, shape, _ in self.fields}
