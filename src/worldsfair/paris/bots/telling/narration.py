"""The bot's own story (P5): what it makes of its card, the next step of its thread, and its plan."""

import random
from collections.abc import Mapping, Sequence
from typing import Any

from worldsfair.paris.bots.cards import Cards
from worldsfair.paris.bots.telling.cast import script_of
from worldsfair.paris.bots.telling.plans import plan
from worldsfair.paris.bots.telling.speech import BLANK, freshest, times_said
from worldsfair.paris.shapes import ParisPlayer, ParisView

# A card's first few things are what the picture is of; the rest may be hard to spot.
MAIN_THINGS = 2


def narrate(view: ParisView, cards: Cards, rng: random.Random) -> str:
    assert view["seat"] is not None
    me, script = view["players"][view["seat"]], script_of(view)
    parts = (
        _sight(script, me, cards, rng),
        _step(script["threads"], me["told"] or [], view["final"], rng),
        plan(view, cards, rng),
    )
    return " ".join(filter(None, parts))


def _step(threads: Sequence[Sequence[str]], told: Sequence[str], final: bool, rng: random.Random) -> str:
    """The story so far says which thread it follows, so a bot that is rebuilt carries on with it."""
    thread = next((thread for thread in threads if times_said(thread[0], told)), None)
    if thread is None:
        return "" if final else rng.choice(threads)[0]
    if times_said(thread[-1], told):
        return ""
    return thread[-1] if final else next(step for step in thread if not times_said(step, told))


def _sight(script: Mapping[str, Any], me: ParisPlayer, cards: Cards, rng: random.Random) -> str:
    assert me["cards"], "a narrator is not captured"
    number, sights, told = me["cards"][-1], script["sights"], me["told"] or []
    own_line = script["cards"].get(str(number)) if cards.standard else None
    if own_line and not times_said(own_line, told):
        return str(own_line)
    things = cards.language.phrases.things_on(cards[number])[:MAIN_THINGS]
    lines = sights["thing" if things else "blind"]
    if number in (me["told_about"] or ()):
        lines = lines + [line for line in sights["still"] if things or not BLANK.search(line)]
    thing = min(things, key=lambda thing: times_said(thing, told), default="")
    return cards.language.speech.fill(freshest(lines, told, rng), thing=thing)
