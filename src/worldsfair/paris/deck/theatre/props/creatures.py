"""Animals."""

from ..palettes import GOLD, PALE, RED
from ..pen import Point, both_sides, curve, fill, line, move, oval, taper
from ..stage import Stage
from .registry import prop


def limbs(widths: tuple[float, ...], *chains: list[Point]) -> str:
    """Jointed legs, which a single smooth taper would turn to rubber."""
    return fill(
        "".join(taper(chain[i : i + 2], widths[i : i + 2]) for chain in chains for i in range(len(chain) - 1))
    )


@prop(200, 90)
def whale(s: Stage) -> str:
    body = (
        "M100-44C99-62 70-70 36-66C0-62-26-42-50-44C-62-45-68-52-70-62C-62-68-56-78-58-90C-66-82-74-80-77-72"
        "C-84-77-92-74-102-77C-98-66-88-61-79-60C-78-36-56-20-20-13C20-6 92-8 100-44z"
    )
    pleats = "M92-31C76-18 56-15 38-16M86-33C72-23 56-20 40-21M76-32C66-27 54-25 42-26"
    light = s.palette.horizon
    spout = "M66-64C66-84 60-92 50-86M66-64C67-86 74-94 84-87M66-64V-96M47-82v1M87-83v1"
    return (
        line(spout, 1.6)
        + fill(body)
        + fill("M34-18C28-2 10 6-8 6C2-2 8-10 10-20z")
        + line("M99-42C84-36 64-34 50-37", 1.2, light)
        + line(pleats, 0.7, light, 0.6)
        + fill(oval(47, -43, 2.2), GOLD)
    )


@prop(70, 100)
def cat(s: Stage) -> str:
    body = "M-20 0C-32-14-26-40-8-52C-2-57-1-62 0-68H22C24-58 27-50 23-36L21-6Q28-5 27 0z"
    head = "M-4-78L-4-100L6-90Q11-92 16-90L26-100L26-78C26-60-4-60-4-78z"
    tail = taper([(-18, -4), (-35, -10), (-40, -28), (-33, -44), (-38, -56)], (7, 4))
    eyes = move(
        both_sides(fill("M2.5 0Q5-5 10-3Q9 2 2.5 0z", GOLD) + fill(oval(6.3, -1.6, 0.8, 2.2))), 11, -77
    )
    return (
        fill(body)
        + fill(head)
        + fill(tail)
        + eyes
        + line("M22-72l14-3M22-70l14 2M0-72l-14-3M0-70l-14 2", 0.6)
    )


@prop(100, 60)
def rat(s: Stage) -> str:
    body = "M-18-8C-22-32 8-38 24-24L34-24L50-12L30-8L26-6L32 0H24L18-7H0L6 0H-10z"
    return (
        fill(body)
        + fill(oval(27, -28, 6, 7))
        + fill(taper([(-16, -12), (-34, -10), (-46, -22), (-42, -42), (-50, -54)], (4, 1)))
        + fill(oval(37, -17, 2.2), GOLD)
        + fill(oval(37.4, -17, 1.3), s.palette.ink)
        + line("M47-13l7-7M47-12l9 2", 0.7)
    )


@prop(100, 60)
def bird(s: Stage) -> str:
    return fill(
        "M50-28L38-25C30-12 10-10-8-12L-44 0L-28-15L-50-20L-10-22C-18-32-26-46-40-56"
        "C-14-56 2-46 10-32C10-44 8-52 4-62C18-54 24-44 24-33C30-38 36-36 39-31z"
    )


@prop(100, 80)
def butterfly(s: Stage) -> str:
    wing = fill("M1-36C8-66 34-84 50-78C54-58 40-42 22-38C42-34 42-8 26-2C12-2 4-18 1-36z")
    marks = fill(oval(32, -62, 7) + oval(24, -19, 5), s.palette.ink, 0.55)
    return both_sides(wing + marks + line("M0-50Q3-68 11-74", 1.6, s.palette.ink)) + line(
        "M0-52V-16", 5, s.palette.ink
    )


