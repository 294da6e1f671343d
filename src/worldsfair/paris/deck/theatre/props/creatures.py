"""Animals, real and otherwise."""

from ..palettes import GOLD, PALE
from ..pen import fill, line, oval
from ..stage import Stage
from .registry import prop


@prop(200, 90)
def whale(s: Stage) -> str:
    body = (
        "M100-44C99-62 70-70 36-66C0-62-26-42-50-44C-62-45-68-52-70-62C-62-68-56-78-58-90C-66-82-74-80-77-72"
        "C-84-77-92-74-102-77C-98-66-88-61-79-60C-78-36-56-20-20-13C20-6 92-8 100-44z"
    )
    fins = "M34-18C28-2 10 6-8 6C2-2 8-10 10-20z"
    pleats = "M92-31C76-18 56-15 38-16M86-33C72-23 56-20 40-21M76-32C66-27 54-25 42-26"
    light = s.palette.horizon
    return (
        fill(body)
        + fill(fins)
        + line("M99-42C84-36 64-34 50-37", 1.2, light)
        + line(pleats, 0.7, light, 0.6)
        + fill(oval(47, -43, 2.2), GOLD)
        + line("M66-69Q66-84 56-88M67-69Q69-88 78-88M66.5-69V-92", 1.2, PALE)
    )
