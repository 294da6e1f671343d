"""The creatures and objects that are drawn here because no icon would do."""

from . import creatures, furniture, marvels, menagerie, monsters, tools, trinkets, vehicles
from .registry import PROPS

__all__ = [
    "PROPS",
    "creatures",
    "furniture",
    "marvels",
    "menagerie",
    "monsters",
    "tools",
    "trinkets",
    "vehicles",
]
