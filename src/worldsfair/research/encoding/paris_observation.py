"""A view of Paris as numbers. Stories and pictures become the themes that the bots read in them."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from worldsfair.paris.bots.cards import cards_of
from worldsfair.paris.bots.language import language
from worldsfair.paris.bots.play.memory import Story
from worldsfair.paris.bots.reading.reader import Reader
from worldsfair.paris.edition import HIGHEST_ROW, LOWEST_ROW, slot_count
from worldsfair.paris.shapes import ParisFinding, ParisView
from worldsfair.research.encoding.layout import Field, Layout

PHASES = ("pairing", "investigation", "show", "swap", "become")
ITEMS = ("map", "binoculars", "trap", "duck", "cube", "simon")
ENGLISH = language("en")
THEMES = tuple(ENGLISH.themes.entries)

Parts = dict[str, NDArray[Any]]


def layout(players: int) -> Layout:
    slots, themes, rows = slot_count(players), len(THEMES), HIGHEST_ROW - LOWEST_ROW
    return Layout(
        [
            Field("seat", (players,)),
            Field("main", (players,)),
            Field("phase", (len(PHASES),)),
            Field("final", (1,)),
            Field("rows", (players,), HIGHEST_ROW),
            Field("leads", (players,), rows),
            Field("captured", (players,)),
            Field("rings", (1,), HIGHEST_ROW),
            Field("hunt_tokens", (2,), 12),
            Field("item", (len(ITEMS),)),
            Field("pairing", (players, slots)),
            Field("marks", (players, slots)),
            Field("agreed", (players,)),
            Field("clues", (slots,), HIGHEST_ROW),
            Field("time_left", (1,)),
            Field("used_item", (len(ITEMS),)),
            Field("used_on_seat", (players,)),
            Field("used_on_slot", (slots,)),
            Field("swapped_with", (slots,)),
            Field("tokens_right", (1,), players),
            Field("marks_then", (players, slots)),
            Field("intentions", (players, themes)),
            Field("descriptions", (players, themes)),
            Field("cards", (players, themes)),
            Field("slots", (slots, themes)),
            Field("fit", (players, slots)),
        ]
    )


def observe(fields: Layout, view: ParisView, picks: Sequence[int], time_left: float) -> NDArray[np.float32]:
    """`picks` is this seat's own Pairing so far; `time_left` the share of the Investigation to come."""
    observation = np.zeros(fields.size, np.float32)
    parts = fields.split(observation)
    parts["time_left"][0] = time_left
    _lay_tokens(parts["pairing"], view["pairing"] or picks)
    _table(parts, view)
    if view["finding"]:
        _finding(parts, view["finding"])
    _stories(parts, view)
    return observation


def _table(parts: Parts, view: ParisView) -> None:
    parts["seat"][view["seat"]] = parts["main"][view["main"]] = 1
    parts["phase"][:] = [view["phase"] == phase for phase in PHASES]
    parts["final"][0], parts["rings"][0] = view["final"], view["rings"]
    parts["rows"][:] = [player["row"] for player in view["players"]]
    parts["leads"][:] = np.maximum(parts["rows"] - view["beast"], 0)
    parts["captured"][:] = [player["captured"] for player in view["players"]]
    parts["hunt_tokens"][:] = view["hunt_tokens"]["beast"], view["hunt_tokens"]["blank"]
    parts["item"][:] = [view["item"] == item for item in ITEMS]
    parts["agreed"][view["agreed"]] = 1
    _lay_tokens(parts["marks"], view["marks"])
    for clue in view["clues"]:
        parts["clues"][clue["slot"] - 1] += 1


def _finding(parts: Parts, finding: ParisFinding) -> None:
    parts["used_item"][ITEMS.index(finding["item"])] = 1
    if finding["seat"] is not None:
        parts["used_on_seat"][finding["seat"]] = 1
    for name, slot in (("used_on_slot", finding["slot"]), ("swapped_with", finding["other"])):
        if slot:
            parts[name][slot - 1] = 1
    parts["tokens_right"][0] = finding["right"] or 0
    _lay_tokens(parts["marks_then"], finding["marks"])


def _stories(parts: Parts, view: ParisView) -> None:
    slots = tuple(view["slots"])
    for slot, card in enumerate(slots):
        parts["slots"][slot] = _card(card)
    for seat, player in enumerate(view["players"]):
        if player["cards"]:  # P14 hides those of a captured seat.
            story = Story(tuple(player["cards"]), tuple(player["told"] or ()))
            parts["intentions"][seat], parts["descriptions"][seat] = _narration(story.latest)
            parts["cards"][seat] = _card(story.cards[-1])
            parts["fit"][seat, : len(slots)] = _fit(story, slots) if slots else ()


def _lay_tokens(grid: NDArray[Any], slots: Sequence[int | None]) -> None:
    for seat, slot in enumerate(slots):
        if slot:
            grid[seat, slot - 1] = 1


def _strengths(themes: Mapping[str, float]) -> NDArray[np.float32]:
    return np.array([themes.get(theme, 0.0) for theme in THEMES], np.float32)


@lru_cache(maxsize=512)
def _card(number: int) -> NDArray[np.float32]:
    cards = cards_of(None)
    return _strengths(cards.themes(cards[number]))


@lru_cache(maxsize=512)
def _narration(text: str) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    intention, aside, description, *_ = ENGLISH.intentions.split(text)
    return _strengths(ENGLISH.themes.said(f"{intention} {aside}")), _strengths(
        ENGLISH.themes.said(description)
    )


@lru_cache(maxsize=512)
def _fit(story: Story, slots: tuple[int, ...]) -> NDArray[np.float64]:
    # By words alone, so that an observation never depends on a download.
    reader = Reader(cards_of(None), None)
    cards = [reader.cards[number] for number in slots]
    reading = reader.read(story, cards)
    fits = np.array([reader.fit(reading, card) for card in cards])
    odds: NDArray[np.float64] = np.exp(fits - fits.max())
    return odds / float(odds.sum())
