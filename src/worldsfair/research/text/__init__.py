"""Tables as plain text, for the terminal and for the environments' `render`."""

from worldsfair.core.game import View
from worldsfair.research.text import bruxelles, paris

DRAWINGS = {"bruxelles": bruxelles.draw, "paris": paris.draw}


def draw(view: View) -> str:
    return DRAWINGS[view["game"]](view, [f"P{seat}" for seat in range(len(view["players"]))])
