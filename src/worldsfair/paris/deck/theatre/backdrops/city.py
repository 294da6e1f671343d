"""The streets and roofs of Paris."""

import itertools

from ..landmarks import cathedral, chimney, cobbles, dome, ground, railing, skyline, street_lamp, tower
from ..palettes import GOLD, PALE, RED
from ..pen import arch, both_sides, box, cut, fill, line, move, oval, spokes, star, through
from ..plants import hill, tree
from ..stage import Layers, Stage
from .registry import backdrop


@backdrop()
def rooftops(s: Stage) -> Layers:
    """A ridge at 790."""
    seams = "".join(f"M{x} 800l{(x - 300) // 9} 100" for x in range(20, 600, 46))
    return {
        "far": s.plane(0.68, tower(s, 100, 660, 300), dome(490, 640, 110), skyline(s, 655, 0.55))
        + s.mist(610, 720),
        "mid": s.plane(0.56, skyline(s, 735, 0.9, 0.14)) + s.mist(720, 810, 0.35),
        "near": s.plane(0, ground(790), chimney(555, 790, 130)) + line(seams, 2, s.palette.tint(0.22)),
    }


@backdrop(720)
def gables(s: Stage) -> Layers:
    """Two roofs with a drop between them: the left ends at 150, 620, and the right begins at 450, 680."""
    left = "M0 620H150L186 730H196V742H180V900H0z"
    right = "M600 680H450L418 780H408V792H424V900H600z"
    panes = arch(90, 720, 44, 66) + arch(520, 780, 40, 62) + box(68, 780, 44, 80)
    bars = "M90 654V860M68 690h44M68 810h44M520 718v62M500 750h40"
    return {
        "far": s.plane(0.7, tower(s, 330, 790, 290), skyline(s, 770, 0.5)) + s.mist(730, 830),
        "mid": s.plane(0.5, skyline(s, 850, 0.8, 0.25)),
        "near": s.plane(
            0,
            fill(left + right),
            chimney(26, 620, 110),
            chimney(580, 680, 120),
            fill(panes, GOLD),
            line(bars, 4),
        ),
    }


def _house_front(s: Stage, edge: int, top: int, foot: int, scale: float) -> str:
    """A house on the left of a street, whose wall ends at `edge`."""
    height = round((foot - top) / scale)
    body = f"M-200 {height}V-60H-34L-8 0H8V8H0V{height}z"
    balconies = lit = dark = ""
    for y in range(40, height - 120, 104):
        balconies += f"M0 {y + 62}h18v-26h-18M6 {y + 62}v-26M12 {y + 62}v-26M0 {y + 78}q2-14 14-16"
        for x in (-34, -84):
            pane = (
                box(x - 12, y, 10, 20)
                + box(x + 1, y, 10, 20)
                + box(x - 12, y + 23, 10, 34)
                + box(x + 1, y + 23, 10, 34)
            )
            lit, dark = (lit + pane, dark) if s.chance(0.35) else (lit, dark + pane)
    windows = fill(lit, GOLD, 0.95) + fill(dark, s.palette.horizon, 0.16)
    return move(fill(body) + chimney(-62, -56, 62) + line(balconies, 2.4) + windows, edge, top, scale)


def _both_fronts(s: Stage, edge: int, top: int, foot: int, scale: float) -> str:
    opposite = move(_house_front(s, edge, top + s.between(-50, 50), foot, scale), 600, 0, flip=True)
    return _house_front(s, edge, top, foot, scale) + opposite


@backdrop(640)
def street(s: Stage) -> Layers:
    """A lit roadway that runs from 690 to the foot of the card."""
    p = s.palette
    road = fill(
        box(0, 690, 600, 210), s.fade((0, p.horizon, 1), (0.6, p.tint(0.62), 1), (1, p.tint(0.25), 1))
    )
    return {
        "far": s.plane(0.82, dome(300, 640, 100), skyline(s, 650, 0.45, 0, 160, 440))
        + road
        + s.plane(0.72, _both_fronts(s, 170, 450, 704, 0.45)),
        "mid": cobbles(s, 715) + s.plane(0.54, _both_fronts(s, 112, 320, 735, 0.7)) + s.mist(560, 760, 0.3),
        "near": s.plane(0.14, _both_fronts(s, 50, 130, 800, 1), both_sides(fill("M0 796H70L0 880z"), 300)),
    }


