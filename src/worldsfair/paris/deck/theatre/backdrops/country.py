"""Parks, woods and fields."""

from ..landmarks import dome, railing, skyline, tower
from ..palettes import GOLD, WHITE, mix
from ..pen import arch, fill, move, paint
from ..plants import frond, grass, hill, tree, wheat
from ..stage import Layers, Stage
from .registry import backdrop


@backdrop(700)
def park(s: Stage) -> Layers:
    """A lawn at 800, under a chestnut tree."""
    chestnut = tree(s, leafy=True)
    grove = "".join(move(chestnut, x, 740, s.between(40, 56) / 100) for x in (40, 150, 560))
    return {
        "far": s.plane(0.78, dome(420, 710, 150), grove, hill(730, 738, 728)) + s.mist(620, 760),
        "mid": s.plane(0.62, railing(0, 600, 780, 66), hill(776, 778, 776)) + s.mist(750, 810, 0.3),
        "near": s.plane(0, move(chestnut, -20, 812, 2.3, -9), hill(796, 800, 800, 798), grass(s, 800, 15)),
    }


@backdrop(680)
def forest(s: Stage) -> Layers:
    """A glade at 800."""
    oak, fern = tree(s), frond(s)
    distant = "".join(
        move(oak, x, 750, s.between(100, 140) / 100, flip=x % 20 == 0) for x in (30, 140, 250, 380, 470, 580)
    )
    ferns = move(fern, 20, 850, 0.7, 10) + move(fern, 585, 850, 0.65, -10, flip=True)
    return {
        "far": s.plane(0.8, distant, hill(730, 745, 735)) + s.mist(520, 760, 0.7),
        "mid": s.plane(
            0.58, move(oak, 70, 780, 1.7), move(oak, 545, 780, 1.6, flip=True), hill(765, 782, 768)
        )
        + s.mist(700, 810, 0.3),
        "near": s.plane(
            0,
            move(oak, -4, 815, 2.6, -2, flip=True),
            move(oak, 612, 815, 2.7, 2),
            hill(792, 802, 802, 792),
            grass(s, 802, 18),
            ferns,
        ),
    }


@backdrop(620)
def field(s: Stage) -> Layers:
    """Wheat that hides feet placed at 810."""
    return {
        "far": s.plane(0.8, hill(630, 610, 640, 620), tower(s, 540, 635, 110))
        + s.plane(0.68, s.icon("windmill", 80, 655, 110), hill(645, 660, 680, 665))
        + s.mist(620, 710, 0.5),
        "mid": s.plane(0.6, wheat(s, 745, 50, 8)) + s.mist(730, 810, 0.4),
        "front": s.plane(0.3, wheat(s, 815, 50, 8))
        + paint(mix(GOLD, s.palette.sky, 0.25), wheat(s, 905, 125, 23))
        + s.plane(0, wheat(s, 892, 76, 13)),
    }


@backdrop(700)
def cemetery(s: Stage) -> Layers:
    """A path at 800 among the tombs."""
    cross = s.reuse(fill("M-16 8V-10H-5V-52H-20V-62H-5V-80H5V-62H20V-52H5V-10H16V8z"))
    stone = s.reuse(fill(arch(0, 8, 40, 62)))
    vault = fill("M-44 8V-84H-52L-3-120V-134H-10V-139H-3V-148H3V-139H10V-134H3V-120L52-84H44V8z")
    vault += fill(arch(0, 0, 30, 64), s.palette.horizon, 0.5)
    cypress = s.reuse(fill("M-4 0C-34-30-22-130 0-210C22-130 34-30 4 0z"))
    distant = "".join(
        move((cross, stone, cypress)[i % 3], x, 722, s.between(5, 8) / 10, s.between(-5, 5))
        for i, x in enumerate(range(20, 600, 52))
    )
    return {
        "far": s.plane(0.76, distant, hill(715, 705, 722, 712)) + s.mist(640, 750, 0.7),
        "mid": s.plane(0.56, move(vault, 530, 768, 1.2), move(cross, 110, 768, 1, -7), hill(760, 772, 764))
        + s.mist(730, 810, 0.5),
        "near": s.plane(
            0,
            move(tree(s), 0, 810, 1.9, 3),
            move(cross, 560, 806, 1.2, 8),
            hill(794, 802, 800, 798),
            grass(s, 802, 20),
        ),
    }


@backdrop(680)
def snowfield(s: Stage) -> Layers:
    """Snow from 720 down, pale enough for black feet anywhere on it."""
    p, elm = s.palette, tree(s)
    drift = s.fade((0, mix(WHITE, p.horizon, 0.4), 1), (1, mix(p.sky, WHITE, 0.2), 1))
    return {
        "far": s.plane(0.7, tower(s, 470, 690, 300), skyline(s, 670, 0.6, 0.14)) + s.mist(630, 730, 0.7),
        "mid": s.plane(0.4, move(elm, 30, 730, 1.1), move(elm, 590, 730, 0.7))
        + f'<g fill="{drift}">{hill(712, 728, 722, 708)}</g>',
        "front": f'<g fill="{drift}">{hill(835, 862, 868, 842)}</g>',
    }
