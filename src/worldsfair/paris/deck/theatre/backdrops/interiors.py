"""Rooms. The sky shows through their windows, and lights the walls behind the figures."""

from ..landmarks import ground, skyline, tower
from ..palettes import GOLD, RED, mix
from ..pen import arch, both_sides, box, cut, fill, line, move, oval, polar, spokes
from ..plants import frond
from ..stage import Layers, Stage
from .dreams import chequers
from .registry import backdrop


def _wall(s: Stage, openings: str, foot: float = 800) -> str:
    p = s.palette
    return cut(
        box(0, 0, 600, foot) + openings,
        s.fade((0, p.tint(0.25), 1), (0.5, p.tint(0.62), 1), (1, p.tint(0.8), 1)),
    )


def _boards(s: Stage, y: int = 800) -> str:
    seams = "".join(f"M{x} {y + 6}l{(x - 300) // 3} 100" for x in range(20, 600, 56))
    return s.plane(0, ground(y)) + line(seams, 2, s.palette.tint(0.26))


def _drape(s: Stage, colour: str, reach: int, foot: int) -> str:
    cloth = f"M0 0H{reach}C{reach} 240 {reach // 2} 420 26 500C50 600 56 700 58 {foot}H0z"
    folds = "".join(
        f"M{reach * i // 5} 0C{reach * i // 5} 240 {reach * i // 9} 400 {i * 5} 500"
        f"Q{i * 10} 620 {i * 11} {foot}"
        for i in range(1, 5)
    )
    return both_sides(
        fill(cloth, colour)
        + line(folds, 5, s.palette.ink, 0.4)
        + line("M0 506L28 498q8 20 4 44", 5, GOLD, 0.85),
        300,
    )


@backdrop(560)
def attic(s: Stage) -> Layers:
    """A round window about 300, 360, and a floor at 800."""
    window = oval(300, 360, 180)
    rafters = both_sides(fill("M0 0H300V40L0 400z") + line("M20 380V800M20 520L110 270", 18), 300)
    return {
        "far": s.plane(0.7, tower(s, 400, 520, 170), skyline(s, 510, 0.4, 0.1, 130, 470)),
        "mid": _wall(s, window)
        + s.plane(0.42, line(window, 14), line("M300 180V540M120 360H480", 4))
        + s.glow(300, 700, 330, s.palette.horizon, 0.6),
        "near": s.plane(0.08, rafters) + _boards(s),
    }


@backdrop(620)
def ballroom(s: Stage) -> Layers:
    """Three tall windows, and a tiled floor from 700 down."""
    windows = "".join(arch(x, 660, 130, 470) for x in (120, 300, 480))
    bars = "".join(
        f"M{x} 190V660M{x - 65} 256h130M{x - 65} 390h130M{x - 65} 525h130M{x - 45} 210L{x} 256l45-46"
        for x in (120, 300, 480)
    )
    swags = "".join(f"M{x} 120q45 50 90 0" for x in range(30, 570, 90))
    return {
        "far": s.plane(0.84, skyline(s, 630, 0.45)),
        "mid": _wall(s, windows, 700)
        + s.plane(0.66, line(bars, 3), line(windows, 7))
        + line(swags + "M0 116H600", 3, GOLD, 0.4)
        + chequers(s, 520, 700)
        + s.glow(300, 600, 340, s.palette.horizon, 0.65),
        "front": _drape(s, s.palette.tint(0.14), 110, 900),
    }


@backdrop(700, open_air=False)
def opera(s: Stage) -> Layers:
    """A stage at 790, between red curtains."""
    p = s.palette
    velvet = mix(RED, p.ink, 0.42)
    valance = "".join(f"M{x} 0v56q60 70 120 0V0z" for x in range(0, 600, 120))
    fringe = "".join(f"M{x} 56q60 70 120 0" for x in range(0, 600, 120))
    footlight = s.reuse(s.glow(0, -12, 44) + fill(arch(0, 4, 30, 18), p.ink))
    heads = "".join(
        oval(x, 878 + s.between(-8, 6), 17, 21) + oval(x, 920, 36, 26) for x in range(40, 600, 74)
    )
    return {
        "far": s.plane(0.66, line(arch(300, 800, 400, 620) + arch(300, 800, 440, 640), 5))
        + fill("M260 0H340L520 790H80z", p.light, 0.22),
        "near": s.plane(0.34, ground(790)) + fill(oval(300, 802, 210, 11), p.horizon, 0.7),
        "front": _drape(s, velvet, 130, 830)
        + fill(valance, mix(velvet, p.ink, 0.3))
        + line(fringe, 5, GOLD, 0.85)
        + "".join(move(footlight, x, 836) for x in range(100, 520, 80))
        + s.plane(0.16, ground(836))
        + s.plane(0, fill(heads)),
    }


