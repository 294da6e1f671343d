"""The bot's own story (P5): what it sees, and what it means to do next."""

import random
import re
import tomllib
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from worldsfair.core.game import View
from worldsfair.paris.bots import intentions
from worldsfair.paris.bots.cards import Cards, text_of
from worldsfair.paris.bots.phrases import LINKS, OPENERS, things_on
from worldsfair.paris.bots.themes import themes_by_stem, themes_of, themes_shown
from worldsfair.paris.bots.words import FILLERS, stem

# The full stop of "Mr." or "St." ends no sentence.
SENTENCE_END = re.compile(r"(?<!\b[A-Z])(?<!\b[A-Z][a-z])(?<!Mrs)[.!?]+\s+")
LONGEST_SIGHT = 160
# A theme on this share of the deck is likely to be on one of the new cards, and seldom on many.
USEFUL_SHARE = 0.2


@cache
def _script() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("narration.toml").read_text(encoding="utf-8"))


def narrate(view: View, cards: Cards, rng: random.Random) -> str:
    heard = [text for player in view["players"] for text in player["told"] or ()]
    return f"{_opening(view, cards, heard, rng)} {_plan(view, cards, heard, rng)}"


def _opening(view: View, cards: Cards, heard: list[str], rng: random.Random) -> str:
    me = view["players"][view["seat"]]
    number, before = me["cards"][-1], [card for card in me["told_about"] if card]
    things = things_on(cards[number])
    met = [thing for card in before if card != number for thing in things_on(cards[card]) if thing in things]
    old = [thing for thing in things_on(cards[before[-1]]) if thing not in things] if before else []
    unmentioned = [thing for thing in things if not any(thing[4:] in text for text in me["told"])]
    values = {
        "sight": _sight(cards[number].caption),
        "thing": rng.choice(unmentioned or things or [""]),
        "old": old[0] if old else "",
    }
    if before[-1:] == [number]:
        kinds = ["still"]
    elif not values["sight"]:
        kinds = ["blind", "still"]
    elif met:
        kinds, values["thing"] = ["again", "onward"], met[0]
    else:
        kinds = ["onward" if before else "first"]
    lines = [
        line
        for kind in kinds
        for line in rng.sample(_script()["openings"][kind], len(_script()["openings"][kind]))
        if all(values[blank] for blank in re.findall(r"{(\w+)}", line))
    ]
    # Of the lines heard least, one that ties the story to its cards.
    line = min(lines, key=lambda line: (_times_heard(line, heard), not re.search("{old}|{thing}", line)))
    return str(line.format(**values))


def _sight(caption: str) -> str:
    """The caption's first sentence, fit to follow a colon."""
    sentence = SENTENCE_END.split(" ".join(caption.split()))[0]
    if len(sentence) > LONGEST_SIGHT:
        start = sentence[:LONGEST_SIGHT]
        sentence = start.rpartition(",")[0] or start.rpartition(" ")[0]
    first = re.split("[ ,]", sentence)[0].lower()
    # Any other first word may be a name, and keeps its capital.
    if first != "i" and (first in {*OPENERS, *FILLERS, *LINKS} or stem(first) in themes_by_stem()):
        sentence = sentence[0].lower() + sentence[1:]
    return sentence.rstrip(".!?…,;: ")


def _plan(view: View, cards: Cards, heard: list[str], rng: random.Random) -> str:
    me, plans, asides = view["players"][view["seat"]], _script()["plans"], _script()["asides"]
    wishes = asides["wishes"]
    here = themes_shown(text_of(cards[me["cards"][-1]]))
    # Two stories that seek the same thing cannot be told apart.
    this_round = [
        player["told"][-1] for player in view["players"] if len(player["told"] or ()) == view["round"]
    ]
    taken = _sought([*this_round, *me["told"][-1:]])

    def appeal(theme: str, lines: list[str]) -> float:
        usefulness = min(cards.share(theme) / USEFUL_SHARE, 1.0) - 2 * max(
            cards.share(theme) - USEFUL_SHARE, 0
        )
        fresh = -3 * min(_times_heard(line, heard) for line in lines)
        return 2 * usefulness + fresh - 2 * taken.get(theme, 0.0) + rng.random()

    def plan_appeal(theme: str) -> float:
        plan = plans[theme]
        suits = 0.9 * bool(here.keys() & plan["after"]) - 5 * bool(here.keys() & plan["unless"])
        return appeal(theme, plan["lines"]) + suits

    def freshest(lines: list[str]) -> str:
        return min(rng.sample(lines, len(lines)), key=lambda line: _times_heard(line, heard))

    plan = freshest(plans[max(plans, key=plan_appeal)]["lines"])
    others = [theme for theme in wishes if theme not in themes_of(plan)]
    wish = freshest(wishes[max(others, key=lambda theme: appeal(theme, wishes[theme]))])
    return f"{plan}; {freshest(asides['lines']).format(wish=wish)}."


def _sought(narrations: Iterable[str]) -> dict[str, float]:
    return dict(themes_of(" ".join(intentions.split(text).intention for text in narrations)))


def _times_heard(line: str, heard: list[str]) -> int:
    wording = max(re.split(r"{\w+}", line), key=len)
    return sum(wording in text for text in heard)
