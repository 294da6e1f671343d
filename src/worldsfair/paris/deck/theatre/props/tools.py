"""What people work with."""

from ..palettes import GOLD, PALE, RED, WHITE
from ..pen import both_sides, box, fill, line, move, oval, spokes, star
from ..stage import Stage
from .registry import prop


@prop(170, 120)
def teapot(s: Stage) -> str:
    pot = "M-28 0L-24-8C-66-24-60-80-24-90C-18-104 18-104 24-90C60-80 66-24 24-8L28 0z"
    spout = "M44-24C78-30 64-74 88-84L74-88C56-80 62-56 46-56z"
    flower = (
        fill(star(0, -48, 19, 8, 0.55), PALE)
        + fill(oval(0, -48, 6), RED)
        + both_sides(line("M22-48q8-12 16-2q4 8-5 8", 1.6, GOLD))
    )
    return (
        fill(pot)
        + fill(spout)
        + fill(oval(0, -107, 7))
        + line("M-44-72C-92-96-94-30-44-26", 7)
        + line("M-25-88H25M-40-76Q0-68 40-76M-38-20Q0-12 38-20", 2, GOLD)
        + flower
    )


@prop(100, 100)
def telescope(s: Stage) -> str:
    tube = fill(
        box(-48, -2.5, 16, 5) + box(-34, -5, 34, 10) + box(-2, -7.5, 46, 15) + box(42, -9, 8, 18)
    ) + line("M-32-5V5M0-7V7M41-7V7", 1.8, GOLD)
    return line("M0-74V-62L-14 0M0-62L14 0M0-62V0", 2) + move(tube, 0, -76, 0.7, -26) + fill(oval(0, -68, 3))


@prop(46, 100)
def magnifier(s: Stage) -> str:
    return (
        fill(oval(0, -74, 23), WHITE, 0.4)
        + line(oval(0, -74, 23), 4.4)
        + line("M0-50V-4", 7)
        + line("M-15-76q1-11 11-13", 2.4, WHITE)
    )


@prop(50, 100)
def scissors(s: Stage) -> str:
    """Open, points up."""
    return both_sides(
        fill("M-6-40Q2-80 22-100Q14-64 4-40L-9-22L-13-26z") + line(oval(-14, -13, 9, 11), 3.6)
    ) + fill(oval(0, -43, 2), RED)


@prop(100, 76)
def books(s: Stage) -> str:
    svg = ""
    for i, (x, w) in enumerate(((-50, 100), (-42, 88), (-46, 84), (-36, 78))):
        y = -19 * (i + 1)
        svg += fill(box(x, y, w, 19))
        svg += (
            fill(box(x + 7, y + 4, w - 7, 11), PALE, 0.85)
            if i % 2
            else fill(box(x + 24, y + 5, w - 48, 9), RED)
            + line(f"M{x + 9} {y + 3}v13M{x + w - 9} {y + 3}v13", 2, GOLD)
        )
    return svg


@prop(36, 100)
def sweeping_brush(s: Stage) -> str:
    return line("M0 0V-84", 2) + line(spokes(0, -84, 0, 15, 26), 0.9)


@prop(100, 80)
def suitcase(s: Stage) -> str:
    return (
        line("M-14-64V-76H14V-64", 5)
        + line(box(-46, -62, 92, 58), 8)
        + fill(box(-46, -62, 92, 58))
        + line("M-30-64V-2M30-64V-2", 3, GOLD)
        + fill(oval(-8, -40, 10), RED)
        + fill("M2-28l18-4l3 14l-18 4z", PALE)
    )


@prop(40, 100)
def violin(s: Stage) -> str:
    half = "M-1 0C20 2 22-22 12-27Q8-33 13-38C20-52 10-60 2-60V-90H-1z"
    return (
        both_sides(fill(half))
        + fill(oval(0, -94, 4.4))
        + line("M0-8V-88M-6-20v-12M6-20v-12", 1.4, s.palette.ink)
    )


@prop(90, 100)
def feather_hat(s: Stage) -> str:
    return fill("M-50-8Q0-30 50-8Q0 6-50-8zM-22-14C-24-52 24-52 22-14z") + fill(
        "M10-26C20-80-30-100-56-62C-40-72-30-72-22-66C-32-64-38-58-40-50C-20-62-4-52 2-24z", RED
    )


@prop(100, 40)
def paw_print(s: Stage) -> str:
    """Flat on the ground, and so foreshortened."""
    toes = "M14-54C0-64 8-88 18-100C30-86 32-60 14-54zM34-36C22-46 34-66 48-74C54-58 50-38 34-36z"
    paw = fill("M0-48C18-48 40-14 28-4Q20 2 0-4Q-20 2-28-4C-40-14-18-48 0-48z") + both_sides(fill(toes))
    return f'<g transform="skewX(-16)scale(1 .42)">{paw}</g>'
