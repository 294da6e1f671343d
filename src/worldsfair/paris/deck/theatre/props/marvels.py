"""Large, strange things, each the heart of one card."""

from ..palettes import GOLD, PALE, RED, WHITE
from ..pen import arch, both_sides, box, fill, line, move, oval, polar, star, taper
from ..stage import Stage
from .registry import prop


@prop(120, 200)
def hourglass(s: Stage) -> str:
    glass = "M-44-188C-50-130-6-122-4-108C-6-94-54-86-46-12H46C54-86 6-94 4-108C6-122 50-130 44-188z"
    sand = (
        "M-42-160Q0-150 42-160C34-130 6-122 1.4-108V-40Q14-24 46-22V-12H-46V-20Q-14-22-1.4-40"
        "V-108C-6-122-34-130-42-160z"
    )
    post = line("M56-190V-10", 4) + fill(oval(56, -100, 5, 9) + oval(56, -170, 4, 6) + oval(56, -30, 4, 6))
    return (
        fill(glass, WHITE, 0.3)
        + fill(sand, GOLD)
        + line(glass, 1.2, WHITE)
        + both_sides(post)
        + line("M-60-194H60M-60-6H60", 12)
    )


@prop(130, 200)
def bottle(s: Stage) -> str:
    glass = "M-14-180V-150C-14-136-62-136-62-100V-12Q-62 0-50 0H50Q62 0 62-12V-100C62-136 14-136 14-150V-180z"
    return (
        fill(glass, s.fade((0, "#8fe3ff", 0.5), (1, WHITE, 0.9)))
        + line(glass, 3)
        + line("M-52-30V-98Q-50-116-30-124", 3, WHITE)
        + fill("M-12-176L-15-200H15L12-176z", RED)
        + line("M-17-180H17", 6)
    )


@prop(150, 200)
def egg(s: Stage) -> str:
    shell = "M0-200C44-200 76-120 76-72C76-24 40 0 0 0C-40 0-76-24-76-72C-76-120-44-200 0-200z"
    hole = (
        "M-56-122L-38-134L-30-150L-12-136L6-152L18-134L42-142L44-124L60-112L42-102L34-84L14-98"
        "L-4-82L-18-98L-42-90L-42-108z"
    )
    cracks = "M-56-122l-9 4M6-152l-5-16l9-12M-4-82l6 18l-10 12l4 12M34-84l12 14l-2 12M60-112l9 3"
    specks = "".join(oval(s.between(-50, 50), s.between(-66, -22), s.between(2, 4)) for _ in range(12))
    return (
        fill(shell, s.fade((0, WHITE, 1), (0.5, PALE, 1), (1, "#e0a868", 1)))
        + fill(specks, s.palette.shade, 0.3)
        + fill(hole)
        + line(cracks, 1.6)
    )


@prop(120, 200)
def keyhole(s: Stage) -> str:
    plate = "M0-204C20-184 60-196 60-150V-30Q70 0 40 0H-40Q-70 0-60-30V-150C-60-196-20-184 0-204z"
    hole = "M-16-94A42 42 0 1 1 16-94L30 0H-30z"
    eye = (
        fill("M-38-132Q0-168 38-132Q0-102-38-132z", WHITE)
        + fill(oval(0, -133, 15), "#1d8a6e")
        + fill(oval(0, -133, 7))
        + fill(oval(-5, -138, 3), WHITE)
    )
    lashes = line("M-38-132Q0-168 38-132Q0-102-38-132M-22-145l-4-8M-8-150l-2-9M8-150l2-9M22-145l4-8", 2.4)
    return (
        fill(plate)
        + line("M-52-20V-150C-52-186-16-178 0-193C16-178 52-186 52-150V-20", 1.4, GOLD)
        + fill(hole, s.fade((0, GOLD, 1), (1, PALE, 1)))
        + eye
        + lashes
    )


