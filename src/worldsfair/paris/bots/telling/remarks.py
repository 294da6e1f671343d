"""A bot's line in the chat, saying why it moved. The page turns `{seat:2}` into a name."""

import random
from typing import NamedTuple

from worldsfair.paris.bots.language import language_of
from worldsfair.paris.bots.reading.opinion import Opinion
from worldsfair.paris.shapes import ParisView


class Choice(NamedTuple):
    move: str
    remark: str | None = None


def say(
    view: ParisView, reason: str, seat: int | None = None, rng: random.Random | None = None, **values: object
) -> str:
    """`seat` is the one that is spoken of."""
    speech = language_of(view).speech
    lines = speech["remarks"]["team" if seat is None else "own" if seat == view["seat"] else "others"][reason]
    return speech.fill(rng.choice(lines) if rng else lines[0], who=f"{{seat:{seat}}}", **values)


def why(view: ParisView, opinion: Opinion, seat: int, slot: int, rng: random.Random) -> str:
    told, thing = view["players"][seat]["told"], ""
    if told and not told[-1]:
        reason = "aloud"
    elif any(clue["slot"] == slot for clue in view["clues"]):
        reason = "ring"
    elif not told:
        reason = "captured"
    else:
        reason, thing = _link(opinion, seat, slot)
    return say(view, reason, seat, rng, slot=slot, thing=thing)


def after_item(view: ParisView, seat: int, slot: int) -> str:
    assert view["finding"]
    item = language_of(view).speech["items"][view["finding"]["item"]]
    return say(view, "news", seat, slot=slot, item=item)


def _link(opinion: Opinion, seat: int, slot: int) -> tuple[str, str]:
    """The thing on the card that shares most with the story, and with which part of it."""
    reading, reader = opinion.readings[seat], opinion.reader
    things = reader.cards.language.phrases.things_on(opinion.cards[slot - 1], with_place=True)
    parts = (("plan", reading.intention), ("plan", reading.aside), ("story", reading.description))
    for reason, said in (*parts, ("story", reading.card)):
        shared = {thing: reader.shared(said, thing) for thing in things}
        if any(shared.values()):
            return reason, max(things, key=shared.__getitem__)
    return "hunch", ""
