"""The larger animals, and those of stone and straw."""

from ..palettes import GOLD, PALE, RED, WHITE
from ..pen import Point, both_sides, curve, fill, line, move, oval, polar, star, taper
from ..stage import Stage
from .creatures import limbs
from .registry import prop


@prop(150, 176)
def gargoyle(s: Stage) -> str:
    body = (
        "M-46 0C-62-24-50-52-30-66C-24-92-4-108 12-110L10-128C12-146 36-150 46-136L52-134L64-124"
        "L61-118L44-118L58-111L54-103L36-104C36-88 26-72 14-58C34-64 42-44 28-26L20-10L38-8L46 0z"
    )
    horns = (
        "M18-140C6-148 6-164 16-174C15-158 22-150 30-145zM32-144C28-152 30-160 38-166"
        "C36-156 40-148 43-140zM14-130L-8-142L12-116z"
    )
    wing = "M-6-100C-12-130-22-160-40-180C-68-154-84-112-80-62Q-70-86-58-68Q-50-92-34-72z"
    carving = "M-40-174Q-62-124-58-72M-40-174Q-42-120-34-78M12-56C-8-52-28-36-22-16L14-10"
    arm = limbs((16, 10, 7), [(20, -90), (42, -68), (62, -76)]) + line(
        "M62-76l10-8M63-76l12-2M62-75l11 4", 2.6
    )
    tail = fill(taper([(-42, -8), (-62, -6), (-72, -20), (-66, -38)], (12, 3)) + "M-62-50L-59-34L-73-38z")
    return (
        fill(body)
        + fill(horns)
        + fill(wing)
        + arm
        + tail
        + line(carving, 1.2, s.palette.sky)
        + fill("M49-118l2 6l3-6z", PALE)
        + fill("M34-133Q42-136 46-129Q38-126 34-133z", GOLD)
    )


@prop(64, 100)
def penguin(s: Stage) -> str:
    body = "M-30-2C-20-14-26-44-14-68C-18-104 20-108 20-84C18-76 20-70 24-58C32-34 26-10 16-3z"
    front = "M15-77C26-52 30-22 14-5H-4C6-24-2-52 4-66Q6-76 15-77z"
    feet = "M17-91Q28-90 36-84L18-83zM2-5h10l14 5H0zM-12-4h9l5 4h-16z"
    return (
        fill(body)
        + fill(front, WHITE)
        + fill(feet, "#ff8c42")
        + fill("M-8-62C8-52 12-34 10-20C-2-28-10-44-8-62z")
        + fill(oval(10, -89, 2.6), WHITE)
        + fill(oval(10.8, -88.6, 1.4))
        + fill("M19-70l-8-5v10l15-10v10z", RED)
    )


@prop(116, 88)
def frog(s: Stage) -> str:
    green = "#7be08a"
    body = (
        "M-46-6C-60-36-28-62 6-68C6-90 34-92 38-72C50-68 60-60 60-54C54-42 42-34 34-26L36-6L52-3"
        "V0H22L20-20L6-10L20-3V0H-38z"
    )
    spots = oval(-24, -46, 4, 3) + oval(-10, -54, 3, 2.4) + oval(-36, -36, 2.6) + oval(-12, -43, 2)
    folds = "M59-54Q36-44 16-54M-40-12C-38-36-2-40 2-24C2-16-10-10-18-7H6M14-38Q18-30 20-20"
    return (
        fill(body)
        + fill("M55-48Q44-34 33-27Q26-36 28-46Q42-44 55-48z", green, 0.7)
        + fill(spots, green, 0.7)
        + line(folds, 1.2, green)
        + fill(oval(23, -73, 8.4), GOLD)
        + fill(oval(25, -73, 5, 3))
    )


