"""The bot's own story (P5): what it sees, and what it means to do next."""

import random
import re
from typing import NamedTuple

from worldsfair.core.decks import Card
from worldsfair.paris.bots.cards import Cards
from worldsfair.paris.bots.language import Language
from worldsfair.paris.bots.reading.themes import linked
from worldsfair.paris.bots.telling.speech import BLANK
from worldsfair.paris.shapes import ParisView

# The full stop of "Mr." or "St." ends no sentence.
SENTENCE_END = re.compile(r"(?<!\b[A-Z])(?<!\b[A-Z][a-z])(?<!Mrs)(?<!Mme)[.!?]+\s+")
LONGEST_SIGHT = 160
# A theme on this share of the deck is likely to be on one of the new cards, and seldom on many.
USEFUL_SHARE = 0.2


class OwnStory(NamedTuple):
    cards: list[int]
    told: list[str]
    told_about: list[int | None]


def _own_story(view: ParisView) -> OwnStory:
    """A narrator is not captured, so none of it is hidden."""
    assert view["seat"] is not None
    me = view["players"][view["seat"]]
    return OwnStory(me["cards"] or [], me["told"] or [], me["told_about"] or [])


def narrate(view: ParisView, cards: Cards, rng: random.Random) -> str:
    heard = [" ".join(text.split()) for player in view["players"] for text in player["told"] or ()]
    return f"{_opening(view, cards, heard, rng)} {_plan(view, cards, heard, rng)}"


def _opening(view: ParisView, cards: Cards, heard: list[str], rng: random.Random) -> str:
    me, speech, things_on = (
        _own_story(view),
        cards.language.speech,
        cards.language.phrases.things_on,
    )
    number, before = me.cards[-1], [card for card in me.told_about if card]
    things, sight = things_on(cards[number]), _sight(cards[number], cards.language)
    met = [thing for card in before if card != number for thing in things_on(cards[card]) if thing in things]
    # "The lady again, and this time a lady..." would say it twice.
    met = [thing for thing in met if thing.split()[-1] not in sight]
    old = [thing for thing in things_on(cards[before[-1]]) if thing not in things] if before else []
    unmentioned = [thing for thing in things if not any(thing.split()[-1] in text for text in me.told)]
    values = {
        "sight": sight,
        # Only the standard deck's cards have a place, and only their captions are sure to be sentences.
        "sentence": sight if cards[number].place and cards.language.phrases.starts_with_thing(sight) else "",
        "thing": rng.choice(unmentioned or things or [""]),
        "old": old[0] if old else "",
    }
    if before[-1:] == [number]:
        kinds = ["still"]
    elif not sight:
        kinds = ["blind", "still"]
    elif met:
        kinds, values["thing"] = ["again", "onward"], met[0]
    else:
        kinds = ["onward" if before else "first"]
    lines = [
        line
        for kind in kinds
        for line in rng.sample(speech["openings"][kind], len(speech["openings"][kind]))
        if all(values[blank] for blank in BLANK.findall(line))
    ]
    # Of the lines heard least, one that ties the story to its cards.
    line = min(lines, key=lambda line: (_times_heard(line, heard), not re.search("{old}|{thing}", line)))
    return speech.fill(line, **values)


def _sight(card: Card, language: Language) -> str:
    """The caption's first sentence, fit to stand inside another."""
    sentence = SENTENCE_END.split(" ".join(card.caption.split()))[0]
    if len(sentence) > LONGEST_SIGHT:
        start = sentence[:LONGEST_SIGHT]
        sentence = start.rpartition(",")[0] or start.rpartition(" ")[0]
    first = re.split("[ ,]", sentence)[0]
    # In a user's caption, any other first word may be a name, and keeps its capital.
    if (card.place or language.phrases.is_small(first)) and not re.fullmatch(r"I(['’]\w+)?|\w\.", first):
        sentence = sentence[:1].lower() + sentence[1:]
    return sentence.rstrip(".!?…,;: ")


def _plan(view: ParisView, cards: Cards, heard: list[str], rng: random.Random) -> str:
    me, language = _own_story(view), cards.language
    plans: dict[str, list[str]] = language.speech["plans"]
    sought: dict[str, list[str]] = language.speech["sought"]
    here = cards.themes(cards[me.cards[-1]]).keys()
    this_round = [
        told[-1] for player in view["players"] if len(told := player["told"] or []) == view["round"]
    ]
    # Two stories that seek the same thing cannot be told apart.
    parts = [language.intentions.split(text) for text in (*this_round, *me.told[-1:])]
    firsts, seconds = (language.themes.said(" ".join(part[at] for part in parts)) for at in (0, 1))

    def appeal(theme: str) -> float:
        share = cards.share(theme)
        usefulness = min(share / USEFUL_SHARE, 1.0) - 2 * max(share - USEFUL_SHARE, 0)
        suits = 0.5 * bool(here & linked("after", theme)) - 5 * (theme in here)
        return 2 * usefulness + suits + novelty(theme, plans[theme])

    def telling(theme: str, place: str) -> float:
        # What is on half of a place's cards best tells two of them apart.
        return -6 * abs(cards.share_among(theme, place) - 0.5) + novelty(theme, sought[theme])

    def novelty(theme: str, lines: list[str]) -> float:
        stale = min(_times_heard(line, heard) for line in lines)
        return rng.random() - 1.5 * stale - 3 * firsts.get(theme, 0.0) - 2 * seconds.get(theme, 0.0)

    def freshest(lines: list[str]) -> str:
        return min(rng.sample(lines, len(lines)), key=lambda line: _times_heard(line, heard))

    place = max(plans, key=appeal)
    plan = freshest(plans[place])
    named = language.themes.said(plan)
    goal = max((theme for theme in sought if theme not in named), key=lambda theme: telling(theme, place))
    wish = freshest(plans[max((theme for theme in plans if theme not in named), key=appeal)])
    # Where few cards show the place, a goal has none to tell apart, and only competes with the second choice.
    pieces = ("plan", "hope", "wish") if cards.share(place) > USEFUL_SHARE else ("plan", "wish")
    frame = "".join(freshest(language.speech["frames"][piece]) for piece in pieces)
    return language.speech.fill(frame, plan=plan, sought=freshest(sought[goal]), wish=wish)


def _times_heard(line: str, heard: list[str]) -> int:
    wording = " ".join(max(re.split(r"{\w+}", line), key=len).split())
    return sum(wording in text for text in heard)
