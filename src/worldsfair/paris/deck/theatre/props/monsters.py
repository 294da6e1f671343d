"""The Beast and its kin."""

from ..palettes import GOLD, PALE, RED, WHITE
from ..pen import arch, both_sides, box, curve, cut, fill, line, move, oval, polar, spokes, star, taper
from ..stage import Stage
from .creatures import limbs
from .registry import prop


def _eye(s: Stage, x: float, y: float, size: float) -> str:
    return s.glow(x, y, size * 2.6, RED, 0.9) + move(
        fill("M-10 4Q-4-8 11-6Q8 8-10 4z", GOLD) + fill(oval(1, -0.5, 1.4, 4.6), s.palette.ink),
        x,
        y,
        size / 10,
    )


@prop(100, 24)
def eyes(s: Stage) -> str:
    return both_sides(_eye(s, 30, -12, 17))


@prop(200, 220)
def beast(s: Stage) -> str:
    """Head and shoulders, looming."""
    fur = (
        "M-1-166L14-170L30-164C40-186 54-206 72-220C78-196 76-172 68-150L84-140L74-134L96-116"
        "L80-113L98-90L82-90L104-58L92-58L116-16L108-16L124 40H-1z"
    )
    muzzle = line("M12-112Q16-92 24-76Q22-62 0-60M46-164Q54-186 66-200", 1.4, s.palette.sky, 0.5) + fill(
        "M0-84H11Q10-72 0-70z", s.palette.sky, 0.5
    )
    maw = fill("M-1-57Q34-58 47-80C48-44 30-20-1-20z", "#7a1020")
    jaw = line("M54-84C56-40 34-8 0-8", 1.4, s.palette.sky, 0.7)
    upper = "M0-57l5 10l4-10l5 8l3-10l8 20l3-25l7 7l2-12l6 4l3-14Q34-59 0-57z"
    fangs = maw + jaw + fill(upper + "M0-20l4-8l4 7l5-8l3 6l4-12l4 8Q14-19 0-20z", PALE)
    return both_sides(fill(fur)) + both_sides(muzzle + fangs + _eye(s, 32, -124, 17))


@prop(200, 130)
def wolf(s: Stage) -> str:
    """The Beast on the prowl."""
    body = (
        "M-62-70C-58-90-34-90-16-94L-14-102L-4-98L0-110L10-104L18-116L26-106L36-114L42-104L50-106"
        "L54-128L65-108L72-124L76-102Q82-94 102-88L100-80L74-76L94-68L90-63L64-62L58-52L54-58"
        "L46-44C24-40 0-50-22-58C-40-50-60-52-62-70z"
    )
    legs = limbs(
        (21, 10, 7, 6), [(38, -64), (44, -34), (62, -6), (72, -3)], [(24, -62), (18, -32), (22, -5), (32, -3)]
    )
    legs += limbs(
        (28, 15, 7, 6, 6),
        [(-46, -72), (-36, -44), (-50, -26), (-42, -4), (-33, -3)],
        [(-50, -72), (-56, -44), (-76, -30), (-78, -4), (-70, -3)],
    )
    tail = "M-56-82C-80-88-98-70-104-40L-96-48L-96-36L-88-50L-84-44C-80-58-72-66-60-66z"
    return (
        fill("M78-77l3 7l2-8l4 6l2-7l5 8l2-9z", PALE)
        + fill(body)
        + legs
        + fill(tail)
        + move(_eye(s, 0, 0, 5), 73, -93, flip=True)
    )


@prop(200, 130)
def sleeping_beast(s: Stage) -> str:
    """Curled up, with its chin on its paws and one eye open."""
    back = (
        "M-96 0C-108-34-98-70-78-90L-82-100L-66-100L-64-114L-50-108L-42-124L-30-114L-16-126"
        "L-8-112L8-118L10-104L26-104L22-90L40-70V0z"
    )
    head = (
        "M2-30L-8-42L4-46L-4-60L10-62Q6-90 14-112Q30-96 36-80L42-80Q46-98 58-110Q66-88 62-68"
        "C68-54 84-48 102-42Q106-30 96-24L60-14Q20-8 2-30z"
    )
    paws = "M20 0V-16H84Q100-14 100 0z"
    tail = "M-94-14C-70-44-26-40 4-14L-8-16L0-4L-12-7L-8 0H-90z"
    light = s.palette.tint(0.8)
    fur = line(tail + head + "M-74-44C-76-84-32-88-24-50M16-96Q18-80 24-72M92-2v-6M84-2v-6", 1.1, light)
    jaw = line("M48-34Q70-24 97-31", 1.1, PALE) + fill(
        "M58-30l3 9l4-8zM70-28l2 6l3-6zM82-29l3 10l4-10z", PALE
    )
    return (
        fill(back)
        + fill(paws)
        + fill(head)
        + fur
        + jaw
        + fill(oval(99, -40, 4, 3), light)
        + move(_eye(s, 0, 0, 8), 52, -56, flip=True)
    )


