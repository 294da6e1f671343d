"""Small things, most of which recur from card to card."""

from ..palettes import GOLD, PALE, RED, WHITE
from ..pen import box, fill, line, oval, spokes, star
from ..stage import Stage
from .registry import prop


@prop(44, 100)
def key(s: Stage) -> str:
    bow = oval(0, -89, 9) + oval(-11, -75, 9) + oval(11, -75, 9)
    return line(bow, 5) + line("M0-68V-2M-6-58H6", 6.5) + fill("M0-26H20V-19H13V-13H20V-5H0z")


@prop(70, 100)
def ring(s: Stage) -> str:
    stone = "M-21-85L-12-99H12L21-85L0-64z"
    facets = line(stone + "M-21-85H21M-8-85L0-66L8-85L0-99z", 1.6, "#1f6fb0")
    gem = fill(stone, "#8fe3ff") + fill("M-8-85L0-66L8-85L0-99z", WHITE) + facets
    return line(oval(0, -35, 30), 9) + gem + fill(star(24, -98, 12), WHITE)


@prop(100, 66)
def letter(s: Stage) -> str:
    return (
        fill(box(-50, -66, 100, 66), PALE)
        + line(box(-50, -66, 100, 66) + "M-50-66L0-26L50-66M-50 0L-14-37M50 0L14-37", 2.4, s.palette.shade)
        + fill(oval(0, -28, 10), RED)
    )


@prop(84, 100)
def clock(s: Stage) -> str:
    """A minute or two before midnight."""
    ink = s.palette.ink
    return (
        line(oval(0, -92, 7), 3)
        + fill(oval(0, -42, 42))
        + fill(oval(0, -42, 35), PALE)
        + line(spokes(0, -42, 27, 32, 12), 2.2, ink)
        + line("M0-62V-42L-12-66", 3, ink)
        + fill(oval(0, -42, 3.4), ink)
    )


@prop(76, 100)
def balloon(s: Stage) -> str:
    return fill("M0-6C-50-34-48-100 0-100C48-100 50-34 0-6L5 0H-5z") + line(
        "M-24-66Q-22-84-8-88", 4, WHITE, 0.6
    )


@prop(100, 100)
def umbrella(s: Stage) -> str:
    canopy = "M-50-58C-44-104 44-104 50-58Q38-66 25-58Q12-66 0-58Q-12-66-25-58Q-38-66-50-58z"
    ink = s.palette.ink
    return (
        line("M0-100V-4q-3 8-8 0", 2, ink)
        + fill(canopy)
        + line("M-25-58Q-20-84 0-92Q20-84 25-58M0-92V-58", 0.8, ink, 0.5)
    )


@prop(50, 100)
def lantern(s: Stage) -> str:
    return (
        s.glow(0, -36, 130, strength=0.85)
        + fill("M-15-8L-21-60H21L15-8z", PALE)
        + fill("M0-14C-14-22-4-34 0-46C4-34 14-22 0-14z", "#ff8c42")
        + line("M-15-8L-21-60M21-60L15-8" + oval(0, -88, 10), 4)
        + fill("M-27-58L0-80L27-58zM-20 0v-10h40v10z")
    )


@prop(50, 100)
def candle(s: Stage) -> str:
    return (
        s.glow(0, -84, 90)
        + fill(box(-6, -68, 12, 60), PALE)
        + fill("M0-70C-12-76-4-88 0-100C4-88 12-76 0-70z", GOLD)
        + fill("M-24-10H24Q16 0 8 0H-8Q-16 0-24-10z")
    )


@prop(50, 100)
def rose(s: Stage) -> str:
    bloom = fill("M0-58C-20-60-22-80-19-94L-9-90L-6-100L3-95L11-100L13-91L20-93C22-78 18-60 0-58z", RED)
    petals = line("M-17-90Q4-84 6-61M18-90Q6-86 1-78M-7-91Q2-86 10-92", 1.2, s.palette.ink, 0.55)
    return (
        line("M0 0Q5-30 0-60", 3)
        + fill(
            "M2-22C8-40 20-40 26-40C22-26 12-22 2-22zM2-34C-4-48-16-50-24-48C-18-36-8-32 2-34zM-12-60"
            "L0-53L12-60z"
        )
        + bloom
        + petals
    )


@prop(100, 70)
def crown(s: Stage) -> str:
    tips = oval(-45, -54, 5) + oval(0, -66, 5) + oval(45, -54, 5)
    return (
        fill("M-36 0L-45-52L-20-28L0-64L20-28L45-52L36 0z")
        + fill(tips)
        + fill(oval(0, -13, 6) + oval(-22, -11, 4) + oval(22, -11, 4), RED)
    )


@prop(100, 80)
def top_hat(s: Stage) -> str:
    return (
        fill("M-50-12Q0 0 50-12Q48 0 30 0H-30Q-48 0-50-12z")
        + fill("M-28-4L-33-76Q0-84 33-76L28-4z")
        + fill("M-28.5-12L-29.5-25H29.5L28.5-12z", RED)
    )


@prop(70, 100)
def note(s: Stage) -> str:
    return fill(oval(-20, -12, 15, 12) + oval(22, -24, 15, 12)) + fill(
        "M-11-12V-86L37-100V-24H31V-80L-5-70V-12z"
    )