@prop(130, 110)
def horse(s: Stage) -> str:
    """At a gallop, in a fairground saddle."""
    body = (
        "M-40-54C-42-70-24-72-10-67C2-65 10-67 16-76C22-92 32-101 42-100L44-109L48-99"
        "C54-94 58-86 65-78Q64-71 58-73L44-82C40-72 42-62 36-50C28-36 4-38-12-42"
        "C-26-36-38-42-40-54z"
    )
    fore = limbs(
        (12, 5.5, 3.6, 5),
        [(30, -53), (52, -55), (58, -39), (55, -34)],
        [(26, -48), (44, -39), (38, -24), (33, -22)],
    )
    hind = limbs(
        (19, 6.5, 3.8, 5),
        [(-29, -54), (-42, -29), (-59, -15), (-64, -11)],
        [(-24, -51), (-27, -25), (-38, -7), (-40, -2)],
    )
    mane = "M42-100C30-108 22-100 12-102L19-96C12-94 8-90 1-91L10-85C4-82 0-78-6-78L14-72z"
    tail = "M-37-64C-48-82-58-66-72-72C-68-64-62-62-58-62C-62-58-68-56-74-57C-62-46-48-54-39-58z"
    tack = fill("M-14-69Q0-63 11-71L10-52Q-2-45-14-52z", RED) + line(
        "M-14-52Q-2-45 10-52M10-66Q26-54 38-58M56-86l-4 9Q30-70 12-72", 1.5, GOLD
    )
    return fill(body) + fore + hind + fill(mane) + fill(tail) + tack + fill(oval(49, -91, 1.4), GOLD)


@prop(110, 200)
def giraffe(s: Stage) -> str:
    body = (
        "M-46-80C-46-98-26-98-12-106C4-124 14-156 24-182Q28-190 36-188L56-176Q58-168 50-169"
        "L34-173C28-148 22-120 14-92C12-74-6-70-20-72C-30-68-44-68-46-80z"
    )
    legs = limbs(
        (13, 5.5, 3.5, 5),
        [(6, -84), (9, -42), (9, -6), (10, -2)],
        [(-2, -82), (-2, -42), (-5, -6), (-4, -2)],
        [(-38, -80), (-44, -44), (-44, -6), (-43, -2)],
        [(-30, -78), (-33, -44), (-28, -6), (-27, -2)],
    )
    horns = line("M29-186l-3-11M34-187l0-11M-45-86Q-54-74-53-56", 2) + fill(
        oval(26, -198, 2)
        + oval(34, -199, 2)
        + oval(-53, -53, 2.4, 6)
        + "M26-183Q16-192 12-187Q16-180 25-179z"
    )
    spots = [
        (-36, -85, 5),
        (-24, -91, 4.4),
        (-23, -80, 4),
        (-11, -85, 5),
        (-9, -98, 4.4),
        (3, -91, 4.6),
        (3, -104, 4),
        (11, -112, 3),
        (7, -119, 3),
        (15, -128, 3.4),
        (17, -140, 3.2),
        (22, -151, 3),
        (25, -163, 2.8),
    ]
    patches = "".join(
        f"M{x - r:g} {y}l{r * 0.6:.1f} {-r}l{r * 1.3:.1f} 1l.6 {r}l{-r * 1.2:.1f} {r * 0.7:.1f}z"
        for x, y, r in spots
    )
    return fill(body) + legs + horns + fill(patches, GOLD, 0.8) + fill(oval(37, -181, 1.5), PALE)


@prop(200, 76)
def crocodile(s: Stage) -> str:
    body = (
        "M-100-44C-92-22-70-30-46-34C-20-42 10-40 30-38Q34-50 44-46L84-70Q92-78 97-68L52-29L98-24"
        "Q100-15 90-15L40-12C10-6-30-8-52-12C-80-12-102-18-100-44z"
    )
    scutes = "".join(
        f"M{x} {y}l4-8l6 7z"
        for x, y in (
            (-84, -28),
            (-72, -29),
            (-60, -30),
            (-48, -33),
            (-36, -36),
            (-24, -37),
            (-12, -38),
            (0, -38),
            (12, -38),
        )
    )
    teeth = "".join(
        f"M{58 + i * 7} {-28.6 + i * 0.8:g}l3-6l2.4 6.5zM{59 + i * 6.6:g} {-35.6 - i * 5.8:g}l6 3l-2-6.5z"
        for i in range(6)
    )
    legs = limbs(
        (11, 7, 5, 3),
        [(20, -18), (12, -8), (20, -2), (30, -1)],
        [(-38, -20), (-28, -10), (-36, -2), (-24, -1)],
    )
    return (
        fill(teeth, PALE)
        + line(teeth, 0.6)
        + fill(body)
        + fill(scutes)
        + legs
        + fill(oval(39, -42, 3, 2.4), GOLD)
        + line("M39-44v4", 1)
    )


@prop(70, 110)
def bear(s: Stage) -> str:
    """Seated as on a saddle, paws forward."""
    trunk = fill(
        "M-26-40C-34-62-22-82-6-86C-10-104 10-110 20-100L34-94Q35-86 22-85C22-72 20-56 12-40"
        "C2-28-20-28-26-40z"
    ) + fill(oval(-3, -104, 5) + oval(9, -107, 4.4) + oval(-29, -42, 5))
    paws = limbs((20, 13, 10), [(-4, -42), (17, -30), (13, -7)]) + limbs(
        (15, 11, 8), [(4, -72), (22, -63), (36, -60)], [(-8, -74), (-26, -82), (-34, -98)]
    )
    return (
        trunk
        + paws
        + line("M12-4h11", 7)
        + fill(oval(16, -97, 1.6), PALE)
        + line(curve([(-7, -86), (6, -81), (20, -82)]), 5, RED)
    )