@prop(90, 200)
def tentacle(s: Stage) -> str:
    spine = [
        (-4, 0),
        (-18, -42),
        (-14, -86),
        (-24, -130),
        (-14, -176),
        (14, -194),
        (38, -180),
        (38, -158),
        (24, -154),
        (21, -165),
    ]
    widths = (46, 38, 32, 26, 20, 15, 11, 8, 5, 2)
    suckers = [
        (6, -14, 4),
        (-1, -32, 4),
        (-4, -50, 3.8),
        (-3, -68, 3.6),
        (-4, -86, 3.4),
        (-9, -103, 3.2),
        (-14, -119, 3),
        (-16, -135, 2.8),
        (-15, -150, 2.5),
        (-11, -165, 2.2),
        (-4, -178, 2),
        (6, -187, 1.7),
        (18, -190, 1.4),
    ]
    return fill(taper(spine, widths)) + line(
        "".join(oval(*sucker) for sucker in suckers), 1.2, s.palette.horizon
    )


@prop(200, 190)
def serpent(s: Stage) -> str:
    spine = [(14, 0), (22, -44), (2, -92), (0, -140), (26, -166), (52, -160)]
    head = "M40-174C56-180 66-170 92-160L94-150L62-150L84-134L78-130L44-146z"
    teeth = "M68-151l3 7l3-7l4 7l3-7l5 9l3-9z"
    face = fill(teeth) + fill(head) + move(_eye(s, 0, 0, 5), 58, -165, flip=True)
    crest = (
        "M36-174L26-196L18-174L0-186L0-164L-22-166L-10-146L-30-136L-12-124L-28-106L-10-100L-18-80L6-80L0-140z"
    )
    coil = line("M-82 0C-84-66-30-66-30 0", 19) + fill(
        "M-90-22L-102-40L-84-38L-86-60L-70-52L-60-72L-50-54L-32-62L-32-42L-16-40L-24-22L-56-50z"
    )
    belly = line(curve([(24, -10), (31, -46), (12, -94), (8, -134), (26, -156)]), 2, GOLD, 0.7)
    return (
        fill(crest, RED)
        + fill(taper(spine, (38, 34, 30, 26, 24, 22)))
        + move(move(face, -46, 162), 48, -162, 1, 42)
        + coil
        + belly
    )


@prop(200, 190)
def dragon(s: Stage) -> str:
    """Seated, with its head bent down."""
    body = (
        "M-50 0C-66-30-50-70-14-84C0-96-6-130 12-148C24-160 42-156 52-146L80-132L82-122L58-120"
        "L74-110L68-106L40-122C26-122 26-104 32-84C40-56 30-30 22-10L38-6V0z"
    )
    wing = "M-14-78C-20-110-14-150-34-190C-62-176-88-150-100-118Q-80-128-72-104Q-56-116-48-90Q-34-98-30-72z"
    ribs = line("M-33-184Q-62-150-72-106M-33-184Q-42-140-48-92", 1.2, s.palette.sky, 0.8)
    tail = taper([(-44, -14), (-76, -10), (-94, -30), (-88, -56)], (26, 16, 9, 3))
    spikes = (
        "M32-154L16-182L42-154L36-178L50-146zM14-148L-2-152L6-136L-10-132L0-120L-12-112L0-102z"
        "M-88-74L-78-52L-98-54z"
    )
    scales = line(
        "".join(
            f"M{x} {y}h12" for x, y in ((16, -96), (19, -84), (21, -72), (20, -60), (18, -48), (14, -36))
        ),
        1.6,
        GOLD,
        0.8,
    )
    return (
        fill(body)
        + fill(wing)
        + ribs
        + fill(tail)
        + fill(spikes)
        + limbs((14, 9, 6), [(20, -66), (40, -52), (54, -60)])
        + scales
        + move(_eye(s, 0, 0, 4.5), 50, -139, flip=True)
    )