@prop(100, 100)
def sparkle(s: Stage) -> str:
    return fill(star(0, -50, 50, 5, 0.45))


@prop(100, 100)
def crescent(s: Stage) -> str:
    face = line("M-36-58q5 5 11 1M-27-29q7 5 12-1", 1.5, s.palette.shade)
    return fill("M14-98A50 50 0 1 0 48-32C26-16-6-20-16-38L-9-44L-19-54C-20-74-8-92 14-98z") + face


@prop(100, 60)
def flying_book(s: Stage) -> str:
    pages = "M0-4C-10-26-30-22-46-40L-38-56C-20-46-6-42 0-18C6-42 20-46 38-56L46-40C30-22 10-26 0-4z"
    return (
        fill(pages, PALE)
        + line("M0-6C-6-32-24-32-41-49M0-6C6-32 24-32 41-49", 1, s.palette.shade)
        + line("M-50-37C-32-18-12-24 0-2C12-24 32-18 50-37", 5)
    )


@prop(100, 80)
def chest(s: Stage) -> str:
    rays = fill(
        "M-40-42L-80-130H-44L-14-42L-16-150H16L14-42L44-130H80L40-42z", s.fade((0, GOLD, 0), (1, GOLD, 0.7))
    )
    coins = "".join(oval(x, -44 - (40 - abs(x)) // 3, 8, 6) for x in range(-35, 36, 10))
    return (
        rays
        + fill("M-44-42L-50-70Q0-92 50-70L44-42z")
        + s.glow(0, -50, 70)
        + fill(coins + box(-38, -50, 76, 10), GOLD)
        + fill(box(-46, -42, 92, 42))
        + line("M-30-40V-2M30-40V-2" + box(-6, -34, 12, 14), 2.4, GOLD)
    )


@prop(90, 100)
def crystal_ball(s: Stage) -> str:
    return (
        s.glow(0, -58, 100, "#8fe3ff")
        + fill(oval(0, -57, 43), s.fade((0, WHITE, 1), (1, "#8fe3ff", 1), radial=True))
        + fill("M-32 0L-20-12L-26-22Q0-10 26-22L20-12L32 0z")
        + line("M-33-66Q-28-86-10-91", 3, WHITE)
    )


@prop(16, 100)
def baguette(s: Stage) -> str:
    return (
        line("M0-7V-93", 15.4, s.palette.ink)
        + line("M0-7V-93", 14, "#b9692a")
        + line("".join(f"M-4 {y}l7-8" for y in range(-16, -90, -16)), 2.6, PALE)
    )


@prop(30, 100)
def sword(s: Stage) -> str:
    return (
        fill("M-4-22V-90L0-100L4-90V-22z")
        + line("M0-24V-88", 0.6, s.palette.sky)
        + line("M-14-25Q0-18 14-25M0-20V-3", 3.6, GOLD)
        + fill(oval(0, -2, 3.4), RED)
    )


@prop(70, 100)
def playing_card(s: Stage) -> str:
    return (
        fill(box(-35, -100, 70, 100), WHITE)
        + line(box(-35, -100, 70, 100), 2, s.palette.ink)
        + fill("M0-28C-40-54-18-82 0-62C18-82 40-54 0-28z", RED)
    )


@prop(200, 90)
def cheese(s: Stage) -> str:
    holes = (
        oval(-66, -26, 9, 7)
        + oval(-26, -34, 12, 10)
        + oval(10, -17, 8, 7)
        + oval(44, -36, 14, 12)
        + oval(80, -19, 9, 8)
        + oval(-70, -54, 7, 2)
        + oval(76, -66, 9, 3)
    )
    return (
        fill("M-100-50L30-90Q84-84 100-58V0H-100z")
        + fill("M-100-50L30-90Q84-84 100-58z", PALE, 0.6)
        + fill(holes, "#c9822b")
    )


@prop(100, 100)
def teacup(s: Stage) -> str:
    return (
        fill("M-36-58H36C36-24 24-14 14-8H-14C-24-14-36-24-36-58z")
        + line("M32-48C58-54 54-20 24-24M-42-5H42", 8)
        + line("M-31-46H31", 5, PALE)
        + line("M-14-68q-9-8 0-16t0-14M12-68q-9-8 0-16t0-14", 4, s.palette.shade)
    )


@prop(50, 100)
def wine_glass(s: Stage) -> str:
    bowl = "M-19-100H19C30-66 20-46 0-44C-20-46-30-66-19-100z"
    return (
        fill(bowl, PALE)
        + fill("M-23-78H23C24-58 16-46 0-44C-16-46-24-58-23-78z", "#96102f")
        + line(bowl + "M0-44V-2M-16-2H16", 4.4)
    )


@prop(74, 100)
def padlock(s: Stage) -> str:
    return (
        line("M-22-56V-74a22 22 0 0 1 44 0V-56", 9)
        + fill("M-37-60H37V-20Q37 0 0 0Q-37 0-37-20z")
        + fill(oval(0, -38, 9) + "M-3-36H3L8-12H-8z", s.palette.ink)
    )


@prop(100, 30)
def bone(s: Stage) -> str:
    return line("M-40-15H40", 12) + fill("".join(oval(x, y, 9) for x in (-41, 41) for y in (-21, -9)))
