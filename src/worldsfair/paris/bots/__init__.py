"""Bots that tell stories and read them. docs/paris-bots.md says how."""

from worldsfair.core.bot import Bot
from worldsfair.core.decks import Deck
from worldsfair.paris.bots.bot import Storyteller
from worldsfair.paris.bots.cards import cards_of
from worldsfair.paris.bots.embedding.model import MODEL
from worldsfair.paris.bots.telling.prompts import prompt
from worldsfair.paris.languages import ENGLISH

__all__ = ["MODEL", "make_bot", "prompt"]


def make_bot(level: str, seed: int | None, seconds: float | None, deck: Deck | None) -> Bot:
    # Whatever can be loaded now does not come out of the time for a move.
    MODEL.prepare()
    cards_of(deck, ENGLISH)
    return Storyteller(level, seed, seconds, deck)