@prop(80, 120)
def ghost(s: Stage) -> str:
    sheet = (
        "M2-120C18-120 22-104 20-90Q34-88 44-100L43-94L50-96L46-90L51-88C44-80 40-66 34-56L31-66"
        "L24-52L21-62C18-40-4-34-6-20Q-6-8 6 0C-14 0-22-12-22-24L-28-16C-32-34-22-46-22-60L-28-50"
        "L-30-62L-37-54C-38-68-44-76-50-82L-44-84L-48-90L-41-89L-41-95Q-30-84-18-90"
        "C-20-106-14-120 2-120z"
    )
    veil = s.fade((0, WHITE, 1), (0.5, WHITE, 0.9), (1, "#8fe3ff", 0.45))
    face = "M-8-100Q-9-109-2-108Q0-98-8-100zM13-100Q14-109 7-108Q5-98 13-100z" + oval(2.5, -90, 3, 6)
    folds = line("M-10-78Q-8-56-15-38M12-78Q12-58 2-42", 0.8, s.palette.sky, 0.5)
    return fill(sheet, veil) + folds + fill(face, s.palette.shade)


@prop(130, 200)
def automaton(s: Stage) -> str:
    light = s.palette.horizon
    trunk = (
        "M-26-146H26Q34-110 20-82H-20Q-34-110-26-146z"
        + box(-5, -154, 10, 10)
        + arch(2, -152, 36, 36)
        + box(-3, -200, 8, 14)
        + box(-16, -84, 32, 14)
    )
    legs = limbs((13, 10, 13), [(9, -74), (20, -42), (18, -10)], [(-9, -74), (-14, -40), (-26, -10)]) + fill(
        "M8 0v-12h18q12 2 12 12zM-36 0v-12h18q12 2 12 12z"
    )
    arms = limbs(
        (11, 8, 8), [(28, -136), (44, -112), (62, -118)], [(-28, -136), (-38, -110), (-34, -88)]
    ) + line("M72-128a8 8 0 1 0 2 14M-42-76a8 8 0 1 1 16 0", 4)
    joints = line(
        oval(20, -42, 4)
        + oval(-14, -40, 4)
        + oval(44, -112, 3)
        + oval(27, -136, 4)
        + "M-7-160h20M-3-163v6M3-163v6M9-163v6M-20-90h40",
        1.2,
        light,
    )
    winder = line("M-24-120H-54M-23-126v12" + oval(-56, -129, 7, 8) + oval(-56, -111, 7, 8), 4, GOLD)
    heart = (
        s.glow(0, -116, 34, RED)
        + line(oval(0, -116, 16), 1.6, GOLD)
        + fill("M0-105C-18-116-9-130 0-121C9-130 18-116 0-105z", RED)
    )
    return (
        fill(trunk)
        + legs
        + arms
        + winder
        + joints
        + heart
        + fill(oval(-4, -173, 4.4) + oval(10, -173, 4.4), GOLD)
    )


@prop(150, 200)
def flytrap(s: Stage) -> str:
    stem = taper([(-24, -30), (-36, -70), (-52, -120), (-36, -164), (-4, -166)], (13, 10, 9, 9, 13))
    jaws = "M-8-164C-8-206 44-210 76-178L12-158L62-122C26-106-10-126-8-164z"
    teeth = "".join(
        f"M{20 + i * 9} {-161 - i * 2.9:g}l7 11l1-13zM{18 + i * 7.4:g} {-153 + i * 5.3:g}l11-5l-4 10z"
        for i in range(6)
    )
    leaves = "M-30-50C-10-90 16-84 30-70C8-72 0-48-30-50zM-36-66C-50-98-70-92-78-80C-62-80-60-64-36-66z"
    spots = fill(
        oval(10, -182, 4) + oval(28, -190, 3) + oval(44, -186, 3.4) + oval(6, -146, 3) + oval(20, -132, 3.4),
        "#7be08a",
    )
    return (
        fill("M8-158L62-176Q42-152 54-126z", RED)
        + fill(teeth, PALE)
        + line(teeth, 0.7)
        + fill(stem)
        + fill(jaws)
        + fill(leaves)
        + spots
        + fill("M-46 0L-52-28H-56V-38H8V-28H4L-2 0z")
        + line("M-50-27H2", 1.4, GOLD)
    )


@prop(200, 200)
def web(s: Stage) -> str:
    threads = spokes(0, -100, 0, 104, 14)
    for r in range(14, 100, 12):
        threads += "M{:.1f} {:.1f}".format(*polar(0, -100, r, 0))
        for i in range(14):
            sag, end = polar(0, -100, r * 0.87, (i + 0.5) * 360 / 14), polar(0, -100, r, (i + 1) * 360 / 14)
            threads += "Q{:.1f} {:.1f} {:.1f} {:.1f}".format(*sag, *end)
    return line(threads, 0.7)


