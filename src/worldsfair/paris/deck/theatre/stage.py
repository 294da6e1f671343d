"""What every part of one card shares: its palette, its light, its dice and its gradients."""

import random
import re
import zlib
from collections.abc import Mapping

from .outlines import bounds
from .palettes import ACCENTS, GOLD, PLANES, Palette
from .pen import Point, box, fill, move, num, oval, paint

# A backdrop's scenery, by plane.
Layers = dict[str, str]


class Stage:
    def __init__(self, seed: str, palette: Palette, light: Point, icons: Mapping[str, str]) -> None:
        self.palette = palette
        self.light = light
        self._icons = icons
        self._dice = random.Random(seed)
        self._definitions: dict[str, str] = {}
        # Ids differ from card to card, so that several can be inlined in one page.
        self._prefix = f"c{zlib.crc32(seed.encode()):x}-"

    def between(self, low: float, high: float) -> int:
        # Only random() is promised to give the same numbers on every version of Python.
        return round(low + (high - low) * self._dice.random())

    def chance(self, share: float) -> bool:
        return self._dice.random() < share

    def colour(self, name: str) -> str:
        if name in PLANES:
            return self.palette.tint(PLANES[name])
        return self.palette.light if name == "light" else ACCENTS[name]

    def plane(self, distance: float, *parts: str) -> str:
        return paint(self.palette.tint(distance), *parts)

    def define(self, tag: str, attributes: str, content: str) -> str:
        """The id of a definition, which is written once however often it is asked for."""
        element = f"{attributes}>{content}</{tag}>"
        name = self._prefix + str(len(self._definitions))
        whole = self._definitions.setdefault(element, f'<{tag} id="{name}" {element}')
        return whole.split('"')[1]

    def reuse(self, part: str) -> str:
        return f'<use href="#{self.define("g", "", part)}"/>'

    def clipped(self, outline: str, part: str) -> str:
        return f'<g clip-path="url(#{self.define("clipPath", "", fill(outline))})">{part}</g>'

    def definitions(self) -> str:
        return f"<defs>{''.join(self._definitions.values())}</defs>"

    def fade(self, *stops: tuple[float, str, float], radial: bool = False) -> str:
        """A paint that runs downward, or outward, through stops of offset, colour and opacity."""
        content = "".join(f'<stop offset="{o}" stop-color="{c}" stop-opacity="{a}"/>' for o, c, a in stops)
        tag, attributes = ("radialGradient", "") if radial else ("linearGradient", 'x2="0" y2="1"')
        return f"url(#{self.define(tag, attributes, content)})"

    def glow(self, x: float, y: float, r: float, colour: str = GOLD, strength: float = 0.7) -> str:
        stops = ((0, 1), (0.25, 0.62), (0.5, 0.27), (0.75, 0.07), (1, 0))
        return fill(oval(x, y, r), self.fade(*((o, colour, a) for o, a in stops), radial=True), strength)

    def mist(self, top: float, bottom: float, strength: float = 0.6) -> str:
        """Haze that gathers at the foot of a plane and sets off the one before it."""
        haze = self.palette.horizon
        stops = self.fade((0, haze, 0), (0.6, haze, 1), (1, haze, 0))
        return fill(box(0, top, 600, (bottom - top) / 0.6), stops, strength)

    def icon_outline(self, name: str) -> str:
        if name not in self._icons:
            raise ValueError(f"there is no icon called '{name}'")
        return "".join(re.sub("^m", "M0 0m", d) for d in re.findall(r' d="([^"]+)"', self._icons[name]))

    def icon(self, name: str, x: float, y: float, size: float, turn: float = 0, flip: bool = False) -> str:
        """An icon as scenery, standing on x, y."""
        outline = self.icon_outline(name)
        left, top, right, bottom = bounds(outline)
        shape = f'<g transform="translate({num(-(left + right) / 2)} {num(-bottom)})">{fill(outline)}</g>'
        return move(self.reuse(shape), x, y, size / max(right - left, bottom - top), turn, flip)
