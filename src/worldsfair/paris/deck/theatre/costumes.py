"""The wardrobe of 1889. Heads are drawn about their centre, facing right."""

from dataclasses import dataclass

from .palettes import GOLD, PALE, RED
from .pen import box, cut, fill, line, move, oval

_FACE = fill(
    "M-5-2C-5-8 4-8 4.6-3L4.7-1.4L6.5 1.5L4.9 2.1L5.2 3.2L4.6 3.7C5.2 6 3 6.2 1.6 5.6"
    "L1.6 10H-2.8L-2.5 4.5C-4.5 3-5 1-5-2z"
)
_MOUSTACHE = fill("M3.5 2Q7 2.6 8.6 1Q8.2 4.4 3.5 3.6z")
_VELVET = "#140a1c"
_TOQUE = "M-5-4L-5.5-11C-11-15-5-21-2-18C0-22 5-20 5-17C10-18 9-11 5-11V-4z"
_BUN = fill(oval(-5.6, -2, 3.2) + oval(-1, -3.4, 5.4, 4))
_TOP_HAT = fill("M-8.5-4.4Q0-2.4 8.5-5.6Q7-6.4 4.6-6L5-16Q-.5-17.4-6-15.4L-4.8-5.4z")
_BAND = line("M-4.6-6.8Q0-6.4 4.3-7.4", 1.1, RED)
_WOLF = fill(
    "M-6 10C-9 6-7 4-9 2L-7 0L-8-3L-6-4L-6-14L-1.5-7L1-14L3.5-6C6-4 9-3 15-2.5L14.5 .5L6 2.2L13 3.2"
    "L12 5L4 6L3 10z"
) + fill("M2-3.6L6-2.2L2.8-1.4z", GOLD)

