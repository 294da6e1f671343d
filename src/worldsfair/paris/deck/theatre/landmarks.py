"""The pieces of Paris that many backdrops share. Each stands on x, y."""

import itertools

from .palettes import GOLD, PALE
from .pen import arch, both_sides, box, cut, fill, line, move, num, oval, through
from .stage import Stage


def tower(stage: Stage, x: float, y: float, height: float) -> str:
    def outer(h: float) -> float:
        return float(62 * 0.5 ** (h / 68) + 1)

    def inner(h: float) -> float:
        return max(0.0, outer(h) - 24 * 0.5 ** (h / 92))

    levels = [0, 14, 28, 42, 56, 71, 85, 99, 112, *range(126, 280, 11)]
    edges = "".join(through((edge(h), -h) for h in levels) for edge in (outer, inner))
    lattice = "".join(
        through([(inner(a), -a), (outer(b), -b), (inner(b), -b), (outer(a), -a)])
        for a, b in itertools.pairwise(levels)
    )
    leg = through([*((outer(h), -h) for h in levels), *((inner(h), -h) for h in levels[::-1])])
    half = fill(leg, opacity=0.55) + line(edges, 2) + line(lattice, 0.9) + line("M40-2C36-30 20-44 0-44", 2.6)
    half += line("M0-44V-54M8-43V-54M16-40V-54M23-35V-54", 0.8)
    decks = box(-41, -61, 82, 8) + box(-25, -116, 50, 6) + box(-8, -282, 16, 6) + arch(0, -281, 9, 13)
    whole = both_sides(stage.reuse(half)) + fill(decks) + line("M0-290V-308M-41-64H41M-25-119H25", 1.2)
    return move(whole, x, y, height / 308)


def skyline(
    stage: Stage, y: float, scale: float, lit: float = 0, left: float = -20, right: float = 620
) -> str:
    """A row of mansards and chimney pots, whose eaves are near y."""
    walls = windows = ""
    x = left / scale
    while x < right / scale:
        x = round(x)
        w, top, roof = stage.between(48, 84), stage.between(-22, 20), stage.between(16, 26)
        walls += (
            f"M{x} {round(920 / scale)}V{top}h-2l10 {-roof}l{w // 2 - 8} -6l{w - w // 2 - 8} 6"
            f"l10 {roof}h-2V{round(920 / scale)}z"
        )
        stack = x + (stage.between(6, 12) if stage.chance(0.5) else w - 22)
        walls += f"M{stack} {top}v{-roof - 15}h1v-6h3v6h2v-8h3v8h2v-6h3v6h1V{top}z"
        for column in range(x + 10, x + w - 10, 15):
            for row in (top - 3, top + 22, top + 46, top + 70):
                if stage.chance(lit):
                    windows += f"M{column} {row}v-9q3.5-5 7 0v9z"
        x += w - 1
    return move(fill(walls) + fill(windows, GOLD, 0.9), 0, y, scale)


def dome(x: float, y: float, height: float) -> str:
    half = "M0 60H46V-22H30V-44H33V-48H28C28-66 16-76 5-79V-88L1.2-94V-106H0z"
    return move(both_sides(fill(half.replace("M0", "M-1"))), x, y, height / 106)


def cathedral(x: float, y: float, height: float) -> str:
    belfry = "M8 0V-98H10V-102H13V-99H35V-102H38V-98H40V0z" + arch(18, -68, 6, 24) + arch(30, -68, 6, 24)
    front = (
        both_sides(cut(belfry)) + cut(box(-9, -62, 18, 62) + oval(0, -44, 7)) + fill(box(-40, -1, 190, 60))
    )
    nave = fill("M39 0V-54H82L87-72L90-128L93-72L98-54H122Q134-44 136 0z")
    return move(front + nave + line("M128-38Q148-30 154 0M132-22Q142-16 144 0", 2.5), x, y, height / 102)


def street_lamp(stage: Stage, x: float, y: float, height: float) -> str:
    post = "M-5 0V-3L-3.4-5V-17L-1.8-21L-1-78L-3-81H3L1-78L1.8-21L3.4-17V-5L5-3V0z"
    cap = "M-7.4-94L-2-99L0-104L2-99L7.4-94z" + oval(0, -22, 2.6, 1.2)
    iron = line("M-3.4-81L-6-94H6L3.4-81zM0-81V-94M-7-74H7M0-68Q-6-70-4-74M0-68Q6-70 4-74", 0.8)
    flame = stage.glow(0, -88, 34) + fill("M-3.4-81L-6-94H6L3.4-81z", PALE)
    return move(stage.reuse(flame + fill(post + cap) + iron), x, y, height / 104)


def chimney(x: float, y: float, height: float) -> str:
    stack = "M-26 30V-66H-30V-74H30V-66H26V30z"
    pots = "M-23-73l2-20h-2v-3h12v3h-2l2 20zM-6-73l2-27h8l2 27zM12-73l1-16h-2l6-6l6 6h-2l1 16z"
    return move(fill(stack) + fill(pots), x, y, height / 100)


def railing(left: float, right: float, y: float, height: float, gap: int = 18) -> str:
    posts = range(round(left), round(right) + 1, gap)
    bars = "".join(f"M{x} {num(y)}v{num(-height)}" for x in posts)
    rails = "".join(f"M{num(left)} {num(y - height * h)}H{num(right)}" for h in (0.14, 0.82))
    return line(bars + rails, 2.4) + fill(
        "".join(f"M{x - 4} {num(y - height)}l4-12l4 12l-4 4z" for x in posts)
    )


def ground(y: float) -> str:
    return fill(box(-10, y, 620, 910 - y))


def cobbles(stage: Stage, top: float) -> str:
    """Paving that catches the light, brightest below it."""
    stones = ""
    y, w = top + 10, 16
    while y < 880:
        for x in range(stage.between(-20, 0), 600, w + 7):
            if stage.chance(0.75 - abs(x - stage.light[0]) / 480):
                stones += f"M{x} {num(y)}q{w // 2} -5 {w} 0"
        y, w = y + w * 0.55, w + 3
    return line(stones, 2, stage.palette.tint(0.55), 0.6)


def water(stage: Stage, top: float) -> str:
    p = stage.palette
    surface = fill(
        box(0, top, 600, 900 - top),
        stage.fade((0, p.tint(0.92), 1), (0.5, p.tint(0.66), 1), (1, p.tint(0.3), 1)),
    )
    glints = ripples = ""
    for y in range(round(top) + 6, 890, 9):
        w = stage.between(14, 50 + (y - top) / 3)
        glints += f"M{round(stage.light[0] - w / 2) + stage.between(-34, 34)} {y}h{w}"
        ripples += f"M{stage.between(-20, 580)} {y}h{stage.between(20, 70)}"
    return surface + line(ripples, 1.8, p.tint(0.4), 0.45) + line(glints, 2.4, p.light, 0.55)


def waves(stage: Stage, y: float, length: int, distance: float) -> str:
    crest = (
        f"c{length * 0.4:g} 4 {length * 0.6:g} {-length * 0.12:g} {length * 0.8:g} {-length * 0.2:g}"
        f"q{-length * 0.02:g} {length * 0.18:g} {length * 0.2:g} {length * 0.2:g}"
    )
    d = f"M{stage.between(-length, -5)} {num(y)}" + crest * (600 // length + 2) + "V910H-99z"
    return stage.plane(distance, fill(d)) + line(d, 1.6, stage.palette.horizon, 0.5)