@prop(200, 150)
def sphinx(s: Stage) -> str:
    body = "M-96 0C-104-30-84-62-50-60C-30-58-10-62 8-72L46-66C54-50 52-32 50-22L88-20Q102-16 100 0z"
    nemes = "M-10-76C-8-106 4-146 34-148Q48-148 55-136L36-126L38-52L24-50L20-76z"
    face = "M30-138H54L56-124L63-110L56-108L58-103L55-100Q57-90 49-90L52-72H46L43-88L44-64H30z"
    stripes = s.clipped(
        nemes, line("".join(f"M-14 {y + 10}L60 {y - 4}" for y in range(-150, -50, 8)), 3, GOLD)
    )
    carving = "M-40-44C-70-52-84-18-62-12H-28Q-20-10-20-2M14-40Q16-18 48-20M92-2v-8M84-2v-8"
    tail = line("M-96-10C-114-30-96-50-102-72", 4) + fill(oval(-102, -76, 4, 8))
    return (
        fill(body)
        + fill(face)
        + fill(nemes)
        + stripes
        + tail
        + line(carving, 1.1, s.palette.sky)
        + fill("M41-122Q48-127 53-121Q47-118 41-122z", "#8fe3ff")
        + line("M53-138q6-6 1-13", 2.6, GOLD)
    )


@prop(140, 200)
def stag(s: Stage) -> str:
    body = (
        "M-52-74C-52-90-30-90-14-86C0-84 10-88 16-102C20-114 22-124 30-130Q38-134 44-128L60-118"
        "Q60-111 54-112L42-112C40-98 38-88 34-78C30-60 14-54-4-56C-18-58-24-62-30-60"
        "C-44-58-52-64-52-74z"
    )
    legs = limbs(
        (13, 5, 3, 3.6),
        [(18, -66), (19, -32), (19, -5), (20, -2)],
        [(26, -70), (42, -46), (36, -24), (34, -21)],
    )
    legs += limbs(
        (19, 5.5, 3, 3.6),
        [(-41, -72), (-51, -36), (-50, -5), (-49, -2)],
        [(-34, -70), (-38, -36), (-30, -5), (-29, -2)],
    )
    beam = fill(taper([(2, 0), (12, -18), (32, -32), (46, -52), (46, -70)], (4.4, 1)))
    for tine in (
        [(8, -13), (5, -26), (8, -36)],
        [(20, -25), (18, -42), (23, -56)],
        [(33, -33), (31, -50), (34, -64)],
        [(36, -37), (50, -38), (60, -48)],
    ):
        beam += fill(taper(tine, (3, 0.8)))
    ears = "M29-127Q16-138 10-133Q16-123 28-122zM-50-82L-60-88L-53-72z"
    return fill(body) + legs + fill(ears) + move(both_sides(beam), 33, -129) + fill(oval(42, -123, 1.8), GOLD)


@prop(170, 200)
def scarecrow(s: Stage) -> str:
    coat = "M-1-138H14L66-134L68-114L60-119L56-108L48-117L40-108L34-118L22-114L32-50L22-60L18-42L10-56L-1-44z"
    straw = line("M64-126l18-8M64-125h21M64-123l18 8M64-122l12 14M20-52l6 22M12-52l2 24M4-50v16", 1.6, GOLD)
    head = fill(
        oval(0, -154, 17, 19) + "M-38-160Q-20-172-15-174L-4-200L12-197L17-176Q30-176 40-170Q0-164-38-160z"
    )
    face = (
        s.glow(0, -154, 26, "#ff8c42", 0.5)
        + fill(oval(-7, -156, 3.4) + oval(7, -157, 3.4), GOLD)
        + line("M-10-147Q0-139 11-148M-6-147v5M0-146v5M6-147v5", 1.1, GOLD)
    )
    patches = fill("M6-100l14-2l2 14l-14 2zM-48-131h11v10h-11z", RED) + line(
        "M-12-135Q0-130 12-135M8-133q14 6 16 18", 4, RED
    )
    return line("M0 0V-140M-76-128H76", 5) + both_sides(straw + fill(coat)) + head + face + patches


@prop(200, 150)
def snail(s: Stage) -> str:
    foot = (
        "M-100 0C-70-10-50-22-20-26L34-34C50-44 46-76 56-94C64-108 88-104 88-86C86-66 80-44 82-22Q84-6 96 0z"
    )
    whorl = curve([polar(-20, -76, 3 + i * 1.72, i * 36 + 40) for i in range(29)])
    stalks = line("M64-98Q58-120 52-132M76-98Q82-118 88-130", 3.4) + fill(
        oval(51, -136, 7) + oval(89, -134, 7)
    )
    gaze = fill(oval(52, -136, 4.4) + oval(90, -134, 4.4), PALE) + fill(
        oval(54, -136, 2.2) + oval(92, -134, 2.2)
    )
    return (
        fill(foot)
        + stalks
        + gaze
        + fill(oval(-18, -74, 60, 58))
        + line(whorl, 2.6, GOLD)
        + line("M72-78q8 5 14-2M-70-6Q0-16 76-8", 1.2, GOLD, 0.8)
    )


