"""The places. Each is a function that returns its scenery by plane, and says where its floor is."""

from . import city, country, dreams, interiors, underground, waterside
from .registry import BACKDROPS

__all__ = ["BACKDROPS", "city", "country", "dreams", "interiors", "underground", "waterside"]