@prop(100, 110)
def swan(s: Stage) -> str:
    neck = taper([(26, -12), (36, -30), (26, -58), (20, -84), (30, -100), (42, -94)], (24, 16, 10, 8, 8, 11))
    body = "M38-10Q36 0 20 0H-24C-40-4-48-18-52-34C-34-22 0-30 24-26z"
    wing = "M20-14C18-38-6-38-24-60L-25-50L-36-56L-33-44L-45-47L-38-34L-47-34C-34-8 0-2 20-14z"
    return (
        fill(neck)
        + fill(body)
        + fill(wing)
        + line("M12-14C-6-6-26-14-36-28M4-22Q-16-24-28-42", 0.9, s.palette.sky, 0.7)
        + fill("M45-97L58-84L42-89z", "#ff8c42")
        + fill(oval(41, -96, 1.4), s.palette.ink)
    )


@prop(80, 130)
def rabbit(s: Stage) -> str:
    """From the shoulders up, as it comes out of a hat."""
    half = fill("M-1 0H24C26-16 22-26 17-32C30-38 26-62 16-70C30-90 34-116 26-130C10-120 4-94 5-74H-1z")
    ink = s.palette.ink
    half += fill("M11-76C22-92 26-108 24-120C15-110 11-92 11-76z", "#ff9ec4") + fill(oval(10, -55, 3, 4), RED)
    half += line("M0-45v3q4 5 8 0M14-45l24-5M14-42l24 3M8-8v6M14-8v6", 0.9, ink)
    return (
        both_sides(half)
        + fill("M-3.5-48h7l-3.5 4z", "#ff9ec4")
        + line("M-3-39v6h6v-6M0-40v7", 0.7, ink)
        + fill("M0-26l-11-6v12l22-12v12z", RED)
    )


@prop(100, 70)
def dog(s: Stage) -> str:
    """Bounding."""
    body = (
        "M-30-34C-28-46-4-42 12-46L20-60C26-68 34-64 37-58L52-55L50-49L40-48L47-43L32-44"
        "C28-34 26-22 14-20C0-20-6-26-14-26C-22-22-32-24-30-34z"
    )
    legs = limbs(
        (10, 5, 4),
        [(16, -27), (30, -18), (42, -22)],
        [(12, -26), (22, -12), (34, -10)],
        [(-24, -32), (-30, -15), (-44, -8)],
        [(-20, -30), (-18, -14), (-28, -2)],
    )
    return (
        fill(body)
        + legs
        + fill(taper([(-27, -38), (-40, -46), (-42, -62)], (6, 2)))
        + fill("M27-64C18-72 8-66 4-60C12-56 20-56 27-60z")
        + line("M15-49L29-41", 3.4, RED)
        + fill(oval(33, -58, 1.4), PALE)
    )


@prop(100, 56)
def fish(s: Stage) -> str:
    body = "M50-38C30-56-6-50-30-31L-52-48Q-42-28-52-8L-30-25C-6-6 30-2 50-20L36-28z"
    fins = "M16-47L-8-60L-12-41zM10-12L-6 0L-6-14z"
    scales = "M22-42Q14-28 22-15" + "".join(
        f"M{x} {y}q-5 4 0 8" for x, y in ((8, -42), (8, -32), (8, -22), (-3, -37), (-3, -27), (-14, -32))
    )
    return (
        fill(body)
        + fill(fins)
        + line(scales, 1, s.palette.ink, 0.5)
        + fill(oval(31, -37, 4), PALE)
        + fill(oval(32, -37, 2), s.palette.ink)
    )


@prop(70, 100)
def owl(s: Stage) -> str:
    half = fill("M-1-90Q14-92 28-102Q30-92 27-86C32-76 30-68 28-62C40-40 32-16 16-5L18 0H4L3-4H-1z")
    half += fill(oval(12, -74, 9), GOLD) + fill(oval(11, -74, 4.4)) + fill(oval(9.5, -76, 1.3), PALE)
    plumage = "M0-76Q8-92 22-82Q28-70 16-61Q6-58 0-62M26-56C16-42 18-24 20-14" + "".join(
        f"M{x} {y}q3 4 6 0" for x, y in ((1, -52), (10, -52), (5, -45), (1, -38), (9, -38), (5, -14))
    )
    return both_sides(half + line(plumage, 0.8, s.palette.sky)) + fill("M-3-69H3L0-59z", GOLD)