def _curl(start: Point, heading: float, step: float, bend: float) -> str:
    points = [start]
    for i in range(11):
        heading += bend * (i - 2.2) * (0.5 + i / 12)
        points.append(polar(*points[-1], step * (1 - i / 15), heading))
    suckers = "".join(oval(*point, 2.4 - i * 0.22) for i, point in enumerate(points[2:9]))
    return fill(taper(points, (16, 1.6))) + fill(suckers, "#ff9ec4", 0.8)


@prop(200, 170)
def octopus(s: Stage) -> str:
    arms = (
        _curl((12, -84), -22, 15, -8)
        + _curl((14, -78), 8, 15, -7)
        + _curl((12, -74), 42, 15, -8.5)
        + _curl((5, -72), 76, 14, -9)
    )
    eye = fill(oval(12, -102, 8, 9), GOLD) + fill(oval(11, -104, 4))
    return (
        both_sides(arms)
        + fill("M-22-74C-22-92-38-104-38-130C-38-182 38-182 38-130C38-104 22-92 22-74z")
        + both_sides(eye)
    )


@prop(170, 140)
def elephant(s: Stage) -> str:
    body = (
        "M-66 0L-64-40C-80-70-66-108-24-108Q0-108 16-104C30-122 60-116 64-88C64-70 54-58 36-56"
        "L32-36L34 0H12L8-36Q-14-30-36-38L-44 0z"
    )
    trunk = taper([(54, -84), (74, -78), (86, -96), (82, -122), (90, -136)], (24, 16, 12, 9, 8))
    rug = (
        fill("M-44-106Q-20-112 2-107V-66Q-20-58-44-66z", RED)
        + line("M-44-66Q-20-58 2-66", 3, GOLD)
        + fill(star(-21, -86, 11, 5, 0.45), GOLD)
    )
    details = line(
        "M32-102C8-114 0-84 14-66Q28-58 34-78M-62-3h3m4 0h3M18-3h3m4 0h3", 1.4, s.palette.sky
    ) + line("M-70-80Q-82-66-80-46", 2.4)
    return (
        fill(body)
        + fill(trunk)
        + rug
        + details
        + fill("M52-70Q66-58 82-64Q68-50 48-63z", PALE)
        + fill(oval(48, -94, 2.4), PALE)
    )


@prop(150, 152)
def rat_king(s: Stage) -> str:
    """Sitting up, with room for a crown before its ear."""
    pink = "#ff9ec4"
    body = (
        "M-34 0C-58-16-52-66-18-92C-10-98-6-104-4-112L30-106C30-92 36-80 36-60C36-40 30-30 28-8"
        "L46-5Q50-2 48 0z"
    )
    head = "M-8-112C-10-136 14-144 32-134L72-116Q74-110 68-108L44-102C24-94-4-94-8-112z"
    tail = taper([(-34, -7), (-58, -10), (-70, -34), (-60, -62), (-70, -90)], (10, 1.6))
    return (
        fill("M56-107l1 10h6l1-12z", PALE)
        + line("M56-107l1 10h6l1-12", 0.8)
        + fill(body)
        + fill(head)
        + fill(tail)
        + fill(oval(-10, -133, 14, 16))
        + limbs((14, 8, 5), [(18, -78), (42, -60), (56, -70)])
        + line("M56-70l5-8M56-70l9-4M56-70l9 2", 2.2)
        + line("M60-116l9-17M59-116l1-19M54-110l-6 20M52-110l-14 17", 0.7)
        + line("M-26-46C-6-62 22-42 12-12Q10-8 4-7H26M60-108Q46-107 38-111", 1.2, s.palette.sky)
        + fill(oval(-10, -133, 8, 10) + oval(71, -113, 4), pink)
        + fill(oval(33, -122, 5, 4.4), GOLD)
        + fill(oval(34.4, -122, 2.2, 2.8))
    )