@backdrop(700)
def avenue(s: Stage) -> Layers:
    """The Arc de Triomphe, and a pavement at 790."""
    monument = cut(
        "M-92 0V-150H-98V-160H-90V-186H-95V-194H95V-186H90V-160H98V-150H92V0z" + arch(0, 0, 76, 126)
    )
    carving = line(
        "M-86-168H86M-86-144H86M-80-86h30M50-86h30" + box(-78, -130, 28, 30) + box(50, -130, 28, 30),
        2,
        s.palette.horizon,
        0.4,
    )
    plane_tree = tree(s, leafy=True)
    rows = both_sides(move(plane_tree, 20, 745, 0.6) + move(plane_tree, 120, 735, 0.36, flip=True), 300)
    return {
        "far": s.plane(0.8, skyline(s, 690, 0.5))
        + s.plane(0.67, move(monument + carving, 300, 730, 1.9), ground(728))
        + s.mist(620, 760),
        "mid": s.plane(0.58, rows, ground(742)) + s.mist(730, 800, 0.4),
        "near": s.plane(0, ground(790)) + cobbles(s, 796),
    }


@backdrop(720)
def tower_foot(s: Stage) -> Layers:
    """Under the great arch, with a lawn at 800."""

    def leg(t: float, inner: bool) -> tuple[float, float]:
        return (-90 + 330 * t - 110 * t * t + inner * (130 - 50 * t), 790 - 800 * t)

    steps = [i / 11 for i in range(12)]
    chords = "".join(through(leg(t, inner) for t in steps) for inner in (False, True))
    braces = "".join(
        through([leg(a, False), leg(b, True), leg(b, False), leg(a, True)])
        for a, b in itertools.pairwise(steps)
    )
    vault = "M44 780C90 420 190 270 300 270M20 740C70 390 180 236 300 236"
    filigree = line("M32 760C80 405 185 253 300 253", 30)
    lace = f'<g stroke-linecap="butt" stroke-dasharray="4 15">{filigree}</g>'
    deck = "".join(f"M{x} 226l24-50v50l-24-50" for x in range(60, 300, 24))
    arcade = cut(box(50, 128, 251, 50) + "".join(arch(x, 164, 14, 28) for x in range(72, 300, 24)))
    bulbs = "".join(f"M{x} 120h.1" for x in range(60, 301, 24))
    half = (
        line(chords, 10)
        + line(braces + deck, 3.4)
        + line(vault + "M60 226H300", 6)
        + lace
        + arcade
        + line(bulbs, 7, GOLD)
    )
    return {
        "far": s.plane(0.76, dome(300, 745, 130), dome(190, 750, 76), dome(410, 750, 76), ground(745))
        + s.mist(680, 800),
        "mid": s.plane(0.42, both_sides(s.reuse(half), 300), ground(786)),
        "near": s.plane(0, ground(800)) + cobbles(s, 806),
    }


def bunting(s: Stage, left: float, right: float, sag: float, lanterns: bool = False) -> str:
    """A string across the card, from one height to another."""
    points = [
        (t * 600, left + (right - left) * t + 4 * sag * t * (1 - t)) for t in (i / 14 for i in range(15))
    ]
    svg = line(through(points), 2)
    for i, (x, y) in enumerate(points[1:-1]):
        colour = (RED, GOLD, PALE)[i % 3]
        if lanterns:
            svg += s.glow(x, y + 15, 30) + fill(oval(x, y + 15, 10, 12), colour) + fill(box(x - 4, y, 8, 5))
        else:
            svg += move(fill("M-14 0H14L0 34z", colour), x, y, 1, (7 - i) * 2.4)
    return svg


