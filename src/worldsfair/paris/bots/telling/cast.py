"""The bots' characters, and which of them speaks from which seat."""

from collections.abc import Mapping
from typing import Any

from worldsfair.paris import languages
from worldsfair.paris.bots.language import language_of
from worldsfair.paris.bots.reading.words import plain
from worldsfair.paris.shapes import ParisView

CAST = {
    "Odile": "a concierge who knows everybody's business and is not one to gossip",
    "Gaspard": "a retired colonel who has never run from anything and can explain each occasion",
    "Léonie": "an engineer who measures every marvel and is shut out of the Academy",
    "Anatole": "a penniless poet in love with Marguerite, who has not been told",
    "Berthe": "a cook who sees everything as dinner and everyone as underfed",
    "Firmin": "a municipal inspector who meets every wonder with the proper form",
    "Zélie": "a girl of seven and three quarters who fears nothing and should be in bed",
}


def character_of(view: ParisView) -> str:
    """A character's namesake plays it. The other seats share out the rest, so that no two speak alike."""
    seat, names = view["seat"], view.get("names") or []
    assert seat is not None
    namesakes = {names.index(name): name for name in CAST if name in names}
    spare = [name for name in CAST if name not in names]
    return namesakes.get(seat) or spare[sum(other not in namesakes for other in range(seat))]


def introduction(view: ParisView) -> str:
    """In English, for a language model."""
    name = character_of(view)
    return f"{name}, {CAST[name]}"


def script(name: str, code: str) -> Mapping[str, Any]:
    return languages.read(code, f"characters/{plain(name)}")


def script_of(view: ParisView) -> Mapping[str, Any]:
    return script(character_of(view), language_of(view).code)
