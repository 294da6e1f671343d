"""Reads a scene file. docs/deck.md describes the format."""

import tomllib
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .backdrops import BACKDROPS
from .costumes import COSTUMES, HEADS
from .palettes import ACCENTS, PALETTES, PLANES
from .pen import Point
from .poses import POSES
from .props import PROPS
from .skies import LIGHTS, WEATHERS

SCENES = Path(__file__).parent.parent / "scenes"
KINDS = ("figure", "prop", "icon", "path", "note")
HANDS = ("front", "back")


class SceneError(ValueError):
    """A scene file cannot be drawn. The message names the file and the fault."""


@dataclass(frozen=True)
class Thing:
    kind: str
    what: str
    name: str
    subject: bool
    point: Point
    standing: bool
    size: float
    plane: str
    colour: str
    flip: bool
    turn: float
    glow: str
    opacity: float
    stroke: float
    pose: str
    head: str
    held: str
    tied: str
    copies: tuple[tuple[float, ...], ...]


@dataclass(frozen=True)
class Scene:
    slug: str
    caption: str
    place: str
    mood: str
    backdrop: str
    mirror: bool
    palette: str
    light: str
    light_at: Point
    light_size: float
    weather: str
    things: tuple[Thing, ...]


class _Table:
    """Hands out a TOML table's values with their types checked, and notices the keys left over."""

    def __init__(self, values: object, where: str) -> None:
        if not isinstance(values, dict):
            raise SceneError(f"{where}: expected a table")
        self.values: dict[str, Any] = dict(values)
        self.where = where

    def fault(self, message: str) -> SceneError:
        return SceneError(f"{self.where}: {message}")

    def text(self, key: str, choices: Collection[str] = (), default: str | None = None) -> str:
        if key not in self.values:
            if default is None:
                raise self.fault(f"'{key}' is missing")
            return default
        value = self.values.pop(key)
        if not isinstance(value, str) or not value.strip():
            raise self.fault(f"'{key}' must be some text")
        if choices and value not in choices:
            raise self.fault(f"unknown {key} '{value}'; choose from {', '.join(sorted(choices))}")
        return " ".join(value.split())

    def number(self, key: str, default: float, positive: bool = True) -> float:
        if key not in self.values:
            return default
        value = self.values.pop(key)
        if type(value) not in (int, float) or (positive and value <= 0):
            raise self.fault(f"'{key}' must be a number" + " above 0" * positive)
        return float(value)

    def flag(self, key: str) -> bool:
        value = self.values.pop(key, False)
        if not isinstance(value, bool):
            raise self.fault(f"'{key}' must be true or false")
        return value

    def point(self, key: str) -> Point:
        value = self.values.pop(key, None)
        if not _numbers(value, 2):
            raise self.fault(f"'{key}' must be [x, y]")
        return value[0], value[1]

    def rows(self, key: str) -> list[Any]:
        value = self.values.pop(key, [])
        if not isinstance(value, list):
            raise self.fault(f"'{key}' must be a list")
        return value

    def finish(self) -> None:
        if self.values:
            raise self.fault(f"unexpected key '{next(iter(self.values))}'")


def _numbers(value: object, count: int) -> bool:
    return isinstance(value, list) and len(value) == count and all(type(n) in (int, float) for n in value)


def _thing(table: _Table) -> Thing:
    kinds = [kind for kind in KINDS if kind in table.values]
    if len(kinds) != 1:
        raise table.fault(f"give exactly one of {', '.join(KINDS)}")
    kind = kinds[0]
    choices: dict[str, Collection[str]] = {"figure": COSTUMES, "prop": PROPS}
    what = table.text(kind, choices.get(kind, ()))
    standing = "on" in table.values
    copies = table.rows("copies")
    if not all(_numbers(copy, 4) for copy in copies):
        raise table.fault("each of 'copies' must be [x, y, size, turn]")
    plane = table.text("plane", PLANES, "near")
    thing = Thing(
        kind=kind,
        what=what,
        name=what if kind == "note" else table.text("name", default=""),
        subject=table.flag("subject"),
        point=(0, 0) if kind == "path" else table.point("on" if standing else "at"),
        standing=standing,
        size=table.number("size", 100),
        plane=plane,
        colour=table.text("colour", [*ACCENTS, *PLANES, "light"], plane),
        flip=table.flag("flip"),
        turn=table.number("turn", 0, positive=False),
        glow=table.text("glow", [*ACCENTS, "light"], ""),
        opacity=table.number("opacity", 1),
        stroke=table.number("stroke", 0),
        pose=table.text("pose", POSES, "stand"),
        head=table.text("head", HEADS, ""),
        held=table.text("held", HANDS, ""),
        tied=table.text("tied", HANDS, ""),
        copies=tuple(map(tuple, copies)),
    )
    table.finish()
    return thing


def read_scene(path: Path) -> Scene:
    try:
        table = _Table(tomllib.loads(path.read_text(encoding="utf-8-sig")), path.name)
    except (OSError, UnicodeDecodeError, tomllib.TOMLDecodeError) as error:
        raise SceneError(f"{path.name}: {error}") from error
    light = _Table(table.values.pop("light", None), f"{path.name}, light")
    rows = enumerate(table.rows("thing"), 1)
    scene = Scene(
        # Without the number, so that a card keeps its stars and chimneys if the deck is reordered.
        slug=path.stem.split("-", 1)[-1],
        caption=table.text("caption"),
        place=table.text("place"),
        mood=table.text("mood"),
        backdrop=table.text("backdrop", BACKDROPS),
        mirror=table.flag("mirror"),
        palette=table.text("palette", PALETTES),
        light=light.text("kind", LIGHTS),
        light_at=light.point("at"),
        light_size=light.number("size", 80),
        weather=table.text("weather", WEATHERS, ""),
        things=tuple(_thing(_Table(row, f"{path.name}, thing {n}")) for n, row in rows),
    )
    light.finish()
    table.finish()
    if [bool(thing.name) for thing in scene.things if thing.subject] != [True]:
        raise table.fault("exactly one [[thing]] must have 'subject = true', and a name")
    return scene


def scene_files(folder: Path = SCENES) -> list[Path]:
    """The files in card order. Records name cards by number, so a gap or a double is an error."""
    files = sorted(folder.glob("*.toml"), key=lambda path: path.name.split("-")[0].zfill(6))
    for number, path in enumerate(files, 1):
        if not path.name.startswith(f"{number:02}-"):
            raise SceneError(f"{path.name}: expected card {number:02} here; number the files from 01 up")
    return files
