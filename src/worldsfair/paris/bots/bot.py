import math
import random
from collections.abc import Iterator, Sequence
from time import monotonic
from typing import Literal

from worldsfair.core.bot import Bot
from worldsfair.core.decks import Deck
from worldsfair.paris.bots import consulting
from worldsfair.paris.bots.cards import Cards, cards_of
from worldsfair.paris.bots.embedding.model import MODEL
from worldsfair.paris.bots.language import language_of
from worldsfair.paris.bots.play import advice, pairing
from worldsfair.paris.bots.play.investigation import Investigation
from worldsfair.paris.bots.play.memory import Memory
from worldsfair.paris.bots.reading import opinion
from worldsfair.paris.bots.reading.reader import Reader
from worldsfair.paris.bots.reading.tastes import RESTRAINT, SWAY, Tastes
from worldsfair.paris.bots.telling import cast, narration, plans, remarks
from worldsfair.paris.bots.telling.remarks import Choice
from worldsfair.paris.shapes import ParisAside, ParisView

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
        self._paired: tuple[ParisView, opinion.Opinion, list[int]] | None = None
        self._picks: dict[int, consulting.Pick] = {}
        """The language model's, behind the latest opinion."""

    def observe(self, view: ParisView) -> None:
        self._memory.observe(view)

    def choose(self, view: ParisView, legal_moves: Sequence[str]) -> str | None:
        self.observe(view)
        self._paired = None
        choice = self._choose(view, legal_moves) if legal_moves else None
        self._remark = choice.remark if choice else None
        return choice.move if choice else None

    def remark(self) -> str | None:
        return self._remark

    def asides(self) -> list[ParisAside]:
        return list(self._reasons(*self._paired)) if self._paired else []

    def advise(self, view: ParisView, about: int | None = None) -> ParisAside | None:
        self.observe(view)
        rng, stories = self.rng_for(view), self._memory.stories(view)
        asked = list(range(len(stories))) if about is None else [about]
        # A captured seat has told nothing this round, so whatever it said before must do.
        heard = [
            s for s in asked if stories[s].latest or (view["players"][s]["captured"] and any(stories[s].told))
        ]
        unheard = [seat for seat in asked if seat not in heard]
        self._remark = remarks.heard_nothing(view, unheard[0], rng) if unheard else None
        if not heard:
            return None
        thought = self._opinion(view)
        seat, slot, chance = advice.suggest(view, thought, heard, self._sway)
        is_face_up = not view["players"][seat]["captured"]  # P14
        by_story = is_face_up and not advice.rests_on_a_clue(view, seat, slot)
        theirs = self._model_s_reason(seat, slot) if by_story else None
        reason = thought.reason(seat, slot) if by_story and not theirs else None
        aside = _aside(
            "advice", view, seat, slot, remarks.advise(view, seat, slot, reason, chance, rng), theirs
        )
        return {**aside, "chance": round(chance, 2)}

    def react(self, view: ParisView) -> str | None:
        return remarks.react(view, self.rng_for(view)) or None

    def _choose(self, view: ParisView, legal_moves: Sequence[str]) -> Choice | None:
        rng = self.rng_for(view)
        match view["phase"]:
            case "narration":
                # Telling needs no model, and so has time to load it for the moves that do.
                MODEL.encoder(language_of(view).code, self._seconds)
                return Choice(f"tell {self._story(view, rng)}")
            case "pairing":
                return Choice(self._pair_or_clue(view))
            case "investigation":
                return Investigation(view, lambda: self._opinion(view), rng).choose(legal_moves)
            case "show":
                return Choice(pairing.show(view, self._opinion(view)))
            case "swap":
                return Choice(pairing.swap_or_leave(view))
            case _:
                return Choice(rng.choice(legal_moves))  # What the Vortex becomes: each has its use.

    def _story(self, view: ParisView, rng: random.Random) -> str:
        cards, model = self._cards(view), self.language_model
        told = model and consulting.tell(model, view, cards, _who(view))
        return told or narration.narrate(view, cards, rng)

    def _pair_or_clue(self, view: ParisView) -> str:
        thought = self._opinion(view)
        move = pairing.pair_or_clue(view, thought)
        verb, *slots = move.split()
        if verb == "pair":
            self._paired = view, thought, [int(slot) for slot in slots]
        return move

    def _reasons(self, view: ParisView, thought: opinion.Opinion, slots: list[int]) -> Iterator[ParisAside]:
        rng = self.rng_for(view)
        for seat, slot in enumerate(slots):
            theirs = self._model_s_reason(seat, slot)
            own = "" if theirs else remarks.explain(view, seat, slot, thought.reason(seat, slot), rng)
            yield _aside("why", view, seat, slot, own, theirs)

    def _model_s_reason(self, seat: int, slot: int) -> str | None:
        pick = self._picks.get(seat)
        return pick.reason if pick and pick.slot == slot else None

    def _cards(self, view: ParisView) -> Cards:
        return cards_of(self._deck, language_of(view).code)

    def _opinion(self, view: ParisView) -> opinion.Opinion:
        model = self.language_model
        self._picks = consulting.read(model, view, self._cards(view), _who(view)) if model else {}
        return consulting.swayed(self._own_opinion(view), self._picks)

    def _own_opinion(self, view: ParisView) -> opinion.Opinion:
        deadline = monotonic() + self._seconds * FOR_THE_MODEL
        cards = self._cards(view)
        encoder = MODEL.encoder(cards.language.code, self._seconds)
        stories = [plans.without_patter(story, cards.language.code) for story in self._memory.stories(view)]
        seat = view["seat"]
        # With the seat in it, bots that were given the same seed still differ.
        tastes = Tastes(f"{self.seed} {seat}", self._sway * (RESTRAINT if seat == view["main"] else 1))
        try:
            return opinion.form(view, stories, Reader(cards, encoder), tastes, deadline)
        except TimeoutError:
            return opinion.form(view, stories, Reader(cards, None), tastes)


def _aside(
    kind: Literal["advice", "why"], view: ParisView, seat: int, slot: int, own: str, from_model: str | None
) -> ParisAside:
    by = view["seat"] or 0
    aside: ParisAside = {
        "kind": kind,
        "round": view["round"],
        "by": by,
        "seat": seat,
        "slot": slot,
        "text": own,
    }
    return {**aside, "text": f"{own} {from_model}".strip(), "from_model": True} if from_model else aside


def _who(view: ParisView) -> str:
    return f"player {(view['seat'] or 0) + 1}, {cast.introduction(view)}"
