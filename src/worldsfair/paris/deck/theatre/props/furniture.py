"""What stands in a room, or ought to."""

from .. import landmarks
from ..palettes import GOLD, PALE, RED, WHITE
from ..pen import arch, both_sides, box, fill, line, move, oval, star
from ..stage import Stage
from .registry import prop


@prop(90, 100)
def table(s: Stage) -> str:
    return (
        line("M-43-97H43", 6)
        + line("M0-96V-26", 6)
        + both_sides(line("M0-34C4-8 20-22 26-2q6 2 6-4M0-74Q6-92 22-94", 3.4))
        + fill(oval(0, -58, 6, 9))
    )


@prop(50, 100)
def chair(s: Stage) -> str:
    return line(
        "M-22 0Q-14-24-17-46C-17-70-28-84-24-98q-6-4-8 2M22 0Q15-24 18-46M-15-20Q0-40 16-20", 3.2
    ) + line("M-17-46H21", 6)


@prop(200, 130)
def bed(s: Stage) -> str:
    """With a child sitting up in it."""
    bars = "M-94-2V-112M94-2V-84M-94-31H94M-99-1h10M89-1h10"
    frame = line(bars, 6) + line(bars, 3.6, "#d9a04a") + fill(oval(-94, -116, 6) + oval(94, -88, 6), GOLD)
    child = (
        fill(oval(-46, -104, 12) + "M-35-106l4 5l-5 2z")
        + fill("M-62-60Q-62-90-48-94Q-34-88-32-60z")
        + line("M-46-84L-28-76L-14-88", 6)
        + fill("M-35-110C-42-130-66-126-76-102Q-66-112-58-102z" + oval(-77, -99, 4), RED)
    )
    quilt = "M-60-62C-30-72-10-68 8-80C26-88 44-64 90-64V-40" + "q-9 8-18.75 0" * 8 + "z"
    return (
        frame
        + fill(oval(-72, -68, 19, 13), PALE)
        + fill(box(-91, -58, 182, 24), "#c9d3ea")
        + child
        + fill(quilt, RED)
        + fill("".join(star(x, -51 - x % 3 * 4, 5) for x in range(-42, 84, 20)), PALE)
    )


@prop(140, 110)
def chandelier(s: Stage) -> str:
    half = ""
    for x, y in ((66, -46), (44, -52), (22, -56), (32, -84)):
        half += line(f"M0 {y + 22}C{x // 2} {y + 44} {x} {y + 30} {x} {y}m-5 0h10", 2.4) + line(
            f"M{x} {y - 2}v-9", 3, PALE
        )
        half += fill(f"M{x} {y - 13}q-5-4 0-11q5 7 0 11z", GOLD) + fill(
            f"M{x - 4} {y + 26}l3 7l-3 7l-3-7z", WHITE
        )
    return (
        s.glow(0, -60, 110)
        + both_sides(half)
        + line("M0-110V-8", 4)
        + fill(oval(0, -20, 8, 11) + oval(0, -66, 6, 9))
    )


@prop(110, 200)
def mirror(s: Stage) -> str:
    glass = s.fade((0, WHITE, 1), (1, s.palette.horizon, 1))
    stand = both_sides(line("M50-106Q60-40 30-14Q40-2 52-2M0-14H30", 4))
    curls = both_sides(line("M0-192C8-208 24-202 20-192", 3, GOLD))
    return (
        stand
        + fill(oval(0, -106, 46, 86), glass)
        + line(oval(0, -106, 47, 87), 7)
        + line(oval(0, -106, 47, 87), 2.4, GOLD)
        + curls
    )


@prop(200, 170)
def piano(s: Stage) -> str:
    """A grand, with its keyboard on the left."""
    case = "M-100-70H-82V-92H96Q102-76 96-60H-100z"
    legs = "M-78-60h14l-4 60h-6zM70-60h14l-4 60h-6z"
    return (
        fill(case)
        + fill(legs)
        + fill("M-60-94L70-172C104-160 100-130 84-124L-30-94z")
        + line("M64-92L54-128M-76-92l8-24M-40-60V-14h-10", 3)
        + fill(box(-100, -76, 19, 6), WHITE)
        + line("M-74-68H90", 1.2, GOLD)
    )