@prop(100, 100)
def spider(s: Stage) -> str:
    legs = limbs(
        (4, 3, 0.8),
        [(6, -46), (28, -76), (34, -100)],
        [(8, -43), (38, -62), (52, -50)],
        [(8, -40), (36, -42), (46, -16)],
        [(6, -37), (24, -26), (20, 0)],
    )
    eyes = fill(oval(4, -36, 2.8) + oval(7, -42, 1.4), GOLD)
    return (
        fill(oval(0, -68, 17, 22))
        + fill(oval(0, -39, 11))
        + both_sides(legs + eyes + line("M4-30q3 5-1 9", 2))
        + fill(star(0, -68, 12, 4, 0.4), RED)
    )


@prop(200, 130)
def hand(s: Stage) -> str:
    """Reaching down from a sleeve, fingers spread."""
    fingers = limbs(
        (15, 12, 8),
        [(-22, -62), (-46, -40), (-56, -12)],
        [(-8, -56), (-20, -26), (-22, 0)],
        [(8, -56), (10, -26), (14, 0)],
        [(22, -62), (36, -38), (44, -16)],
        [(24, -88), (52, -76), (70, -58)],
    )
    sleeve = (
        fill("M-36-132L-44-260H40L30-132z")
        + fill(box(-32, -134, 58, 14), PALE)
        + fill(oval(14, -127, 3.4), RED)
    )
    return (
        fill("M-24-122H18C22-104 36-90 30-58Q0-44-30-58C-34-86-24-100-24-122z")
        + fingers
        + sleeve
        + line("M27-46l12-6", 5, GOLD)
    )


@prop(200, 150)
def anglerfish(s: Stage) -> str:
    body = "M70-92C50-140-30-136-60-80L-100-110Q-88-66-100-26L-60-52C-36 4 50 14 84-34L16-56z"
    fins = "M-40-104L-50-134L-26-120L-24-146L-6-124L4-144L14-120zM-20-16L-40 8L4-8z"
    upper = "".join(
        f"M{26 + i * 9} {-63 - i * 6}l{8 + i} {9 + i * 3}l{-1 - i} {-14 - i * 3}z" for i in range(5)
    )
    lower = "".join(f"M{32 + i * 11} {-50 + i * 3.5:g}l7 {-8 - i * 4}l0 {11 + i * 4}z" for i in range(5))
    gills = line("M-8-88Q-22-64-8-40M-20-84Q-32-64-20-44", 1.2, s.palette.sky)
    return (
        fill(upper + lower, PALE)
        + line(upper + lower, 0.6)
        + fill(body)
        + fill(fins)
        + line("M30-118C50-170 98-160 96-104", 2.4)
        + gills
        + move(_eye(s, 0, 0, 10), 30, -97, flip=True)
    )


@prop(200, 190)
def dinosaur(s: Stage) -> str:
    """The bones of a tyrannosaur."""
    spine = curve([(-104, -122), (-78, -96), (-40, -92), (0, -112), (22, -136), (40, -164)])
    vertebrae = f'<g stroke-linecap="butt" stroke-dasharray="3 3">{line(spine, 9)}</g>' + line(spine, 3)
    ribs = "".join(
        f"M{x} {y}q-4 {drop * 0.7:g} 12 {drop}"
        for x, y, drop in ((-18, -101, 22), (-10, -106, 30), (-2, -111, 35), (6, -119, 38), (13, -126, 34))
    )
    skull = (
        "M34-172C38-194 70-194 100-176L102-162L52-158L44-148L34-154z"
        + oval(52, -177, 6)
        + "M64-180L82-175L66-168z"
        + oval(93, -172, 2)
    )
    teeth = "".join(
        f"M{58 + i * 7} {-159 - i * 0.5:g}l3 9l3-9zM{56 + i * 6} {-144 + i * 2.8:g}l6-6l-1 9z"
        for i in range(6)
    )
    legs = limbs(
        (11, 6, 4.4, 4, 2),
        [(-32, -88), (-6, -60), (-16, -26), (0, -4), (18, -2)],
        [(-38, -88), (-40, -52), (-66, -30), (-62, -4), (-46, -2)],
    )
    arms = limbs((8, 4, 3), [(19, -131), (34, -106), (48, -111)]) + line("M48-111l7 5M48-111l8-3", 2.4)
    return (
        vertebrae
        + line(ribs, 3)
        + cut(skull)
        + fill(teeth)
        + fill("M40-154L94-128L90-121L44-138z" + oval(-35, -90, 14, 10))
        + legs
        + arms
        + s.glow(52, -177, 12, RED)
        + fill(oval(53, -177, 2.4), GOLD)
    )
