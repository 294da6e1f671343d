import math
from collections.abc import Sequence
from time import monotonic

from worldsfair.core.bot import Bot
from worldsfair.core.decks import Deck
from worldsfair.paris.bots.cards import Cards, cards_of
from worldsfair.paris.bots.embedding.model import MODEL
from worldsfair.paris.bots.language import language_of
from worldsfair.paris.bots.play import pairing
from worldsfair.paris.bots.play.investigation import Investigation
from worldsfair.paris.bots.play.memory import Memory
from worldsfair.paris.bots.reading import opinion
from worldsfair.paris.bots.reading.reader import Reader
from worldsfair.paris.bots.reading.tastes import RESTRAINT, SWAY, Tastes
from worldsfair.paris.bots.telling import narration
from worldsfair.paris.bots.telling.remarks import Choice
from worldsfair.paris.shapes import ParisView

# The rest of a move's time is kept for reading by words after all, and for weighing the pairings.
FOR_THE_MODEL = 0.75


class Storyteller(Bot[ParisView]):
    """Plays every role of Paris, handing each phase to the module that knows it."""

    remembers = True

    def __init__(self, level: str, seed: int | None, seconds: float | None, deck: Deck | None) -> None:
        super().__init__(seed)
        self._sway = SWAY[level]
        self._seconds = seconds or math.inf
        self._deck = deck
        self._memory = Memory()
        self._remark: str | None = None

    def observe(self, view: ParisView) -> None:
        self._memory.observe(view)

    def choose(self, view: ParisView, legal_moves: Sequence[str]) -> str | None:
        self.observe(view)
        choice = self._choose(view, legal_moves) if legal_moves else None
        self._remark = choice.remark if choice else None
        return choice.move if choice else None

    def remark(self) -> str | None:
        return self._remark

    def _choose(self, view: ParisView, legal_moves: Sequence[str]) -> Choice | None:
        rng = self.rng_for(view)
        match view["phase"]:
            case "narration":
                # Telling needs no model, and so has time to load it for the moves that do.
                MODEL.encoder(language_of(view).code)
                return Choice(f"tell {narration.narrate(view, self._cards(view), rng)}")
            case "pairing":
                return Choice(pairing.pair_or_clue(view, self._opinion(view)))
            case "investigation":
                return Investigation(view, lambda: self._opinion(view), rng).choose(legal_moves)
            case "show":
                return Choice(pairing.show(view, self._opinion(view)))
            case "swap":
                return Choice(pairing.swap_or_leave(view))
            case _:
                return Choice(rng.choice(legal_moves))  # What the Vortex becomes: each has its use.

    def _cards(self, view: ParisView) -> Cards:
        return cards_of(self._deck, language_of(view).code)

    def _opinion(self, view: ParisView) -> opinion.Opinion:
        cards = self._cards(view)
        encoder = MODEL.encoder(cards.language.code)
        deadline = monotonic() + self._seconds * FOR_THE_MODEL
        stories, seat = self._memory.stories(view), view["seat"]
        # With the seat in it, bots that were given the same seed still differ.
        tastes = Tastes(f"{self.seed} {seat}", self._sway * (RESTRAINT if seat == view["main"] else 1))
        try:
            return opinion.form(view, stories, Reader(cards, encoder), tastes, deadline)
        except TimeoutError:
            return opinion.form(view, stories, Reader(cards, None), tastes)
