"""Stacks the sky, the planes and the frame into one card."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from .backdrops import BACKDROPS
from .frame import framed
from .palettes import PALETTES, PLANES
from .pen import HEIGHT, WIDTH, Point, move
from .scene import Scene, SceneError
from .skies import WEATHERS, sky
from .stage import Stage
from .things import place


@dataclass(frozen=True)
class Picture:
    svg: str
    motifs: list[dict[str, str | int]]


def read_icons(path: Path) -> dict[str, str]:
    icons = json.loads(path.read_text(encoding="utf-8"))["icons"]
    return {name: icon["body"] for name, icon in icons.items()}


def draw_card(scene: Scene, icons: Mapping[str, str]) -> Picture:
    stage = Stage(scene.slug, PALETTES[scene.palette], scene.light_at, icons)
    backdrop = BACKDROPS[scene.backdrop]
    heavens = sky(stage, scene.light, scene.light_size, backdrop.horizon, backdrop.open_air)
    if scene.mirror:
        # Scenery is drawn the usual way round and then turned over, so it must be lit from the other side.
        stage.light = (WIDTH - scene.light_at[0], scene.light_at[1])
    scenery = backdrop.draw(stage)
    stage.light = scene.light_at
    planes = {plane: scenery.get(plane, "") for plane in PLANES}
    if scene.mirror:
        planes = {plane: move(part, WIDTH, 0, flip=True) for plane, part in planes.items()}

    motifs: list[dict[str, str | int]] = []
    hands: dict[str, Point] = {}
    for number, thing in enumerate(scene.things, 1):
        try:
            placed = place(stage, thing, hands)
        except ValueError as error:
            raise SceneError(f"{scene.slug}, thing {number}: {error}") from error
        planes[thing.plane] += placed.svg
        hands = placed.hands or hands
        if thing.name:
            x, y = placed.centre
            position = 0 if thing.subject else len(motifs)
            motifs.insert(position, {"name": thing.name, "x": _percent(x, WIDTH), "y": _percent(y, HEIGHT)})
    weather = WEATHERS[scene.weather](stage) if scene.weather else ""
    return Picture(framed(stage, heavens + "".join(planes.values()) + weather), motifs)


def _percent(value: float, whole: int) -> int:
    return min(100, max(0, round(100 * value / whole)))
