"""Measures SVG paths, so that a borrowed silhouette stands on its feet and not on its margin."""

import itertools
import math
import re
from collections.abc import Iterator

from .pen import Point, polar

Box = tuple[float, float, float, float]
_ARGUMENTS = {"m": 2, "l": 2, "h": 1, "v": 1, "c": 6, "s": 4, "q": 4, "t": 2, "a": 7, "z": 0}
_NUMBER = re.compile(r"-?(?:\d+\.?\d*|\.\d+)(?:e-?\d+)?")


def bounds(d: str) -> Box:
    """Left, top, right and bottom, to within a unit or two."""
    points = list(_trace(d))
    if not points:
        raise ValueError("the path is empty")
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def _trace(d: str) -> Iterator[Point]:
    here = start = handle = (0.0, 0.0)
    for letter, text in re.findall(r"([mlhvcsqtaz])([^mlhvcsqtaz]*)", d, re.IGNORECASE):
        kind, values = letter.lower(), [float(n) for n in _NUMBER.findall(text)]
        count = _ARGUMENTS[kind]
        if not count:
            here = start
            continue
        if len(values) % count:
            raise ValueError(f"{letter} takes {count} numbers at a time, in '{letter}{text}'")
        for i in range(0, len(values), count):
            v = values[i : i + count]
            dx, dy = here if letter.islower() else (0, 0)
            if kind == "h":
                points = [(v[0] + dx, here[1])]
            elif kind == "v":
                points = [(here[0], v[0] + dy)]
            elif kind == "a":
                points = [(v[5] + dx, v[6] + dy)]
                yield from _arc(here, points[0], v[0], v[1], bool(v[3]), bool(v[4]))
            else:
                points = [(x + dx, y + dy) for x, y in zip(v[::2], v[1::2], strict=True)]
            if kind in "st":
                points.insert(0, (2 * here[0] - handle[0], 2 * here[1] - handle[1]))
            if len(points) > 1:
                yield from (_bezier([here, *points], t / 6) for t in range(1, 6))
            here, handle = points[-1], points[-2:][0]
            if kind == "m" and i == 0:
                start = here
            yield here


def _bezier(points: list[Point], t: float) -> Point:
    while len(points) > 1:
        steps = itertools.pairwise(points)
        points = [(a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t) for a, b in steps]
    return points[0]


def _arc(a: Point, b: Point, rx: float, ry: float, large: bool, clockwise: bool) -> Iterator[Point]:
    if not rx or not ry or a == b:
        return
    squash = ry / rx
    dx, dy = b[0] - a[0], (b[1] - a[1]) / squash
    half = math.hypot(dx, dy) / 2
    r = max(rx, half)
    aside = math.sqrt(r * r - half * half) / (2 * half) * (1 if large != clockwise else -1)
    cx, cy = dx / 2 - dy * aside, dy / 2 + dx * aside
    first = math.degrees(math.atan2(-cy, -cx))
    sweep = (math.degrees(math.atan2(dy - cy, dx - cx)) - first) % 360 - (0 if clockwise else 360)
    for i in range(1, 12):
        x, y = polar(cx, cy, r, first + sweep * i / 12)
        yield a[0] + x, a[1] + y * squash
