"""Storage that is a C array in the compiled kernel, and a list or an `array` without it."""

from array import array
from typing import Any


def zeros(length: int) -> list[int]:
    return [0] * length


def reals(length: int) -> list[float]:
    return [0.0] * length


def padded(values: list[int], length: int) -> list[int]:
    return values + zeros(length - len(values))


def grown(old: Any, code: str, length: int) -> Any:
    """A longer array that begins with the old one's items."""
    new = array(code, [0]) * length
    memoryview(new)[: len(old)] = memoryview(old)
    return new
