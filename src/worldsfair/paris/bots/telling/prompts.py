"""Questions about their card, for a player who is stuck for words."""

from worldsfair.core.decks import Deck
from worldsfair.paris.bots.cards import cards_of
from worldsfair.paris.bots.language import language_of
from worldsfair.paris.shapes import ParisView


def prompt(view: ParisView, deck: Deck | None, asked: int) -> str:
    held = view["seat"] is not None and view["players"][view["seat"]]["cards"]
    number, language = held[-1] if held else 0, language_of(view)
    things, turn = language.phrases.things_on(cards_of(deck, language.code)[number]), number + asked
    prompts = language.speech["prompts"]
    lines = (prompts["thing" if things else "any_card"], prompts["what_next"])
    questions = " ".join(some[turn % len(some)] for some in lines)
    return language.speech.fill(questions, thing=things[asked % len(things)] if things else "")
