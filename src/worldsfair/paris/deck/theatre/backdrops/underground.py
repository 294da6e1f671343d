"""Below the streets."""

from ..landmarks import cobbles, ground, water
from ..pen import arch, box, cut, fill, line, move, oval, spokes
from ..plants import hill
from ..stage import Layers, Stage
from .registry import backdrop


def _vault(s: Stage, distance: float, width: float, top: float, foot: float) -> str:
    centre, r = top + width / 2, width / 2
    wall = box(0, 0, 600, foot) + arch(300, foot, width, foot - top)
    joints = spokes(300, centre, r, r * 1.16, 36) + oval(300, centre, r * 1.16)
    masonry = s.clipped(box(0, 0, 600, centre), line(joints, 2, s.palette.tint(distance + 0.13)))
    return s.plane(distance, cut(wall)) + masonry


@backdrop(600, open_air=False)
def sewer(s: Stage) -> Layers:
    """A channel from 660, with a ledge at 800 that ends at 230."""
    pipe = line("M600 250H566Q548 250 548 270V300", 22) + line("M534 302h28", 8)
    return {
        "far": water(s, 660) + _vault(s, 0.86, 230, 400, 664) + _vault(s, 0.74, 340, 300, 684),
        "mid": _vault(s, 0.58, 460, 190, 715) + s.mist(560, 730, 0.35),
        "near": _vault(s, 0.12, 580, 70, 900)
        + s.plane(0, fill("M0 800H230V816H220V900H0z"), pipe)
        + line("M548 320v14m0 30v10m0 50v8", 3, s.palette.light, 0.8),
    }


@backdrop(640, open_air=False)
def catacombs(s: Stage) -> Layers:
    """A gallery walled with skulls, with a floor at 800."""
    skull = s.reuse(
        cut("M-14 0C-18-24 18-24 14 0L8 5V13H-8V5z" + oval(-6, -3, 4) + oval(6, -3, 4) + "M0 2l2 5h-4z")
    )
    pillar = s.reuse("".join(move(skull, 0, y) + line(f"M-14 {y + 21}h28", 4) for y in range(400, 790, 46)))
    crown = "".join(move(move(skull, 0, -284), 300, 360, 1, angle) for angle in range(-90, 91, 9))
    return {
        "far": _vault(s, 0.86, 200, 430, 740) + _vault(s, 0.75, 340, 300, 760) + s.plane(0.8, ground(740)),
        "mid": _vault(s, 0.6, 440, 200, 785) + s.mist(600, 800, 0.4),
        "near": _vault(s, 0.08, 520, 100, 800)
        + s.plane(0.62, crown, move(pillar, 18, 0), move(pillar, 582, 0))
        + s.plane(0, ground(800))
        + cobbles(s, 806),
    }


def _stalactites(s: Stage, y: int, length: int) -> str:
    d, x = f"M-10 -10V{y}", -10
    while x < 610:
        w = s.between(8, 34)
        # They hang lowest at the sides, which leaves the middle of the card free.
        aside = (abs(x + w - 300) / 280) ** 2
        root = round(y * (0.6 + aside)) + s.between(-14, 14)
        tip = root + round(s.between(length * 0.3, length) * (0.3 + aside) * w / 28)
        d += f"Q{x + w * 0.7:.0f} {root} {x + w} {tip}Q{x + w * 1.3:.0f} {root + 14} {x + 2 * w} {root}"
        x += 2 * w
    return fill(d + "V-10z")


@backdrop(660, open_air=False)
def cave(s: Stage) -> Layers:
    """A floor at 800."""
    crystal = s.glow(0, -20, 60, s.palette.horizon) + fill(
        "M-6 0L-9-44L0-58L8-44L6 0zM8 0L16-28L27-33L28-22L17 0zM-8 0L-24-18L-26-30L-15-26z",
        s.palette.light,
        0.9,
    )
    return {
        "far": s.plane(0.6, _stalactites(s, 170, 210))
        + s.plane(0.76, move(_stalactites(s, 160, 150), 600, 900, turn=180))
        + s.mist(620, 780),
        "mid": s.plane(0.36, _stalactites(s, 110, 220))
        + s.plane(0.58, move(_stalactites(s, 110, 90), 600, 900, turn=180)),
        "near": s.plane(0, _stalactites(s, 36, 190), hill(790, 802, 800, 802, 788))
        + move(crystal, 60, 850)
        + move(crystal, 530, 862, 0.7),
    }
