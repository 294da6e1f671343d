"""Questions about their card, for a player who is stuck for words."""

from worldsfair.core.decks import Deck
from worldsfair.core.game import View
from worldsfair.paris.bots.cards import cards_of
from worldsfair.paris.bots.phrases import things_on

ABOUT_A_THING = (
    "Look at {thing}. What do you make of that?",
    "What if you were not meant to see {thing}?",
    "Who could tell you more about {thing}?",
    "Suppose the Beast has passed by {thing}. What trace did it leave?",
    "What do you hear as you come closer to {thing}?",
)
ABOUT_ANY_CARD = (
    "What is the first thing that you notice here?",
    "What is the smallest detail on your card?",
    "What happened here a minute ago?",
    "What does not belong in this picture?",
    "What can you hear, standing in this picture?",
)
WHAT_NEXT = (
    "Do you go closer or run, and where to?",
    "Where will you look for a Ring: high up, underground, by the water?",
    "Whom do you want to question next?",
    "Do you head indoors, or out into the open?",
    "What do you need now: a light, a key, a friend, a way out?",
    "Will you hide, fight or follow, and where does that take you?",
    "How will you leave: on foot, by boat, through the air?",
)


def prompt(view: View, deck: Deck | None, asked: int) -> str:
    held = view["seat"] is not None and view["players"][view["seat"]]["cards"]
    number = held[-1] if held else 0
    things, turn = things_on(cards_of(deck)[number]), number + asked
    questions = ABOUT_A_THING if things else ABOUT_ANY_CARD
    question = questions[turn % len(questions)].format(thing=things[asked % len(things)] if things else "")
    return f"{question} {WHAT_NEXT[turn % len(WHAT_NEXT)]}"
