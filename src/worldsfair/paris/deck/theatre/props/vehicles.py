"""Ways to get about."""

from ..palettes import GOLD, PALE, RED
from ..pen import arch, box, cut, fill, line, move, oval, spokes
from ..stage import Stage
from .registry import prop


def _wheel(x: float, y: float, r: float, rim: float = 2.4) -> str:
    return line(oval(x, y, r), rim) + line(spokes(x, y, 0, r, 16), rim / 3) + fill(oval(x, y, rim))


@prop(200, 70)
def boat(s: Stage) -> str:
    hull = (
        "M-96-50C-80-30-50-28 0-28C50-28 78-34 86-58C80-72 100-76 102-62C100-30 84-6 60 0H-60"
        "C-80-8-94-26-96-50z"
    )
    return fill(hull) + line("M-80-26Q0-10 82-28", 1.2, GOLD, 0.8)


@prop(200, 110)
def paper_boat(s: Stage) -> str:
    folds = fill("M0-110L44-44L0-32zM100-62L58 0H0V-32z", s.palette.sky, 0.3)
    return (
        fill("M0-110L44-44L100-62L58 0H-58L-100-62L-44-44z")
        + folds
        + line("M-100-62L0-32L100-62M-58 0L0-32L58 0M0-110V-32", 0.9, s.palette.shade, 0.7)
    )


@prop(130, 200)
def air_balloon(s: Stage) -> str:
    envelope = "M-14-56C-30-80-64-100-64-140C-64-220 64-220 64-140C64-100 30-80 14-56z"
    gores = "M-10-56C-50-120-66-180 0-200C-32-170-20-110-4-56zM10-56C50-120 66-180 0-200C32-170 20-110 4-56z"
    swags = "M-63-128" + "q10.5 14 21 0" * 6
    return (
        move(fill(envelope, RED) + fill(gores, PALE) + line(swags, 2.4, GOLD), 0, -22, 0.89)
        + line("M-13-72H13M-13-72L-25-22M13-72L25-22", 1)
        + fill("M-28-24H28V-20H26L22 0H-22L-26-20H-28z")
        + line("M-25-19H25M-23-13H23M-22-7H22", 0.7, GOLD)
    )


@prop(200, 200)
def ship(s: Stage) -> str:
    hull = "M-92-62H-56V-48H-36V-40H50L74-52L104-68L76-44C72-20 62-6 50 0H-68C-82-14-88-36-92-62z"
    sails = ""
    for x, top, w in ((-52, -160, 20), (0, -188, 27), (48, -164, 21)):
        y = top
        for share in (0.6, 0.82, 1):
            half, drop = round(w * share), round((-56 - top) * share / 2.6)
            sails += (
                f"M{x - half} {y}h{2 * half}q12 {drop // 2} 3 {drop}q{-half} -9 {-2 * half - 4} 0"
                f"q8 {-drop // 2} 1 {-drop}z"
            )
            y += drop + 2
    sails += "M76-112Q92-90 98-72L76-68z"
    rigging = line("M-52-48V-170M0-40V-200M48-40V-174", 2) + line("M104-68L48-170L0-196L-52-166L-90-62", 0.6)
    ports = "".join(oval(x, -26, 2.6) for x in range(-56, 60, 16)) + box(-82, -55, 5, 7) + box(-73, -55, 5, 7)
    return (
        rigging
        + fill(sails, s.fade((0, PALE, 1), (1, "#f0c98a", 1)))
        + line(sails, 0.7)
        + fill(hull)
        + fill(ports, GOLD)
        + fill("M0-201l24 4l-24 5z", RED)
    )


