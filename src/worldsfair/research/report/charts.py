"""Plots as SVG. A series has the class `s0` or `s1`, and the page's style sheet colours it."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from html import escape
from typing import Literal, NamedTuple

from worldsfair.research.report.estimates import Estimate

WIDTH = 340
HEIGHT = 230
LETTER = 6.8

Rows = Mapping[str, Sequence[Estimate | None]]
"""By label, a figure for each series."""


class Scale(NamedTuple):
    low: float
    high: float
    ticks: list[float]
    spell: Callable[[float], str]

    def place(self, value: float, start: float, end: float) -> float:
        return round(start + (end - start) * (value - self.low) / (self.high - self.low), 1)


class Curve(NamedTuple):
    series: int
    points: Sequence[tuple[float, float]]
    look: Literal["solid", "dashed", "filled"] = "solid"


class Dot(NamedTuple):
    series: int
    x: float
    y: Estimate
    hollow: bool
    title: str


def percent(value: float) -> str:
    return f"{value:.0%}"


def number(value: float) -> str:
    return f"{value:z.1f}".replace("-", "−")


def scale(values: Iterable[float], as_percent: bool = False, from_zero: bool = True) -> Scale:
    """Just wide enough for the values, with round ticks."""
    spanned = [*values, *[0.0] * from_zero]
    low = min(spanned)
    high = max(spanned) if max(spanned) > low else low + 1
    power = 10.0 ** math.floor(math.log10((high - low) / 6))
    step = next(power * factor for factor in (1, 2, 5, 10) if (high - low) / (power * factor) <= 6.001)
    ticks = [step * n for n in range(math.ceil(low / step - 1e-9), math.floor(high / step + 1e-9) + 1)]
    return Scale(low, high, ticks, percent if as_percent else lambda tick: f"{tick:g}".replace("-", "−"))


def scale_for(panels: Iterable[Rows], as_percent: bool = False) -> Scale:
    """One for all panels, so that they can be compared by eye."""
    figures = [figure for rows in panels for row in rows.values() for figure in row if figure]
    return scale((end for figure in figures for end in figure), as_percent)


def bars(title: str, rows: Rows, axis: Scale, par: float | None = None) -> str:
    """A bar and its interval for each figure, with its value in a column at the right."""
    series = len(next(iter(rows.values())))
    left, right, thick = 8 + LETTER * max(map(len, rows)), WIDTH - 48, 14 if series == 1 else 12
    pitch = thick * series + 9
    bottom, spell = 4 + pitch * len(rows), percent if axis.spell is percent else number

    def x(value: float) -> float:
        return axis.place(value, left, right)

    shapes = []
    for tick in axis.ticks:
        shapes.append(_line(x(tick), 0, x(tick), bottom, "grid" if tick else "axis"))
        shapes.append(_text(x(tick), bottom + 14, axis.spell(tick), "tick middle"))
    for index, (label, figures) in enumerate(rows.items()):
        top = 6 + index * pitch
        shapes.append(_text(left - 8, top + thick * series / 2 + 4, label, "end"))
        for which, figure in enumerate(figures):
            y = top + (which + 0.5) * thick
            shapes.append(_text(WIDTH - 2, y + 4, spell(figure.value) if figure else "–", f"end s{which}"))
            if figure:
                start, end = sorted((x(0), x(figure.value)))
                note = f"{label}: {spell(figure.value)} ({spell(figure.low)} to {spell(figure.high)})"
                shapes.append(_box(start, y - thick / 2 + 0.5, end - start, thick - 1, which, note))
                shapes.append(_line(x(figure.low), y, x(figure.high), y, "interval"))
    if par is not None:
        shapes.append(_line(x(par), 0, x(par), bottom, "par"))
    return _figure(title, bottom + 20, shapes)


def plot(
    title: str, across: Scale, up: Scale, caption: str, curves: Iterable[Curve], dots: Iterable[Dot] = ()
) -> str:
    left, right, top, bottom = 40, WIDTH - 18, 8, HEIGHT - 38

    def x(value: float) -> float:
        return across.place(value, left, right)

    def y(value: float) -> float:
        return up.place(value, bottom, top)

    shapes = [_text((left + right) / 2, HEIGHT - 4, caption, "tick middle")]
    for tick in up.ticks:
        shapes.append(_line(left, y(tick), right, y(tick), "grid" if tick else "axis"))
        shapes.append(_text(left - 6, y(tick) + 4, up.spell(tick), "tick end"))
    for tick in across.ticks:
        shapes.append(_line(x(tick), top, x(tick), bottom, "grid"))
        shapes.append(_text(x(tick), bottom + 16, across.spell(tick), "tick middle"))
    for series, points, look in curves:
        path = " ".join(f"{x(a)},{y(b)}" for a, b in points)
        shapes.append(f'<polyline class="s{series} {look}" points="{path}"/>')
    for dot in dots:
        shapes.append(_line(x(dot.x), y(dot.y.low), x(dot.x), y(dot.y.high), f"whisker s{dot.series}"))
        mark = f'class="s{dot.series}{" hollow" * dot.hollow}" cx="{x(dot.x)}" cy="{y(dot.y.value)}" r="4"'
        shapes.append(f"<circle {mark}><title>{escape(dot.title)}</title></circle>")
    return _figure(title, HEIGHT, shapes)


def histogram(title: str, series: Sequence[Sequence[int]], caption: str) -> str:
    """Of whole numbers. Two series overlap, and show through each other."""
    every = [value for values in series for value in values]
    width = max(1, round((max(every) - min(every)) / 20))
    starts = range(min(every), max(every) + 1, width)

    def outline(values: Sequence[int]) -> list[tuple[float, float]]:
        shares = {s: sum(s <= value < s + width for value in values) / len(values) for s in starts}
        steps = [(start + edge - 0.5, shares[start]) for start in starts for edge in (0, width)]
        return [(steps[0][0], 0.0), *steps, (steps[-1][0], 0.0)]

    curves = [Curve(which, outline(values), "filled") for which, values in enumerate(series) if values]
    across = scale([min(every) - 2, starts[-1] + width + 1], from_zero=False)
    up = scale((1.1 * y for curve in curves for _, y in curve.points), as_percent=True)
    return plot(title, across, up, caption, curves)


def _figure(title: str, height: float, shapes: list[str]) -> str:
    picture = f'<svg viewBox="0 0 {WIDTH} {height}" role="group" aria-label="{escape(title)}">'
    return f"<figure><figcaption>{escape(title)}</figcaption>{picture}{''.join(shapes)}</svg></figure>"


def _line(x1: float, y1: float, x2: float, y2: float, classes: str) -> str:
    return f'<line class="{classes}" x1="{x1:g}" y1="{y1:g}" x2="{x2:g}" y2="{y2:g}"/>'


def _text(x: float, y: float, text: str, classes: str) -> str:
    return f'<text class="{classes}" x="{x:g}" y="{y:g}">{escape(text)}</text>'


def _box(x: float, y: float, width: float, height: float, series: int, note: str) -> str:
    place = f'x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}"'
    return f'<rect class="s{series}" {place}><title>{escape(note)}</title></rect>'
