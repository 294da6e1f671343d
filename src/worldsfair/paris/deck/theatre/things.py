"""Puts a scene's figures, props and icons in their places."""

import math
from dataclasses import dataclass, field, replace

from .figures import draw_figure
from .outlines import Box, bounds
from .palettes import PLANES, mix
from .pen import Point, fill, line, move, paint, polar, through, turned
from .props import PROPS
from .scene import Thing
from .stage import Stage


@dataclass(frozen=True)
class Placed:
    svg: str
    centre: Point
    hands: dict[str, Point] = field(default_factory=dict)


def place(stage: Stage, thing: Thing, hands: dict[str, Point]) -> Placed:
    """`hands` are those of the figure named last, for what it holds or has on a string."""
    if (thing.held or thing.tied) and not hands:
        raise ValueError("'held' and 'tied' need a figure earlier in the file")
    if thing.kind == "note":
        return Placed("", thing.point)
    if thing.held:
        x, y = hands[thing.held]
        thing = replace(thing, point=(x + thing.point[0], y + thing.point[1]))
    shape, box, grips = _shape(stage, thing)
    shape = stage.reuse(shape)
    first = _put(stage, thing, shape, box, grips, hands)
    copies = (replace(thing, point=(x, y), size=size, turn=turn) for x, y, size, turn in thing.copies)
    return replace(first, svg=first.svg + "".join(_put(stage, c, shape, box, {}, hands).svg for c in copies))


def _shape(stage: Stage, thing: Thing) -> tuple[str, Box, dict[str, Point]]:
    if thing.kind == "figure":
        return draw_figure(thing.what, thing.pose, thing.head)
    if thing.kind == "prop":
        prop = PROPS[thing.what]
        return prop.draw(stage), (-prop.width / 2, -prop.height, prop.width / 2, 0), {}
    outline = stage.icon_outline(thing.what) if thing.kind == "icon" else thing.what
    if thing.kind == "path" and set(outline) - set("MmLlHhVvCcSsQqTtAaZz0123456789.,- "):
        raise ValueError("'path' must be SVG path data")
    return line(outline, thing.stroke) if thing.stroke else fill(outline), bounds(outline), {}


def _put(
    stage: Stage, thing: Thing, shape: str, box: Box, grips: dict[str, Point], hands: dict[str, Point]
) -> Placed:
    left, top, right, bottom = box
    middle = ((left + right) / 2, (top + bottom) / 2)
    extent = max(right - left, bottom - top)
    # A figure's size is its height upright, so that it keeps its stature in every pose.
    scale = {"path": 1, "figure": thing.size / 100}.get(thing.kind) or thing.size / extent
    foot = (0, 0) if thing.kind == "figure" else (middle[0], bottom)
    anchor = foot if thing.standing else middle
    x, y = middle if thing.kind == "path" else thing.point

    def on_card(point: Point) -> Point:
        across = (point[0] - anchor[0]) * (-scale if thing.flip else scale)
        dx, dy = turned((across, (point[1] - anchor[1]) * scale), thing.turn)
        return x + dx, y + dy

    centre = on_card(middle)
    body = move(shape, *on_card((0, 0)), scale, thing.turn, thing.flip)
    colour = stage.colour(thing.colour)
    svg = stage.glow(*centre, extent * scale * 0.8 + 25, stage.colour(thing.glow), 0.65) if thing.glow else ""
    if thing.tied:
        svg += line(through([hands[thing.tied], on_card(foot)]), 1.6, stage.palette.ink)
    if thing.opacity == 1 and not thing.stroke:
        if thing.colour not in (*PLANES, "red"):
            svg += _edge(stage, body)
        elif PLANES.get(thing.colour) == 0 and thing.kind != "path":
            svg += _rim(stage, body, centre, extent * scale)
    svg += paint(colour, body, opacity=thing.opacity)
    return Placed(svg, centre, {name: on_card(point) for name, point in grips.items()})


def _rim(stage: Stage, body: str, centre: Point, size: float) -> str:
    """A lit edge on the side of the light, which parts a black shape from whatever is dark behind it."""
    heading = math.atan2(min(stage.light[1] - centre[1], -60), stage.light[0] - centre[0])
    reach = min(2.2, 0.6 + size / 220)
    colour = mix(stage.palette.horizon, stage.palette.light, 0.4)
    return paint(colour, move(body, reach * math.cos(heading), reach * math.sin(heading)))


def _edge(stage: Stage, body: str) -> str:
    """A dark line all round, without which a bright thing is lost against the light."""
    shape = stage.reuse(body)
    return paint(stage.palette.tint(0.2), *(move(shape, *polar(0, 0, 1.2, a)) for a in range(0, 360, 60)))
