"""Bots that tell stories and read them. docs/paris-bots.md says how."""

from worldsfair.core.bot import Bot
from worldsfair.core.decks import Deck
from worldsfair.paris.bots.bot import Storyteller
from worldsfair.paris.bots.embedding.model import MODEL
from worldsfair.paris.bots.telling.prompts import prompt

__all__ = ["MODEL", "make_bot", "prompt"]


def make_bot(level: str, seed: int | None, seconds: float | None, deck: Deck | None) -> Bot:
    MODEL.prepare()
    return Storyteller(level, seed, seconds, deck)