@backdrop(640, open_air=False)
def library(s: Stage) -> Layers:
    """Shelves about a lit archway, and a floor at 800."""

    def shelf() -> str:
        books, gilt, x = box(0, 0, 200, 8), "", 2
        while x < 186:
            w, h = s.between(7, 15), s.between(36, 58)
            books += box(x, -h, w, h)
            gilt += f"M{x + 2} {8 - h}h{w - 4}" * s.chance(0.5)
            x += w + 2
        return s.reuse(fill(books) + line(gilt, 2, GOLD, 0.5))

    shelves = [shelf() for _ in range(3)]
    case = s.reuse("".join(move(shelves[i % 3], 0, 72 * i) for i in range(12)) + fill(box(192, -80, 14, 880)))
    return {
        "far": s.plane(
            0.76,
            both_sides(move(case, 90, 260, 0.62), 300),
            cut(box(80, 0, 440, 330) + arch(300, 330, 166, 110)),
            ground(752),
        )
        + s.mist(420, 790, 0.6),
        "mid": s.plane(0.5, cut(box(60, 0, 480, 300) + arch(300, 300, 420, 210))),
        "near": both_sides(s.plane(0.36, fill(box(0, 0, 70, 800))) + s.plane(0.06, move(case, -126, 8)), 300)
        + _boards(s),
    }


@backdrop(700)
def greenhouse(s: Stage) -> Layers:
    """Ribs of iron, palms, and a floor at 800."""
    ribs = "".join(f"M{x} 800V380C{x} 200 {(x + 300) // 2} 130 300 50" for x in range(-20, 621, 80))
    hoops = "M0 560H600M0 380H600M20 260Q300 210 580 260M130 160Q300 120 470 160"
    lights = "".join(f"M{x} 430a40 40 0 0 1 80 0" for x in range(-20, 600, 80))
    leaf = frond(s)

    def clump(x: float, y: float, size: float) -> str:
        return "".join(
            move(leaf, x, y, size, turn * side, side < 0) for turn in (-22, 8, 38) for side in (1, -1)
        )

    return {
        "far": s.plane(0.66, line(ribs + hoops, 4), line(lights, 2))
        + s.plane(0.76, clump(130, 790, 1.1), clump(470, 790, 1.2))
        + s.mist(600, 800),
        "mid": s.plane(
            0.48,
            clump(0, 380, 0.9),
            clump(620, 520, 0.7),
            line("M0 380Q20 600 4 800M620 520Q590 660 600 800", 22),
        ),
        "near": s.plane(
            0, fill("M0 0H300C120 70 20 130 0 260zM600 0H300C480 70 580 130 600 260z"), clump(-10, 830, 0.7)
        )
        + _boards(s),
    }


def gear(x: float, y: float, r: float) -> str:
    teeth = f'<g stroke-linecap="butt">{line(spokes(x, y, r * 0.9, r * 1.14, 18), r / 6)}</g>'
    return (
        teeth + line(oval(x, y, r * 0.88) + spokes(x, y, 0, r * 0.9, 6, 15), r / 6) + fill(oval(x, y, r / 4))
    )


@backdrop(640)
def clock_tower(s: Stage) -> Layers:
    """Behind a glass dial about 300, 400, with a floor at 800."""
    dial = oval(300, 400, 275)
    strokes = {
        "I": ("M{} -24v48", 10),
        "V": ("M{} -24l9 48l9-48", 27),
        "X": ("M{} -24l18 48m0-48l-18 48", 27),
    }
    numerals = ""
    for hour, numeral in enumerate(
        ["XII", "I", "II", "III", "IIII", "V", "VI", "VII", "VIII", "IX", "X", "XI"]
    ):
        d, x = "", 5 - sum(strokes[c][1] for c in numeral) // 2
        for c in numeral:
            d += strokes[c][0].format(x)
            x += strokes[c][1]
        numerals += move(line(d, 5), *polar(300, 400, 228, hour * 30 - 90), 1, hour * 30)
    p = s.palette
    wall = cut(
        box(0, 0, 600, 800) + dial, s.fade((0, p.tint(0.06), 1), (0.6, p.tint(0.3), 1), (1, p.tint(0.7), 1))
    )
    return {
        "far": s.plane(0.84, tower(s, 390, 620, 220), skyline(s, 610, 0.5)),
        "mid": wall
        + s.plane(0.5, numerals, line(oval(300, 400, 190) + oval(300, 400, 266), 5))
        + s.plane(0.2, line(dial, 10)),
        "near": s.plane(0, gear(30, 60, 90), gear(170, 20, 56), gear(590, 740, 76)) + _boards(s),
    }


