"""The streets and roofs of Paris."""

from ..landmarks import chimney, dome, skyline, tower
from ..pen import fill, line
from ..stage import Layers, Stage
from .registry import backdrop


@backdrop()
def rooftops(s: Stage) -> Layers:
    """A ridge at 790."""
    seams = "".join(f"M{x} 800l{(x - 300) // 9} 100" for x in range(20, 600, 46))
    return {
        "far": s.plane(0.76, tower(s, 120, 660, 330), dome(480, 640, 110), skyline(s, 650, 0.55))
        + s.mist(620, 720),
        "mid": s.plane(0.56, skyline(s, 725, 0.9, 0.14)) + s.mist(720, 810, 0.35),
        "near": s.plane(0, fill("M0 790H600V900H0z"), chimney(545, 790, 130))
        + line(seams, 2, s.palette.tint(0.22)),
    }
