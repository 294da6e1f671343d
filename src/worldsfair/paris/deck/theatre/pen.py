"""SVG shapes as strings. Unless given a colour, a shape takes that of the group around it."""

import math
from collections.abc import Iterable, Sequence

Point = tuple[float, float]
WIDTH, HEIGHT = 600, 900


def num(value: float) -> str:
    return f"{round(value, 1) + 0:g}"


def pair(point: Point) -> str:
    return f"{num(point[0])} {num(point[1])}"


def polar(x: float, y: float, radius: float, degrees: float) -> Point:
    """The point at an angle measured clockwise from three o'clock."""
    return x + radius * math.cos(math.radians(degrees)), y + radius * math.sin(math.radians(degrees))


def turned(point: Point, degrees: float) -> Point:
    return polar(0, 0, math.hypot(*point), math.degrees(math.atan2(point[1], point[0])) + degrees)


def _opacity(opacity: float, of: str = "") -> str:
    # A plain `opacity` costs the renderer a layer of its own, so only groups use it.
    return "" if opacity == 1 else f' {of}opacity="{opacity:.2f}"'


def fill(d: str, colour: str = "", opacity: float = 1) -> str:
    paint = f' fill="{colour}"' if colour else ""
    return f'<path d="{d}"{paint}{_opacity(opacity, "fill-")}/>' if d else ""


def cut(d: str, colour: str = "", opacity: float = 1) -> str:
    """A shape whose inner outlines are holes."""
    return fill(d, colour, opacity).replace("/>", ' fill-rule="evenodd"/>')


def line(d: str, width: float, colour: str = "", opacity: float = 1) -> str:
    paint = f'fill="none" stroke="{colour or "currentColor"}" stroke-width="{width:.3g}"'
    return f'<path d="{d}" {paint}{_opacity(opacity, "stroke-")}/>' if d else ""


def paint(colour: str, *parts: str, opacity: float = 1) -> str:
    return f'<g color="{colour}" fill="currentColor"{_opacity(opacity)}>{"".join(parts)}</g>'


def move(part: str, x: float, y: float, scale: float = 1, turn: float = 0, flip: bool = False) -> str:
    steps = f"translate({num(x)} {num(y)})"
    if turn:
        steps += f"rotate({num(turn)})"
    if scale != 1 or flip:
        steps += f"scale({-scale if flip else scale:.4g} {scale:.4g})"
    return f'<g transform="{steps}">{part}</g>'


def both_sides(part: str, axis: float = 0) -> str:
    return part + move(part, 2 * axis, 0, flip=True)


# The functions below give outlines, so that many of one colour can share a path.


def box(x: float, y: float, w: float, h: float) -> str:
    return f"M{num(x)} {num(y)}h{num(w)}v{num(h)}h{num(-w)}z"


def oval(x: float, y: float, rx: float, ry: float = 0) -> str:
    arc = f"a{num(rx)} {num(ry or rx)} 0 1 1 "
    return f"M{num(x - rx)} {num(y)}{arc}{num(2 * rx)} 0{arc}{num(-2 * rx)} 0z"


def arch(x: float, base: float, w: float, h: float) -> str:
    """A round-headed opening, centred on x."""
    r = w / 2
    return f"M{num(x - r)} {num(base)}v{num(r - h)}a{num(r)} {num(r)} 0 0 1 {num(w)} 0v{num(h - r)}z"


def through(points: Iterable[Point]) -> str:
    return "M" + " ".join(map(pair, points))


def spokes(x: float, y: float, inner: float, outer: float, count: int, start: float = 0) -> str:
    angles = (start + 360 * i / count for i in range(count))
    return "".join(through([polar(x, y, inner, a), polar(x, y, outer, a)]) for a in angles)


def star(x: float, y: float, r: float, points: int = 4, waist: float = 0.22) -> str:
    corners = (polar(x, y, r * (waist if i % 2 else 1), 180 * i / points - 90) for i in range(2 * points))
    return through(corners) + "z"


def curve(points: Sequence[Point], start: str = "M") -> str:
    """A smooth line through the points."""
    padded = [points[0], *points, points[-1]]
    d = start + pair(points[0])
    for i, (a, b, c, e) in enumerate(zip(padded, padded[1:], padded[2:], padded[3:], strict=False)):
        first = (b[0] + (c[0] - a[0]) / 6, b[1] + (c[1] - a[1]) / 6)
        second = (c[0] - (e[0] - b[0]) / 6, c[1] - (e[1] - b[1]) / 6)
        d += ("S" if i else f"C{pair(first)} ") + f"{pair(second)} {pair(c)}"
    return d


def taper(points: Sequence[Point], widths: Sequence[float]) -> str:
    """A limb, tail or branch. Two widths are those of its ends; otherwise each point has one."""
    last = len(points) - 1
    if len(widths) == 2:
        widths = [widths[0] + (widths[1] - widths[0]) * i / last for i in range(last + 1)]
    left, right = [], []
    for i, (point, width) in enumerate(zip(points, widths, strict=True)):
        before, after = points[max(i - 1, 0)], points[min(i + 1, last)]
        heading = math.degrees(math.atan2(after[1] - before[1], after[0] - before[0]))
        left.append(polar(*point, width / 2, heading - 90))
        right.append(polar(*point, width / 2, heading + 90))
    tip, root = (f"A{num(w / 2)} {num(w / 2)} 0 0 1 " for w in (widths[-1], widths[0]))
    return curve(left) + curve(right[::-1], tip) + root + pair(left[0]) + "z"
