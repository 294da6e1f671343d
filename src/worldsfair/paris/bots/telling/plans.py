"""What a narrator means to do next: one of its character's plans, chosen so that the team can act on it."""

import random
from functools import cache

from worldsfair.paris.bots.cards import Cards
from worldsfair.paris.bots.play.memory import Story
from worldsfair.paris.bots.reading.themes import linked
from worldsfair.paris.bots.telling.cast import CAST, script, script_of
from worldsfair.paris.bots.telling.speech import freshest, times_said
from worldsfair.paris.shapes import ParisView

# A theme on between these shares of the deck is likely to be on one of the new cards, and seldom on many.
USEFUL_SHARE, COMMON_SHARE = 0.22, 0.3
# Once in so many rounds a seat may wish for something rare, and names a second plan.
WHIM_EVERY, RARE_SHARE = 4, 0.08


def plan(view: ParisView, cards: Cards, rng: random.Random) -> str:
    seat, own, language = view["seat"], script_of(view), cards.language
    assert seat is not None
    me = view["players"][seat]
    assert me["cards"], "a narrator is not captured"
    told, here = me["told"] or [], cards.themes(cards[me["cards"][-1]]).keys()
    stories = (player["told"] or [] for player in view["players"])
    latest = [story[-1] for story in stories if len(story) == view["round"]]
    wishes = map(language.intentions.split, latest)
    taken = [language.themes.said(f"{wish.intention} {wish.aside}") for wish in wishes]

    def appeal(theme: str, lines: list[str], enough: float) -> float:
        share = cards.share(theme)
        useful = min(share / enough, 1.0) - 2 * max(share - COMMON_SHARE, 0)
        # Two stories that seek the same cards cannot be told apart.
        clash = sum(max((cards.share_among(theme, t) for t in themes), default=0) for themes in taken)
        follows = bool(here & linked("after", theme))
        stale = sum(times_said(line, told) for line in lines) / len(lines)
        stale += any(times_said(line, told[-1:]) for line in lines)
        return 4 * useful - 2.5 * clash + 0.3 * follows - 6 * (theme in here) - 2 * stale + 1.2 * rng.random()

    plans, seconds = own["plans"], own["second_plans"]
    whim = (view["round"] + seat) % WHIM_EVERY == 0
    first = max(plans, key=lambda theme: appeal(theme, plans[theme], RARE_SHARE if whim else USEFUL_SHARE))
    line = freshest(plans[first], told, rng)
    if not whim:
        return line
    others = [theme for theme in seconds if theme not in language.themes.said(line)]
    second = max(others, key=lambda theme: appeal(theme, seconds[theme], USEFUL_SHARE))
    return f"{line} {freshest(seconds[second], told, rng)}"


def without_patter(story: Story, code: str) -> Story:
    """A character's story, cut down to its cards and latest plan, as a person would go by it.

    The jokes and the thread say nothing of what comes next, but their words would mislead a reader.
    """
    latest = " ".join(story.latest.split())
    start = next((latest.index(line) for line in _every_plan(code) if line in latest), None)
    return story if start is None else story._replace(told=(latest[start:],))


@cache
def _every_plan(code: str) -> list[str]:
    tables = (script(name, code)["plans"] for name in CAST)
    return [" ".join(line.split()) for table in tables for lines in table.values() for line in lines]