@prop(200, 90)
def locomotive(s: Stage) -> str:
    body = (
        "M-96-22V-76H-102V-82H-48V-76H-52V-58H-26C-26-74-10-74-10-58H10V-66H18V-58H48L42-84L40-90"
        "H68L66-84L60-58H70Q82-42 72-26L100-2H68V-22z"
    )
    beam = fill("M76-58L290-130V24z", s.fade((0, GOLD, 0.1), (0.5, GOLD, 0.3), (1, GOLD, 0.1)))
    wheels = "".join(_wheel(x, -r, r, 3.4) for x, r in ((-72, 21), (-26, 21), (18, 12), (48, 12)))
    return (
        beam
        + fill(body)
        + wheels
        + fill(arch(-84, -50, 13, 21) + arch(-65, -50, 13, 21) + oval(74, -58, 5, 7), GOLD)
        + line("M-36-56V-28M0-56V-28M36-56V-28", 1.4, GOLD)
        + line("M-64-14H-18L30-26", 2.6, RED)
    )


@prop(100, 64)
def wagon(s: Stage) -> str:
    windows = "".join(arch(x, -30, 14, 22) for x in (-33, -11, 11, 33))
    return (
        fill("M-47-12V-56H-51Q0-70 51-56H47V-20H60V-16H47V-12z")
        + fill(windows, GOLD)
        + _wheel(-28, -9, 9)
        + _wheel(28, -9, 9)
    )


@prop(100, 100)
def pram(s: Stage) -> str:
    bonnet = "M15-95C0-101-10-80 4-72Q12-80 15-95z"
    baby = (
        fill(oval(9, -83, 10.5) + oval(19.4, -82, 2))
        + fill("M-3-56C-3-80 21-80 23-56z")
        + line("M12-67L25-70L31-79M30-57l8-9l3-4", 5)
        + line("M31-79l4-9", 1.4)
        + fill(bonnet, "#8fe3ff")
        + line(bonnet, 1)
        + fill(oval(36, -91, 4.4), RED)
    )
    return (
        baby
        + fill("M-34-58H44C44-24-34-24-34-58z")
        + fill("M-6-58L-12-96C-32-92-40-74-34-58z", RED)
        + line("M-32-52L-48-78h-7M-20-18Q4-44 28-18", 2.6)
        + _wheel(-18, -18, 17)
        + _wheel(28, -15, 14)
        + line("M-28-52H38", 1.4, GOLD)
    )


@prop(110, 110)
def penny_farthing(s: Stage) -> str:
    return (
        _wheel(10, -45, 44)
        + _wheel(-44, -13, 12)
        + line("M-44-13C-46-66-26-94 8-95M10-45L8-106l8-2M-20-97h16", 3)
    )


@prop(120, 130)
def carousel(s: Stage) -> str:
    stripes = "M0-116L-56-84H-34zM0-116L-12-84H12zM0-116L34-84H56z"
    scallops = "M-60-84H60v8" + "a7.5 7 0 0 1-15 0" * 8 + "z"
    bulbs = "".join(f"M{x} -79h.1" for x in range(-52, 53, 13))
    return (
        s.glow(0, -44, 90)
        + fill("M0-118L60-84H-60zM0-116V-132L14-127L1-123z")
        + fill(stripes, RED)
        + cut(scallops)
        + line(bulbs, 3.4, GOLD)
        + line("M-50-76V-6M-26-76V-6M26-76V-6M50-76V-6", 1.6)
        + fill(box(-5, -78, 10, 74))
        + fill("M-62 0v-5h4v-4H58v4h4v5z")
    )


@prop(100, 200)
def rocket(s: Stage) -> str:
    rivets = "".join(f"M{x} {y}h.1" for x in range(-24, 25, 8) for y in (-44, -78))
    fins = fill("M-28-70C-50-50-54-20-50 4L-26-22zM28-70C50-50 54-20 50 4L26-22z", RED)
    return (
        fins
        + fill("M0-200C40-160 38-80 26-16H16L20-4H-20L-16-16H-26C-38-80-40-160 0-200z")
        + fill(oval(0, -112, 13), GOLD)
        + line(oval(0, -112, 17), 2, GOLD)
        + line(rivets, 2.4, GOLD)
    )