@prop(180, 200)
def toadstool(s: Stage) -> str:
    """Somebody lives in it."""
    spots = (
        oval(-52, -146, 11, 8)
        + oval(-16, -176, 12, 9)
        + oval(24, -150, 13, 10)
        + oval(60, -138, 8, 6)
        + oval(-14, -138, 7, 5)
        + oval(34, -182, 7, 5)
    )
    lit = arch(0, 0, 28, 50) + oval(8, -82, 9)
    return (
        line("M52-170V-198h5", 9)
        + fill("M-40 0C-44-40-24-80-24-124H24C24-80 44-40 40 0z")
        + fill(oval(0, -120, 84, 12))
        + fill("M-90-122C-80-222 80-222 90-122Q0-134-90-122z", RED)
        + fill(spots, PALE)
        + s.glow(0, -26, 56)
        + fill(lit, GOLD)
        + line("M8-92v20M-2-82h20", 1.8)
        + fill("M-15 0V-36Q-12-48-3-50V0z")
    )


@prop(70, 200)
def lighthouse(s: Stage) -> str:
    beam = fill("M0-166L560-280V-80z", s.fade((0, PALE, 0.05), (0.5, PALE, 0.5), (1, PALE, 0.05)))
    return (
        beam
        + fill("M-26 0L-15-146H-22V-154H22V-146H15L26 0zM-17-178L0-194L17-178z")
        + fill("M-23-40L-21-66H21L23-40zM-19-92L-17-118H17L19-92z", RED)
        + s.glow(0, -166, 50)
        + fill(box(-12, -178, 24, 24), PALE)
        + line("M-12-178v24M0-200v46M12-178v24", 1.8)
        + fill(arch(0, 0, 12, 22), GOLD)
    )


def _feathers(s: Stage) -> str:
    feathers = ""
    for i in range(11):
        root = (8 + i * 4.6, -8 - i * 6.2)
        heading, length = 50 - i * 9.5, 32 + i * 3
        feathers += taper(
            [root, polar(*root, length * 0.7, heading), polar(*root, length, heading - 4)], (5, 12, 2)
        )
    return fill(feathers) + line(feathers, 0.5, s.palette.shade, 0.6)


@prop(200, 110)
def wings(s: Stage) -> str:
    """Of cane and feathers, for a back at the middle of their base."""
    return both_sides(_feathers(s) + line("M0 0L76-58", 1.8, "#8f4a22"))


@prop(100, 130)
def wing(s: Stage) -> str:
    """It grows from its lower left corner."""
    return move(_feathers(s) + fill(taper([(0, 0), (20, -30), (56, -73)], (16, 15, 5))), -50, -16)


@prop(100, 140)
def jellyfish(s: Stage) -> str:
    strands = "".join(
        f"M{x} -84q{s.between(-14, -6)} 16 0 {s.between(24, 32)}t0 28t-3 {s.between(10, 26)}"
        for x in range(-36, 37, 12)
    )
    bell = "M-50-88C-50-156 50-156 50-88" + "q-10 12-20 0" * 5 + "z"
    return (
        line(strands, 2.2)
        + line("M-6-84q-12 14 0 26t0 26M8-84q12 14 0 26t0 22", 6, opacity=0.6)
        + fill(bell, opacity=0.9)
        + line("M-30-92Q-30-126 0-136Q30-126 30-92M-10-92Q-12-120 0-136Q12-120 10-92", 1.4, WHITE, 0.8)
    )


@prop(200, 60)
def comet(s: Stage) -> str:
    tail = "".join(
        fill(f"M80 {-30 - w}Q0 {-34 - w} -110 {y}Q0 {-34 + w} 80 {-30 + w}z", colour, 0.55)
        for y, w, colour in (
            (-50, 15, "#ff8c42"),
            (6, 15, "#ff8c42"),
            (-22, 17, GOLD),
            (-36, 8, PALE),
            (-8, 8, PALE),
        )
    )
    sparks = "".join(star(s.between(-90, 40), s.between(-66, 10), s.between(2, 4)) for _ in range(14))
    return (
        s.glow(78, -30, 70)
        + tail
        + fill(sparks, PALE)
        + fill(oval(78, -30, 18), GOLD)
        + fill(oval(80, -30, 14), WHITE)
    )


