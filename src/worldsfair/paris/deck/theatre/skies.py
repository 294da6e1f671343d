"""The luminous screen behind the silhouettes, its one light, and the weather in front."""

from collections.abc import Callable

from .palettes import GOLD, WHITE, mix
from .pen import box, fill, line, move, oval, polar, star, through
from .stage import Stage

LIGHTS = ("moon", "sun", "crescent", "rays", "glow")


def sky(stage: Stage, light: str, size: float, horizon: float, open_air: bool) -> str:
    p = stage.palette
    level = horizon / 900
    wash = stage.fade((0, p.zenith, 1), (round(level * 0.52, 2), p.sky, 1), (round(level, 2), p.horizon, 1))
    x, y = stage.light
    svg = fill(box(0, 0, 600, 900), wash)
    if open_air and p.starry:
        svg += stars(stage, horizon * 0.62)
    svg += stage.glow(x, y, 300 + size * 1.4, p.horizon, 0.85)
    if open_air:
        svg += _wisps(stage, horizon)
    if light in ("sun", "rays"):
        beams = (through([(x, y), polar(x, y, 1000, a), polar(x, y, 1000, a + 7)]) for a in range(4, 364, 15))
        svg += fill("".join(beams), stage.fade((0, p.light, 0.3), (0.6, p.light, 0), radial=True))
    if light in ("sun", "moon"):
        svg += "".join(fill(oval(x, y, size + halo), p.light, 0.1) for halo in (14, 36, 68))
        svg += fill(oval(x, y, size), p.light)
    if light == "moon":
        seas = oval(-38, -30, 24, 20) + oval(14, -52, 13) + oval(44, 18, 19, 23) + oval(-20, 46, 10)
        svg += move(fill(seas + oval(-62, 22, 7) + oval(8, 2, 6), p.sky, 0.11), x, y, size / 100)
    if light == "crescent":
        svg += move(fill("M20-98A100 100 0 1 0 92 40A82 82 0 0 1 20-98z", p.light), x, y, size / 100)
    if light in ("glow", "rays"):
        svg += stage.glow(x, y, size * 2.6, p.light, 0.9)
    return svg


def stars(stage: Stage, bottom: float) -> str:
    def spot() -> tuple[int, int]:
        return stage.between(26, 574), min(stage.between(26, bottom), stage.between(26, bottom * 1.3))

    light = stage.palette.light
    dust = [line("".join("M{} {}h.1".format(*spot()) for _ in range(40)), w, light, 0.7) for w in (1.5, 2.6)]
    return "".join(dust) + fill("".join(star(*spot(), stage.between(5, 9)) for _ in range(6)), light, 0.9)


def _wisps(stage: Stage, horizon: float) -> str:
    colour = mix(stage.palette.horizon, stage.palette.sky, 0.25)
    wisp = stage.reuse(
        fill(
            "M-150 0C-110-4-104-16-80-14C-72-34-40-36-28-22C-14-48 30-46 40-20C56-30 78-22 82-11"
            "C104-14 120-3 160 0C90 7 40 3 10 8C60 10 80 13 110 16C30 22-40 18-90 12C-60 9-90 4-150 0z",
            stage.fade((0, colour, 0.42), (1, colour, 0.06)),
        )
    )
    heights = (horizon * share + stage.between(-30, 30) for share in (0.26, 0.48, 0.68))
    side = stage.chance(0.5)
    return "".join(
        move(wisp, stage.between(20, 130) + 450 * ((i + side) % 2), y, stage.between(8, 13) / 10, flip=i == 1)
        for i, y in enumerate(heights)
    )


def _specks(stage: Stage, count: int, step: str = "h.1", top: int = 0) -> str:
    return "".join(f"M{stage.between(0, 600)} {stage.between(top, 880)}{step}" for _ in range(count))


def _rain(stage: Stage) -> str:
    return line(_specks(stage, 130, "l-9 36"), 1.3, stage.palette.light, 0.35)


def _snow(stage: Stage) -> str:
    return "".join(line(_specks(stage, n), width, WHITE, 0.8) for n, width in ((90, 2.5), (50, 4.5), (14, 7)))


def _fireflies(stage: Stage) -> str:
    fly = stage.reuse(stage.glow(0, 0, 14) + fill(oval(0, 0, 2.2), GOLD))
    return "".join(move(fly, stage.between(30, 570), stage.between(380, 850)) for _ in range(20))


def _bubbles(stage: Stage) -> str:
    rings = (oval(stage.between(20, 580), stage.between(30, 700), stage.between(2, 8)) for _ in range(34))
    return line("".join(rings), 1.3, stage.palette.light, 0.45)


def _leaves(stage: Stage) -> str:
    leaf = stage.reuse(fill("M-10 0Q0-9 11 0Q0 8-10 0l-5 2z", "#ff8c42", 0.9))
    spots = ((stage.between(20, 580), stage.between(80, 860)) for _ in range(26))
    return "".join(move(leaf, x, y, stage.between(6, 12) / 10, stage.between(-70, 70)) for x, y in spots)


def _dust(stage: Stage) -> str:
    return "".join(line(_specks(stage, 36, top=120), w, stage.palette.light, 0.4) for w in (1.6, 2.8))


WEATHERS: dict[str, Callable[[Stage], str]] = {
    "rain": _rain,
    "snow": _snow,
    "fireflies": _fireflies,
    "bubbles": _bubbles,
    "leaves": _leaves,
    "dust": _dust,
}
