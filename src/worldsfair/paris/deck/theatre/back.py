"""The back of the cards: the tower in a sunburst, inside a ring."""

from .frame import GILT, framed
from .landmarks import tower
from .palettes import PALETTES
from .pen import both_sides, box, fill, line, move, oval, paint, polar, spokes, star
from .stage import Stage


def draw_back() -> str:
    stage = Stage("back", PALETTES["midnight"], (300, 450), {})
    night = stage.fade((0, "#24407f", 1), (1, "#0a1030", 1), radial=True)
    trellis = "".join(f"M{x} 0l600 900M{x + 600} 0l-600 900" for x in range(-600, 601, 60))
    studs = "".join(
        star(x + y // 45 % 2 * 30, y + 45, 5) for x in range(0, 601, 60) for y in range(0, 900, 45)
    )
    panel = "M76 44H524Q524 76 556 76V824Q524 824 524 856H76Q76 824 44 824V76Q76 76 76 44z"
    whiplash = line(
        "M300 196C330 130 420 190 452 140C470 108 430 88 416 112C408 128 428 136 432 124"
        "M300 196C310 150 350 150 356 122C358 104 336 102 336 116M376 160C420 200 500 190 508 260"
        "C510 286 482 288 482 268",
        3,
    )
    crest = both_sides(whiplash, 300) + fill(star(300, 118, 34, 8, 0.35))
    beads = "".join(
        oval(300 + polar(0, 0, 193, a)[0], 450 + polar(0, 0, 243, a)[1], 3.4) for a in range(0, 360, 6)
    )
    window = oval(300, 450, 180, 230)
    view = stage.glow(300, 470, 260, GILT, 0.5) + line(spokes(300, 290, 26, 420, 48), 1.2, GILT, 0.4)
    view += paint(GILT, tower(stage, 300, 640, 372), fill(box(100, 638, 400, 60)), fill(star(300, 264, 20)))
    return framed(
        stage,
        fill(box(0, 0, 600, 900), night)
        + stage.clipped(panel, line(trellis, 1, GILT, 0.16) + fill(studs, GILT, 0.3))
        + fill(oval(300, 450, 206, 256), "#0a1030")
        + stage.clipped(window, view)
        + paint(
            GILT,
            line(panel + window + oval(300, 450, 206, 256), 2.6),
            fill(beads),
            crest,
            move(crest, 600, 900, turn=180),
        ),
    )
