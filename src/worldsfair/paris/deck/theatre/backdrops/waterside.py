"""The Seine, a pond and the sea."""

from ..landmarks import cathedral, dome, skyline, street_lamp, tower, water, waves
from ..pen import box, cut, fill, line, move, oval, spokes
from ..plants import grass, hill, reeds, tree
from ..stage import Layers, Stage
from .registry import backdrop


def _far_bridge(y: float) -> str:
    spans = "".join(f"M{x} {y}c4-38 96-38 100 0z" for x in range(-50, 600, 120))
    lamps = "".join(f"M{x} {y - 44}v-24" for x in range(60, 600, 120))
    return cut(box(-60, y - 44, 720, 44) + spans) + line(lamps, 2)


@backdrop(600)
def bridge(s: Stage) -> Layers:
    """A deck at 520, over water that begins at 680."""
    span = "M0 520H600V800H560V760C540 520 60 520 40 760V800H0z"
    stones = s.clipped(span, line(spokes(300, 860, 270, 316, 90), 2, s.palette.tint(0.3)))
    balusters = "".join(f"M{x} 520v-42" for x in range(6, 600, 16))
    return {
        "far": s.plane(0.76, tower(s, 500, 670, 400), skyline(s, 655, 0.5))
        + water(s, 680)
        + s.mist(620, 700),
        "mid": s.plane(0.58, line(balusters, 4), line("M0 476H600", 7)),
        "near": s.plane(0, fill(span), street_lamp(s, 52, 522, 250))
        + stones
        + line("M0 534H600", 2, s.palette.tint(0.35)),
    }


@backdrop(590)
def quay(s: Stage) -> Layers:
    """A quay at 720 that ends at 250, and water from 620."""
    courses = "".join(f"M{x + y % 60} {y}h50" for y in range(750, 900, 30) for x in range(-30, 190, 62))
    return {
        "far": s.plane(0.7, cathedral(400, 600, 130), skyline(s, 600, 0.4, 0.05))
        + water(s, 620)
        + s.mist(560, 640),
        "near": s.plane(0, fill("M0 720H252V738H244L256 900H0z"))
        + line(courses + oval(214, 790, 12), 2, s.palette.tint(0.28)),
    }


@backdrop(580)
def river(s: Stage) -> Layers:
    """Open water from 600; what floats at about 770 has the nearest waves before it."""
    return {
        "far": s.plane(0.8, dome(130, 545, 100), tower(s, 500, 570, 230), skyline(s, 555, 0.45))
        + water(s, 600)
        + s.plane(0.64, _far_bridge(604))
        + s.mist(560, 630, 0.4),
        "front": waves(s, 780, 70, 0.42) + waves(s, 820, 95, 0.24) + waves(s, 866, 120, 0.06),
    }


@backdrop(560)
def pond(s: Stage) -> Layers:
    """Still water from 580, under a willow."""
    leaves = "".join(f"M0 {y}q-9 8-7 20q7-8 7-20m0 10q9 8 7 20q-7-8-7-20" for y in range(0, 300, 22))
    withy = s.reuse(line("M0 0V300", 1.2) + fill(leaves))
    willow = "".join(
        move(withy, x, s.between(-40, 30) - min(x, 600 - x) * 1.5, 1, s.between(-3, 3))
        for x in (*range(6, 190, 17), *range(470, 600, 19))
    )
    wood = tree(s, leafy=True)
    shore = "".join(move(wood, x, 590, s.between(26, 44) / 100) for x in (10, 90, 170, 450, 530, 600))
    pad = s.reuse(fill("M0 0L30-5A36 9 0 1 0 35 2z"))
    return {
        "far": s.plane(0.74, shore, hill(560, 575, 578, 560)) + water(s, 585) + s.mist(520, 610),
        "mid": s.plane(
            0.3, *(move(pad, x, y, y / 800) for x, y in ((90, 690), (520, 670), (180, 850), (400, 862)))
        ),
        "front": s.plane(0.04, willow, reeds(s, 30, 905, 210), reeds(s, 570, 905, 180)),
    }


@backdrop(600)
def cliff(s: Stage) -> Layers:
    """A cliff top at 660 that ends at 230, and the sea from 620."""
    rock = "M0 660H232L240 676L214 712L220 750L196 790L206 840L190 900H0z"
    needle = (
        "M600 625V520L540 526Q500 540 490 625H516Q520 566 544 566Q562 570 564 625zM452 625L466 556L482 625z"
    )
    return {
        "far": water(s, 620) + s.plane(0.72, fill(needle)) + s.mist(570, 640, 0.5),
        "mid": waves(s, 720, 60, 0.6),
        "near": waves(s, 810, 90, 0.42)
        + waves(s, 860, 120, 0.24)
        + s.plane(0, fill(rock), grass(s, 660, 16, -10, 200)),
    }


@backdrop(760, open_air=False)
def seabed(s: Stage) -> Layers:
    """Sand at 810, under shafts of light."""
    shafts = "".join(f"M{x} 0h{s.between(16, 44)}l{x // 2 - 40} 800h-80z" for x in range(90, 560, 90))
    blades = "".join(
        f"M0 {-y}q{d * 30} -10 {d * 26} -52q{-d * 22} 18 {-d * 26} 52"
        for y, d in zip(range(10, 260, 24), [1, -1] * 6, strict=False)
    )
    kelp = s.reuse(line("M0 10V-260", 3) + fill(blades))
    fish = s.reuse(fill("M10 0Q0-8-8-1L-14-5V5L-8 1Q0 8 10 0z"))
    shoal = "".join(move(fish, s.between(380, 560), s.between(70, 200)) for _ in range(14))
    coral = tree(s)
    return {
        "sky": fill(shafts, s.fade((0, s.palette.light, 0.3), (1, s.palette.light, 0))),
        "far": s.plane(0.72, move(tower(s, 0, 0, 430), 130, 770, turn=11), hill(720, 750, 735, 700))
        + s.plane(0.5, shoal)
        + s.mist(680, 790, 0.5),
        "mid": s.plane(
            0.54, move(coral, 520, 790, 0.4), move(kelp, 70, 790, 0.8, 6), hill(770, 790, 785, 765)
        ),
        "near": s.plane(
            0,
            hill(800, 812, 810, 812, 798),
            move(kelp, 18, 820, 1.3, 2),
            move(kelp, 584, 820, 1.1, -3),
            move(coral, 70, 830, 0.2),
        ),
    }
