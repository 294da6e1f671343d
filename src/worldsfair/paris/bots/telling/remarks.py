"""What a bot says besides its story: reasons, advice and reactions. The page turns `{seat:2}` into a name."""

import random
from typing import NamedTuple

from worldsfair.paris.bots.language import language_of
from worldsfair.paris.bots.reading.opinion import Opinion
from worldsfair.paris.bots.reading.reasons import Reason
from worldsfair.paris.bots.telling.cast import script_of
from worldsfair.paris.bots.telling.speech import fullest
from worldsfair.paris.shapes import ParisView

# The least chance at which a bot calls itself so.
SURENESS = {"sure": 0.8, "likely": 0.6, "even": 0.4, "unsure": 0.0}


class Choice(NamedTuple):
    move: str
    remark: str | None = None


def explain(view: ParisView, seat: int, slot: int, reason: Reason, rng: random.Random) -> str:
    """Why the Main Investigator paired them. It quotes the story, so it waits while that is face down."""
    return _line(view, ["pick", reason.cause], rng, seat, slot, reason)


def advise(
    view: ParisView, seat: int, slot: int, reason: Reason | None, chance: float, rng: random.Random
) -> str:
    advice = "leave" if view["marks"][seat] == slot else "move"
    sureness = next((word for word, least in SURENESS.items() if chance >= least), "unsure")
    return _line(view, [advice, *_grounds(view, seat, slot, reason), sureness], rng, seat, slot, reason)


def heard_nothing(view: ParisView, seat: int | None, rng: random.Random) -> str:
    return _line(view, ["heard_none" if seat is None else "unheard"], rng, seat)


def react(view: ParisView, rng: random.Random) -> str:
    """Empty before the first reveal."""
    return _line(view, _outcome(view), rng)


def why(view: ParisView, opinion: Opinion, seat: int, slot: int, rng: random.Random) -> str:
    """Why the bot placed that token."""
    hidden = view["players"][seat]["told"] is None
    ringed = any(clue["slot"] == slot for clue in view["clues"])
    reason = None if hidden or ringed else opinion.reason(seat, slot)
    aloud = ["aloud"] if reason and not opinion.readings[seat].narration else []
    return _line(view, ["pick", *(aloud or _grounds(view, seat, slot, reason))], rng, seat, slot, reason)


def after_item(view: ParisView, seat: int, slot: int) -> str:
    return _line(view, ["pick", "news"], _steady(view), seat, slot)


def say(view: ParisView, deed: str, seat: int | None = None, slot: int | None = None) -> str:
    """On using the Item."""
    return _line(view, ["flourish", deed], _steady(view), seat, slot)


def _steady(view: ParisView) -> random.Random:
    return random.Random(f"{view['slots']} {view['marks']}")


def _grounds(view: ParisView, seat: int, slot: int, reason: Reason | None) -> list[str]:
    hidden = view["players"][seat]["told"] is None
    if reason and not hidden:  # P14
        return [reason.cause]
    if any(clue["slot"] == slot for clue in view["clues"]):
        return ["ring"]
    return ["face_down"] if hidden else ["news"] if view["finding"] else []


def _outcome(view: ParisView) -> list[str]:
    reveal, me = view["reveal"], view["seat"]
    if reveal is None or me is None:
        return []
    right = [mark == slot for mark, slot in zip(reveal["marks"], reveal["pairing"], strict=True)]
    if view["phase"] == "over":
        return ["won" if not view["final"] else "escaped" if all(right) else "lost"]
    if view["final"]:
        return ["captured" if view["players"][me]["captured"] else "spared"]
    if all(right) or not any(right):
        return ["all_right" if all(right) else "all_wrong"]
    return ["climbed" if right[me] else "stuck"]


def _line(
    view: ParisView,
    parts: list[str],
    rng: random.Random,
    seat: int | None = None,
    slot: int | None = None,
    reason: Reason | None = None,
) -> str:
    """A sentence for each part."""
    speech, finding = language_of(view).speech, view["finding"]
    values = {
        "who": speech["me"] if seat == view["seat"] else f"{{seat:{seat}}}",
        "slot": slot,
        "item": finding and speech["items"][finding["item"]],
        "words": reason and speech.quote(reason.words),
        "thing": reason and reason.thing,
    }
    lines = speech["remarks"] | script_of(view)["remarks"]

    def sentence(part: str) -> str:
        some = fullest(lines[part], values)
        # A round's picks are read together, so they take the wordings in turn.
        return some[(view["round"] + (seat or 0)) % len(some)] if part == "pick" else rng.choice(some)

    return " ".join(speech.fill(sentence(part), **values) for part in parts)