@prop(60, 100)
def mermaid(s: Stage) -> str:
    """The tail alone, for a seated figure's lap."""
    tail = taper([(-20, -88), (2, -88), (14, -66), (10, -38), (22, -22)], (20, 22, 17, 10, 4))
    scales = "".join(
        f"M{x} {y}q3 4 6 0"
        for x, y in ((-14, -90), (-6, -86), (0, -91), (5, -80), (11, -72), (8, -64), (9, -54))
    )
    return (
        fill(tail)
        + fill("M-29.5-104Q-23-97-16-105C-12-97-4-100 4-98L0-77C-18-73-34-76-32-90z")
        + fill("M20-24C30-38 44-34 50-40C48-26 38-20 30-20C36-12 34-4 30 2C26-8 16-10 20-24z")
        + line(scales, 0.9, s.palette.ink, 0.6)
    )


@prop(100, 60)
def splash(s: Stage) -> str:
    spray = (
        "M-34 2C-36-8-44-16-54-14C-50-26-34-22-26-12C-26-24-30-32-37-37C-22-40-15-24-12-13"
        "Q-8-22-3-13Q3-24 8-12C12-26 20-46 36-44C28-36 25-24 25-12C32-22 46-28 54-19C44-18 36-8 34 2"
        "Q0 10-34 2z"
    )
    drops = (
        oval(-45, -41, 2.4) + oval(-61, -10, 2) + oval(45, -44, 2.6) + oval(61, -16, 2) + oval(-18, -44, 1.6)
    )
    foam = s.fade((0, WHITE, 1), (1, "#8fe3ff", 1))
    return (
        fill(spray, foam)
        + fill(drops)
        + line("M-46-1C-72 19 72 19 46-1M-62 2C-84 27 84 27 62 2", 1.4, opacity=0.7)
    )


@prop(130, 200)
def snowman(s: Stage) -> str:
    ink = s.palette.ink
    snow = s.fade((0, WHITE, 1), (0.6, WHITE, 1), (1, "#b4bfe6", 1))
    balls = fill(oval(6, -3, 66, 7), "#8fe3ff", 0.8) + "".join(
        fill(oval(0, y, r), snow) for y, r in ((-42, 42), (-98, 31), (-142, 23))
    )
    twigs = line("M26-104L66-112M54-110l8-12M56-110l11 6M-25-110L-46-138M-40-130l-11-2", 2.6, ink)
    coal = (
        oval(2, -148, 2.2)
        + oval(14, -148, 2.2)
        + oval(10, -104, 2.6)
        + oval(12, -90, 2.6)
        + oval(13, -58, 2.6)
    )
    hat = fill("M-30-156L24-166L23-170L12-169L8-200L-24-194L-18-163z", ink)
    drips = fill("M36-92q6 10 0 12q-6-2 0-12M48-56q6 10 0 12q-6-2 0-12M27-130q5 8 0 10q-5-2 0-10", "#8fe3ff")
    scarf = line("M-19-124Q0-114 19-124M-14-120Q-24-110-22-94", 7, RED)
    return (
        twigs
        + balls
        + fill(coal, ink)
        + line("M0-134q7 6 14 1", 1.4, ink)
        + fill("M9-145L38-139L9-138z", "#ff8c42")
        + hat
        + scarf
        + drips
    )


@prop(200, 110)
def smoke(s: Stage) -> str:
    puffs = (
        (92, -6, 8),
        (78, -20, 14),
        (56, -34, 21),
        (24, -46, 27),
        (-14, -50, 30),
        (-50, -44, 24),
        (-80, -34, 15),
        (-104, -24, 8),
        (4, -70, 20),
    )
    return fill("".join(oval(*puff) for puff in puffs))


@prop(60, 100)
def flame(s: Stage) -> str:
    tongue = "M0 0C-16-20-34-50-24-82L-13-66C-14-82-6-90 0-104C4-88 14-82 13-66L24-84C34-50 16-20 0 0z"
    return s.glow(0, -54, 90) + fill(tongue, "#ff8c42") + move(fill(tongue, PALE), 0, -4, 0.66)


@prop(200, 100)
def planet(s: Stage) -> str:
    globe = oval(0, -50, 50)
    bands = line("M-50-78Q0-66 50-78M-50-60Q0-46 50-60M-50-20Q0-6 50-20", 6, "#ff8c42", 0.55)
    near_side = "M-94-50a94 22 0 0 0 188 0"
    return (
        line("M-94-50a94 22 0 0 1 188 0", 9, PALE)
        + fill(globe)
        + s.clipped(globe, bands + line(near_side, 13, s.palette.shade))
        + line(near_side, 9, PALE)
    )