@prop(70, 100)
def cage(s: Stage) -> str:
    bars = "".join(f"M{x} -4V-56Q{x} -84 0-88" for x in (-28, -17, -6, 6, 17, 28))
    return (
        line(bars + "M-28-56H28" + oval(0, -94, 6), 1.8)
        + line("M-31-3H31", 6)
        + line("M28-48L52-58V-20L28-10M36-51V-14M44-54V-17", 1.8)
    )


@prop(110, 200)
def easel(s: Stage) -> str:
    return (
        line("M-40 0L-4-198H4L40 0M0-70V0M-56-72H56", 4)
        + fill(box(-52, -180, 104, 106), PALE)
        + line(box(-52, -180, 104, 106), 2)
    )


@prop(76, 100)
def portrait(s: Stage) -> str:
    """A lady with a famous smile."""
    skin, dark = "#f2c88a", "#33200f"
    view = fill(box(-34, -96, 68, 92), s.fade((0, "#b9d6a0", 1), (1, "#6b6a34", 1)))
    sitter = fill("M-28-4C-28-30-20-42-15-48C-20-96 20-96 15-48C22-42 28-30 28-4z", dark) + fill(
        oval(0, -66, 9, 12) + "M-4-56H4L12-44Q0-36-12-44z" + oval(0, -14, 12, 4), skin
    )
    return (
        view
        + sitter
        + line("M-6-69h3M3-69h3M-3-61q3 2.4 6.5-.5", 1.1, dark)
        + line(box(-35, -97, 70, 94), 7, GOLD)
        + line(box(-35, -97, 70, 94), 1, dark)
    )


@prop(100, 100)
def pedestal(s: Stage) -> str:
    return fill("M-50 0V-12H-42V-20H-34V-82H-42V-90H-48V-100H48V-90H42V-82H34V-20H42V-12H50V0z") + line(
        box(-22, -72, 44, 42) + oval(0, -51, 11), 1.4, s.palette.sky
    )


@prop(30, 200)
def ladder(s: Stage) -> str:
    return line(
        "M-11 0L-6-200M11 0L6-200"
        + "".join(f"M{-11 + y / 40:.1f} {-y}h{22 - y / 20:.1f}" for y in range(8, 200, 11)),
        1.6,
    )


@prop(70, 100)
def brazier(s: Stage) -> str:
    flames = (
        "M-22-44C-34-62-18-68-18-84C-10-78-8-74-6-70C-8-84 2-90 2-104C18-88 12-78 14-70"
        "Q20-74 22-82C32-66 30-54 22-44z"
    )
    return (
        s.glow(0, -64, 110, "#ff8c42")
        + fill(flames, "#ff8c42")
        + move(fill(flames, GOLD), 0, -18, 0.6)
        + fill("M-32-46H32Q26-22 0-22Q-26-22-32-46z")
        + line("M-12-26L-24 0M12-26L24 0", 4)
    )


@prop(150, 200)
def door(s: Stage) -> str:
    """Ajar on another sky."""
    night = s.fade((0, "#08143a", 1), (0.6, "#1f56a3", 1), (1, "#8fd3f0", 1))
    sparks = "".join(star(s.between(-54, 10), s.between(-160, -50), s.between(2, 4)) for _ in range(14))
    moon = move(fill("M20-98A100 100 0 1 0 92 40A82 82 0 0 1 20-98z", PALE), -20, -150, 0.17)
    leaf = (
        fill("M22 0V-156Q40-190 72-186V12z")
        + line("M32-96V-150Q44-172 62-172V-96zM32-80H62V-6L32-12z", 1.4, s.palette.sky)
        + fill(oval(66, -87, 3.4), GOLD)
    )
    return (
        fill(arch(-22, 0, 88, 194), night) + fill(sparks, PALE) + moon + line(arch(-22, 0, 92, 196), 8) + leaf
    )


@prop(30, 104)
def street_lamp(s: Stage) -> str:
    return landmarks.street_lamp(s, 0, 0, 104)
