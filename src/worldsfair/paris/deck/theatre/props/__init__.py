"""The creatures and objects that are drawn here because no icon would do."""

from . import creatures, furniture, marvels, monsters, trinkets, vehicles
from .registry import PROPS

__all__ = ["PROPS", "creatures", "furniture", "marvels", "monsters", "trinkets", "vehicles"]