HEADS = {
    "bare": _FACE + fill("M-5.6 1C-8-6-2-9.5 3-7.6L7-7L4.6-3z"),
    "bald": _FACE + _MOUSTACHE,
    "top hat": _FACE + _MOUSTACHE + _TOP_HAT + _BAND,
    "bowler": _FACE + _MOUSTACHE + fill("M-8-3.6Q0-2 8-4.6L5.2-5.2C5-13-6-13-5.4-4.4z"),
    "boater": _FACE + fill(box(-9, -5.4, 18, 1.3) + box(-5, -9, 10, 4)) + line("M-4.6-6h9.2", 1, RED),
    "kepi": _FACE
    + _MOUSTACHE
    + fill("M-5.4-3L-4.4-11L4.4-12L4.8-5L9.4-3.4z")
    + line("M-4.6-5.8L4.2-6.4", 0.9, GOLD),
    "cap": _FACE + fill("M-6-2C-9-8 0-10.5 6-6.6L5.6-5L9.6-3.4z"),
    "beret": _FACE + fill("M-5-2C-13-5-3-11 7-7.5Q8-5 4-4zM-2-8l.4-3h1v3zM1 5L6 9L5 3z"),
    "wild": _FACE
    + fill("M-4 4L-10 3L-7 0L-13-3L-7-4L-11-10L-4-7L-4-13L0-8L4-12L4-7L8-7L4-3z")
    + fill(oval(3.6, -1.4, 1.5), GOLD),
    "nightcap": _FACE + fill("M5-3C4-13-8-14-14 0L-12 0Q-9-5-5.5-1z" + oval(-13.4, 1.6, 2)),
    "toque": _FACE + _MOUSTACHE + fill(_TOQUE, PALE) + line(_TOQUE + "M-5-7H5M-2-10v-4M2-10v-4", 0.8),
    "feather": _FACE
    + _BUN
    + fill("M-11-3Q-2-9 11-8Q8-5.4 3-5zM-5-5C-6-12 2-13 4-7z")
    + fill("M0-9C-1-19-12-20-17-10C-12-14-9-14-7-12C-10-12-12-10-13-7C-9-11-5-11 0-9z"),
    "bun": _FACE + _BUN + fill(oval(-3.4, -8, 2.8)),
    "braids": _FACE
    + fill(oval(-1, -2.6, 5.6, 5) + "M-4-3C-10-2-9 5-15 7C-9 9-5 5-3 1z")
    + fill("M-5-5L-10-9L-10.5-3zM-5-5L-5-11L-.5-8.5z", RED),
    "loose": _FACE
    + fill("M4-5C0-11-8-8-8-1C-8 6-14 6-19 13C-15 12-14 12-12 12C-13 15-15 17-17 19C-6 17-2 10-1 3z"),
    "hood": _FACE + fill("M6-5C2-11-6-10-12-5C-8-3-8 4-6 11H3C0 5 1-2 6-5z"),
    "cowl": fill("M8-3C5-11-5-11-12-7C-8-3-9 4-7 11H5C7 7 5 2 8-3z") + fill(oval(4, -1, 1.3, 0.8), GOLD),
    "scarf": _FACE
    + fill("M5-4C3-10-7-9-6.5 0L-12 3L-8 4L-10 9L-3 3Q-1-3 5-4z", RED)
    + line(oval(0, 4.4, 1.7), 0.6, GOLD),
    "mask": _FACE
    + _BUN
    + line("M0-2L-5-3", 0.8, _VELVET)
    + fill("M-2-4.6Q2-3.4 5.2-4L6 .2Q4-.6 2.8 1Q-1.4 1-2-4.6z", _VELVET)
    + fill(oval(2.4, -1.6, 1.4, 0.8), PALE),
    "bandit": _FACE
    + fill("M-6-2C-9-8 0-10.5 6-6.6L5.6-5L9.6-3.4zM-4-1L-12-3L-10 0L-12 3z")
    + fill(oval(2.8, -1.2, 1.4, 0.8), PALE),
    "wolf": _WOLF,
    "skull": cut(
        "M-5-2C-5-9 6-9 6-2L6.4 3L5.4 6.4H0L-1 3.4Q-5 3-5-2z"
        + oval(2.6, -1.4, 1.9)
        + "M5 1l.8 1.6h-1.6zM1 4h4.6v.6h-4.6z"
    )
    + line("M-1 3V10", 1.6)
    + _TOP_HAT
    + _BAND,
    "helmet": fill(oval(0, -1, 9) + box(-7, 5, 14, 5) + box(-2, -12, 4, 3))
    + fill(oval(3, -1, 4.4, 5), GOLD)
    + line("M3-6V4M-1.4-1H7.4", 0.7),
    "invisible": move(_TOP_HAT + _BAND, 0, -3),
}


@dataclass(frozen=True)
class Costume:
    head: str
    cut: str  # jacket, tails, coat, bustle, frock, tutu, robe, bones or legless
    slender: bool = False
    girth: float = 1
    head_size: float = 1.05
    cape: bool = False
    neckerchief: bool = False


COSTUMES = {
    "gentleman": Costume("top hat", "tails"),
    "magician": Costume("top hat", "tails", cape=True),
    "detective": Costume("bowler", "coat", girth=1.1),
    "gendarme": Costume("kepi", "jacket", girth=1.15, cape=True),
    "worker": Costume("cap", "jacket", neckerchief=True),
    "inventor": Costume("wild", "coat"),
    "strongman": Costume("bald", "jacket", girth=1.6, head_size=1.2),
    "diver": Costume("helmet", "jacket", girth=1.45),
    "boy": Costume("cap", "jacket", girth=1.15, head_size=1.55, neckerchief=True),
    "monk": Costume("cowl", "robe", girth=1.2, head_size=1.2),
    "skeleton": Costume("skull", "bones", girth=0.42, head_size=1.25),
    "lady": Costume("feather", "bustle", slender=True),
    "dancer": Costume("bun", "tutu", slender=True),
    "siren": Costume("loose", "legless", slender=True),
    "girl": Costume("braids", "frock", slender=True, girth=1.15, head_size=1.55),
    "cloaked girl": Costume("hood", "frock", slender=True, girth=1.15, head_size=1.55, cape=True),
}