@backdrop(680, open_air=False)
def museum(s: Stage) -> Layers:
    """A gallery under a glass vault, with a polished floor from 740 down."""
    p = s.palette
    flutes = line("M18 250V760M32 250V760M46 250V760", 2, p.tint(0.3))
    column = (
        fill("M0 210H74V226L62 240H58V770H66V784H74V810H0z")
        + fill("M0 0H300V40C170 40 70 110 64 212H0z")
        + flutes
    )
    glazing = (
        "".join(f"M{x} 250Q{x} 120 {(x + 600) // 3} 40" for x in range(60, 541, 60))
        + "M0 250H600M0 264H600M90 160H510"
    )
    canvases = ""
    for x in (96, 414):
        sitter = oval(x + 45, 366, 13, 16) + f"M{x + 14} 430q4-46 31-46t31 46z"
        canvases += fill(box(x, 320, 90, 112), p.horizon, 0.3) + fill(sitter) + line(box(x, 320, 90, 112), 7)
    floor = fill(box(0, 740, 600, 160), s.fade((0, p.tint(0.86), 1), (1, p.tint(0.3), 1)))
    return {
        "far": s.plane(0.68, line(glazing, 3), canvases)
        + s.plane(
            0.8, line("M0 670H600M0 736H600" + "".join(box(x, 686, 70, 34) for x in range(85, 520, 90)), 3)
        ),
        "mid": floor
        + line(
            "".join(f"M{x} 740l{x - 300} 160" for x in range(60, 560, 60)) + "M0 775H600M0 830H600",
            1.5,
            p.light,
            0.25,
        ),
        "front": s.plane(0.05, both_sides(column, 300)),
    }


@backdrop(660, open_air=False)
def workshop(s: Stage) -> Layers:
    """Pipes, gears and shelves of flasks, with a floor at 800."""
    flask = "M-4-44H4V-28A15 15 0 1 1-4-28z"
    jars = ""
    for y in (250, 360):
        jars += line(f"M0 {y}H130M20 {y + 36}L60 {y}", 7)
        for x, colour in zip(
            (36, 74, 110), ("#7be08a", "#ff9ec4", GOLD)[:: 1 if y == 250 else -1], strict=True
        ):
            jars += move(
                fill(flask) + fill("M-11-14H11A11 11 0 0 1-11-14z", colour), x, y - 3, s.between(8, 12) / 10
            )
    pipes = line("M0 70H500Q560 70 560 130V800M180 70V0M560 420H600", 16) + line(
        "M120 56v28M380 56v28M546 240h28M546 600h28", 9
    )
    gauge = fill(oval(560, 330, 30)) + fill(oval(560, 330, 22), s.palette.light) + line("M560 330l12-13", 3)
    return {
        "far": s.plane(0.76, gear(460, 220, 110), gear(310, 130, 60), gear(110, 640, 100), ground(770))
        + s.mist(560, 790, 0.6),
        "near": s.plane(0.14, jars, pipes, gauge) + _boards(s),
    }


@backdrop(700, open_air=False)
def circus(s: Stage) -> Layers:
    """A ring of sawdust at 800, under the big top."""
    p = s.palette
    canvas = "".join(f"M300-120L{x} 250q35 40 70 0z" for x in range(-155, 700, 140))
    between = "".join(f"M300-120L{x} 250q35 40 70 0z" for x in range(-85, 700, 140))
    spectator = s.reuse(fill(oval(0, -26, 9, 11) + arch(0, 30, 32, 46)))
    row = s.reuse("".join(move(spectator, x, s.between(-5, 5)) for x in range(0, 640, 31)))
    ring = fill(oval(300, 810, 340, 74), s.fade((0, p.horizon, 1), (1, p.tint(0.62), 1)))
    return {
        "far": move(fill(canvas, mix(RED, p.shade, 0.4)) + fill(between, p.tint(0.8)), 0, -110)
        + s.plane(0.76, move(row, -14, 650), ground(670))
        + s.plane(0.64, move(row, 0, 700), ground(720))
        + fill("M20 0H70L480 800H150zM580 0H530L120 800H450z", p.light, 0.14),
        "mid": ring,
        "front": line("M-30 835Q300 925 630 835", 44, mix(RED, p.ink, 0.5))
        + line("M-30 815Q300 905 630 815", 4, GOLD)
        + s.plane(0, fill("M0 862Q300 940 600 862V900H0z")),
    }


@backdrop(680)
def station(s: Stage) -> Layers:
    """A platform at 800, under a roof of iron and glass."""
    gable = "M0 290L300 90L600 290M0 330L300 130L600 330M0 330H600"
    glazing = "".join(f"M{x} 330V{130 + abs(x - 300) * 2 // 3}" for x in range(30, 600, 30))
    lattice = "M0 290" + "l30 20v-40" * 10
    pillar = (
        line("M40 800V330", 14)
        + line("M40 430Q44 340 140 332" + oval(68, 358, 18), 4)
        + fill(box(26, 740, 28, 60))
    )
    return {
        "far": s.plane(0.8, skyline(s, 690, 0.6), line("M500 740V520M500 540h44M500 570l36 18", 6))
        + s.mist(600, 760, 0.8),
        "mid": s.plane(0.56, line(glazing, 2), line(gable, 5), ground(776)),
        "near": s.plane(0.08, fill("M0 0H600V290L300 90L0 290z"), both_sides(line(lattice, 3) + pillar, 300))
        + _boards(s),
    }
