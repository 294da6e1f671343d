"""Trees, grasses, hills and clouds."""

from .pen import Point, box, curve, fill, line, move, oval, polar, taper, through
from .stage import Stage


def hill(*heights: float) -> str:
    """Ground that rolls through the heights, spread evenly from the left edge to the right."""
    points = [(-10 + 620 * i / (len(heights) - 1), y) for i, y in enumerate(heights)]
    return fill(curve(points) + "V910H-10z")


def tree(stage: Stage, leafy: bool = False) -> str:
    """A tree about 400 tall on 0, 0, defined once so that a wood costs little more than one trunk."""
    twigs: dict[int, str] = {}
    tips: list[Point] = []

    def grow(start: Point, heading: float, length: float, order: int) -> None:
        bend, end = (
            polar(*start, length / 2, heading + stage.between(-24, 24)),
            polar(*start, length, heading),
        )
        twigs[order] = twigs.get(order, "") + "M{:.0f} {:.0f}Q{:.0f} {:.0f} {:.0f} {:.0f}".format(
            *start, *bend, *end
        )
        if order == 4:
            tips.append(end)
        if order < (4 if leafy else 6):
            for side in (-1, 1):
                grow(
                    end,
                    heading + side * stage.between(12, 36),
                    length * stage.between(64, 86) / 100,
                    order + 1,
                )

    for heading in (-116, -68):
        grow((0, -140), heading, 84, 1)
    svg = fill("M-34 6Q-12-6-11-60L-9-144H9L12-60Q13-6 36 6z")
    svg += "".join(line(d, 21 * 0.62**order) for order, d in twigs.items())
    if leafy:
        leaf = "l6-5q8 0 11 5q-9 6-17 0"
        spots = (polar(-8, 0, 8 + i * 0.62, i * 137.5) for i in range(56))
        tuft = stage.reuse(fill("".join(f"M{x:.0f} {y:.0f}{leaf}z" for x, y in spots)) + fill(oval(0, 0, 17)))
        svg += "".join(move(tuft, x, y, 1.05, stage.between(0, 360)) for x, y in tips)
    return stage.reuse(svg)


def grass(stage: Stage, y: float, height: float, left: int = -10, right: int = 610) -> str:
    blades = ""
    for x in range(0, 120, 6):
        h, sway = stage.between(height * 0.3, height), stage.between(-height * 0.4, height * 0.4)
        blades += f"M{x} 8q1 {-h * 2 // 3} {sway} {-h - 8}Q{x + 4} {-h // 2} {x + 4} 8z"
    tuft = stage.reuse(fill(blades))
    return "".join(move(tuft, x, y) for x in range(left, right, 120))


def wheat(stage: Stage, y: float, height: float, gap: int) -> str:
    grains = "".join(f"M3 {-66 - 6 * i}q-7-2-6-10q6 2 6 10q7-2 6-10q-6 2-6 10z" for i in range(5))
    ear = stage.reuse(fill(grains) + line("M0 10Q3-30 3-70V-108", 1.3) + fill("M1-10Q-4-36-16-46Q-6-30 1-4z"))
    stalks = (
        move(ear, x, 0, stage.between(70, 110) * height / 10000, stage.between(-8, 16))
        for x in range(0, 160, gap)
    )
    row = stage.reuse("".join(stalks))
    return "".join(move(row, x, y) for x in range(-20, 600, 160)) + fill(box(0, y - 2, 600, 904 - y))


def reeds(stage: Stage, x: float, y: float, height: float) -> str:
    svg = ""
    for i in range(9):
        foot, tip = (i * 6 - 24, 0), ((i - 4) * 9 + stage.between(-8, 8), -stage.between(55, 100))
        middle = (foot[0] * 0.7 + tip[0] * 0.3, tip[1] * 0.55)
        svg += fill(taper([foot, middle, tip], (2.6, 0.5)))
        if i % 2:
            svg += line(through([tip, (tip[0] * 0.8 + middle[0] * 0.2, tip[1] + 11)]), 4)
    return move(svg, x, y, height / 100)


def frond(stage: Stage) -> str:
    """A palm or fern leaf that springs from 0, 0 and arches to the right, 200 long."""
    leaves = ""
    for i in range(2, 19):
        base, length = polar(170, 0, 170, 180 + i * 4), 52 - abs(i - 7) * 3.4
        for side in (-58, 58):
            heading = 270 + i * 4 + side
            a, tip, b = (
                polar(*base, length * r, heading + off) for r, off in ((0.5, -13), (1, 0), (0.5, 13))
            )
            leaves += "M{:.0f} {:.0f}Q{:.0f} {:.0f} {:.0f} {:.0f}Q{:.0f} {:.0f} {:.0f} {:.0f}".format(
                *base, *a, *tip, *b, *base
            )
    return stage.reuse(fill(leaves) + line("M0 0A170 170 0 0 1 135-166", 3))


def cloud_bank(stage: Stage, y: float, size: float, top: str, bottom: str) -> str:
    d, x = f"M-40 {y:g}", -40
    while x < 620:
        w = stage.between(size * 0.5, size * 1.4)
        rise = stage.between(-size * 0.22, size * 0.22)
        d += f"A{w * 0.56:.0f} {w * 0.5:.0f} 0 0 1 {x + w} {y + rise:g}"
        x += w
    return fill(d + f"V{y + 260:g}H-40z", stage.fade((0, top, 1), (0.6, bottom, 1)))
