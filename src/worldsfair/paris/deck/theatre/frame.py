"""The gilt border that every card shares, and the SVG document around it."""

from .pen import HEIGHT, WIDTH, both_sides, fill, line, move, oval, paint, star
from .stage import Stage

GILT = "#e3c281"


def framed(stage: Stage, picture: str) -> str:
    curl = stage.reuse(
        line("M16 74C16 50 38 58 38 44C38 36 28 36 29 43M74 16C50 16 58 38 44 38C36 38 36 28 43 29", 1.6)
        + fill(oval(22, 22, 3))
    )
    top = both_sides(curl, WIDTH / 2)
    border = paint(
        GILT,
        line("M74 16H526M584 74V826M526 884H74M16 826V74", 1.6),
        top,
        move(top, WIDTH, HEIGHT, turn=180),
        fill(star(300, 884, 9, waist=0.35)),
        opacity=0.8,
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" '
        f'width="{WIDTH}" height="{HEIGHT}" stroke-linecap="round" stroke-linejoin="round">'
        f"{stage.definitions()}{picture}{border}</svg>\n"
    )
