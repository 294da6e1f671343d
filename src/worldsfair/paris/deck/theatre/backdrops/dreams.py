"""Places that are on no map of Paris."""

import itertools

from ..landmarks import tower
from ..palettes import mix
from ..pen import box, fill, line, move, oval, through
from ..plants import cloud_bank, frond, hill
from ..skies import stars
from ..stage import Layers, Stage
from .registry import backdrop


@backdrop(720)
def clouds(s: Stage) -> Layers:
    """Above the weather; only the tower's tip comes through."""
    p = s.palette
    return {
        "far": s.plane(0.55, tower(s, 522, 734, 240)) + cloud_bank(s, 700, 60, p.light, p.tint(0.8)),
        "mid": cloud_bank(s, 780, 90, mix(p.horizon, p.light, 0.3), p.tint(0.55)),
        "front": cloud_bank(s, 865, 120, p.tint(0.72), p.tint(0.2)),
    }


@backdrop(900, open_air=False)
def moon(s: Stage) -> Layers:
    """Pale, cratered ground from 720 down."""
    p = s.palette
    dust = s.fade((0, p.light, 1), (1, p.tint(0.7), 1))
    craters = ""
    for x, y, r in ((80, 790, 50), (500, 770, 40), (400, 850, 62), (190, 862, 30), (300, 738, 22)):
        craters += fill(oval(x, y, r, r / 4), p.tint(0.6)) + fill(
            oval(x + 3, y + r / 14, r * 0.86, r / 5.6), p.tint(0.82)
        )
    peaks = "M0 760V660L30 610L52 668L84 636L120 720H450L490 650L510 680L556 580L580 650L600 630V760z"
    return {
        "sky": stars(s, 620) + stars(s, 620),
        "far": s.plane(0.6, fill(peaks)),
        "mid": fill("M0 750Q300 660 600 750V900H0z", dust) + craters,
    }


@backdrop(640)
def desert(s: Stage) -> Layers:
    """A dune at 800."""
    pyramids = fill("M380 680L470 560L570 680zM300 680L350 615L404 680z")
    leaf = frond(s)
    crown = "".join(
        move(leaf, 0, 0, 0.42, turn * side, side < 0) for turn in (-10, 35, 75) for side in (1, -1)
    )
    palm = line("M50 750Q40 660 66 590", 8) + move(crown, 66, 590)
    return {
        "far": s.plane(0.74, pyramids, hill(670, 650, 680, 665))
        + fill("M470 560L570 680H490z", s.palette.shade, 0.25)
        + s.mist(630, 720),
        "mid": s.plane(0.58, palm, hill(735, 720, 760, 715)) + s.mist(730, 810, 0.3),
        "near": s.plane(0, hill(812, 800, 800, 802, 815))
        + line("M60 840q60-16 130-4M330 860q80-20 180-6M230 826q40-8 90-2", 2, s.palette.tint(0.3)),
    }


def chequers(s: Stage, horizon: float, top: float) -> str:
    """A tiled floor from `top` down, whose lines meet at the horizon."""
    p = s.palette
    rows = [top]
    while rows[-1] < 900:
        rows.append(horizon + (rows[-1] - horizon) * 1.3)
    tiles = ""
    for row, (a, b) in enumerate(itertools.pairwise(rows)):
        near, far = ((y - horizon) * 130 / (900 - horizon) for y in (b, a))
        reach = int(300 / far) + 1
        for i in range(-reach, reach):
            if (i + row) % 2:
                corners = [(i * far, a), ((i + 1) * far, a), ((i + 1) * near, b), (i * near, b)]
                tiles += through((round(300 + x), round(y)) for x, y in corners) + "z"
    floor = fill(box(0, top, 600, 900 - top), s.fade((0, p.horizon, 1), (1, p.tint(0.66), 1)))
    return floor + fill(tiles, s.fade((0, p.tint(0.78), 1), (1, p.tint(0.38), 1)))


@backdrop(620)
def chessboard(s: Stage) -> Layers:
    """An endless board from 640 down."""
    pieces = (
        s.icon("chess-rook", 70, 668, 110)
        + s.icon("chess-bishop", 530, 672, 150)
        + s.icon("chess-pawn", 440, 655, 60)
    )
    return {"far": chequers(s, 580, 640) + s.mist(590, 660, 0.9) + s.plane(0.68, pieces)}