@backdrop(700)
def fair(s: Stage) -> Layers:
    """Tents and a wheel, with trodden ground at 800."""
    cars = "".join(
        move(fill(arch(0, 22, 20, 22)), x, y)
        for x, y in (
            (150, 0),
            (106, 106),
            (0, 150),
            (-106, 106),
            (-150, 0),
            (-106, -106),
            (0, -150),
            (106, -106),
        )
    )
    wheel = (
        line(oval(0, 0, 150) + oval(0, 0, 130) + oval(0, 0, 40) + spokes(0, 0, 0, 150, 24), 2.4)
        + cars
        + line("M-70 220L0 0L70 220", 7)
    )
    stripes = "M0-130Q-24-84-66-60H-40Q-12-90 0-130Q-4-90-13-60H13Q4-90 0-130Q12-90 40-60H66Q24-84 0-130z"
    tent = s.reuse(
        fill("M-84 0L-80-56H-92V-62Q-30-82 0-134Q30-82 92-62V-56H80L84 0zM-1-130V-164L26-156L1-148V-130z")
        + fill(stripes, s.palette.horizon, 0.35)
        + fill("M-22 0Q-4-20 0-50Q4-20 22 0z", GOLD, 0.9)
    )
    return {
        "far": s.plane(0.74, move(wheel, 450, 520), dome(110, 700, 150), ground(730)) + s.mist(620, 760),
        "mid": s.plane(0.57, move(tent, 60, 770, 0.95), move(tent, 550, 770, 0.8), ground(768))
        + s.mist(740, 810, 0.3),
        "near": s.plane(0, ground(800), bunting(s, 40, 70, 50, s.palette.starry)) + cobbles(s, 806),
    }


@backdrop(700)
def steps(s: Stage) -> Layers:
    """Stairs that fall 20 in every 40, from 80, 580 at the left to 520, 800."""
    flight = "M0 580H80" + "v20h40" * 11 + "H600V900H0z"
    treads = "".join(f"M{44 + 40 * i} {586 + 20 * i}h30" for i in range(12))
    rail = "M0 516H70L530 746q22 12 4 20" + "".join(f"M{70 + 40 * i} {516 + 20 * i}v90" for i in range(12))
    basilica = dome(130, 500, 190) + dome(60, 510, 120) + dome(200, 530, 130)
    return {
        "far": s.plane(
            0.76, basilica, hill(490, 500, 580, 700, 725, 730), tower(s, 520, 730, 200), skyline(s, 735, 0.45)
        )
        + s.mist(520, 760, 0.7),
        "mid": s.plane(0.52, line(rail, 3), skyline(s, 790, 0.7, 0.2, 380)),
        "near": s.plane(0, fill(flight), street_lamp(s, 40, 582, 270)) + line(treads, 2, s.palette.tint(0.4)),
    }


@backdrop(720)
def parapet(s: Stage) -> Layers:
    """High on Notre-Dame: a ledge at 700 that ends at 400."""
    holes = "".join(
        oval(x + dx, 770 + dy, 13)
        for x in range(50, 380, 80)
        for dx, dy in ((-14, 0), (14, 0), (0, -14), (0, 14))
    )
    ledge = "M0 700H400V718H388V826H404V842Q370 850 366 900H0z"
    pinnacle = "M0 700V330H8L30 90L52 330H62V344H56V560H66V580H60V700z"
    crockets = "".join(
        oval(30 + side * (4 + i * 3), 124 + i * 32, 6, 4) for i in range(7) for side in (-1, 1)
    )
    crockets += star(30, 84, 16, waist=0.4)
    return {
        "far": s.plane(0.72, tower(s, 510, 740, 240), dome(240, 720, 70), skyline(s, 735, 0.35))
        + s.mist(700, 790),
        "mid": s.plane(0.58, skyline(s, 800, 0.5, 0.1, 340)) + s.plane(0.4, skyline(s, 870, 0.7, 0.25, 340)),
        "near": s.plane(0, fill(ledge), fill(pinnacle), fill(crockets))
        + fill(holes + arch(32, 540, 18, 160), s.palette.tint(0.42)),
    }


@backdrop(700)
def terrace(s: Stage) -> Layers:
    """Under a café's awning, with a pavement at 800."""
    awning = "".join(
        fill(f"M{x + (300 - x) // 8} 0h44L{x + 50} 110v18a25 25 0 0 1-50 0v-18z", PALE if x % 100 else RED)
        for x in range(-50, 650, 50)
    )
    shade = fill(box(0, 0, 600, 110), s.fade((0, s.palette.ink, 0.85), (1, s.palette.ink, 0.2)))
    bracket = line("M14 150V800M14 250C20 190 50 160 100 156M14 210C50 210 60 170 40 172", 4)
    return {
        "far": s.plane(0.78, cathedral(400, 660, 150), skyline(s, 670, 0.8, 0.1)) + s.mist(600, 760),
        "mid": s.plane(0.6, railing(0, 600, 790, 60), ground(786)),
        "near": s.plane(0, ground(800), bracket) + awning + shade + cobbles(s, 806),
    }
