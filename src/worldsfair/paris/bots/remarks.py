"""A bot's line in the chat, saying why it placed a token. The page turns `{seat:2}` into a name."""

import random
from typing import NamedTuple

from worldsfair.core.decks import Card
from worldsfair.core.game import View
from worldsfair.paris.bots.opinion import Opinion
from worldsfair.paris.bots.phrases import things_on
from worldsfair.paris.bots.themes import themes_of, themes_shown
from worldsfair.paris.bots.words import stems

ITEM_NAMES = {"duck": "the Duck", "binoculars": "the Binoculars", "simon": "Simon"}
LINES = {
    "plan": (
        "Card {slot} for {who}: {thing} would suit {their} plan.",
        "Given {their} plan, {thing} on card {slot} could be meant for {who}.",
        "I say card {slot} for {who}, because of {thing}.",
        "Look at {thing} on card {slot}. That sounds right for {who}.",
    ),
    "story": (
        "Card {slot} for {who}: I can see {thing} following on from {their} story.",
        "For {who} I like card {slot}, where {thing} could carry the story on.",
    ),
    "hunch": (
        "Nothing stands out for {who}. Card {slot} is my best guess.",
        "Only a hunch, but I would try card {slot} for {who}.",
        "Of what is left, card {slot} seems closest for {who}.",
    ),
    "aloud": (
        "I cannot hear a story told aloud, so I go by the cards: card {slot} for {who}.",
        "That story was told aloud, so by the cards alone I would say card {slot} for {who}.",
    ),
    # P14: nothing here may hint at what the face-down story was.
    "captured": (
        "With {their} story face down, I would say card {slot} for {who}.",
        "We cannot look back at {their} story. My guess for {who} is card {slot}.",
    ),
    "ring": (
        "There is a Ring on card {slot}, and I think it is meant for {who}.",
        "I take the Ring on card {slot} as a hint for {who}.",
    ),
}


class Choice(NamedTuple):
    move: str
    remark: str | None = None


def name(view: View, seat: int) -> str:
    return "me" if seat == view["seat"] else f"{{seat:{seat}}}"


def why(view: View, opinion: Opinion, seat: int, slot: int, rng: random.Random) -> str:
    told, thing = view["players"][seat]["told"], ""
    if told and not told[-1]:
        reason = "aloud"
    elif any(clue["slot"] == slot for clue in view["clues"]):
        reason = "ring"
    elif not told:
        reason = "captured"
    else:
        reason, thing = _link(opinion, seat, slot)
    their = "my" if seat == view["seat"] else "their"
    return rng.choice(LINES[reason]).format(slot=slot, who=name(view, seat), their=their, thing=thing)


def after_item(view: View, seat: int, slot: int) -> str:
    item = ITEM_NAMES[view["finding"]["item"]]
    return f"After what {item} told us, it should be card {slot} for {name(view, seat)}."


def _link(opinion: Opinion, seat: int, slot: int) -> tuple[str, str]:
    """The thing on the card that shares a word or a theme with the story, and with which part of it."""
    reading = opinion.readings[seat]
    things = things_on(opinion.cards[slot - 1], with_place=True)
    parts = (("plan", reading.intention), ("plan", reading.aside), ("story", reading.description))
    for reason, said in (*parts, ("story", reading.card)):
        linked = [
            t for t in things if stems(t) & stems(said) or themes_shown(t).keys() & themes_of(said).keys()
        ]
        if linked:
            return reason, max(linked, key=lambda thing: opinion.reader.fit(reading, Card(thing)))
    return "hunch", ""
