"""A game of Paris as the presses that it takes, each with the number of moves that it should make.

Seat 0's token is always right and no other is, so the team finds Rings and the Item, and is then caught.
"""

import re
from typing import NamedTuple

from playwright.sync_api import Locator

from tests.browser.pages import button
from tests.servers import until


class Gesture(NamedTuple):
    control: Locator
    moves: int = 0


def card(page, slot):
    return page.locator(".pa-slot .pa-face").nth(slot - 1)


def choice(page, slot):
    return card(page, slot).and_(page.locator(".glow"))


def token(page, name):
    return button(page, re.compile(f"{name}.'s token")).locator("visible=true").first


def gestures(table, pages):
    """`pages` has each seat's page. Whoever takes a gesture makes it before asking for the next."""
    is_shared = len(set(pages)) == 1
    told = _reveal_of(table.state()["view"])
    while True:
        state = table.state()
        view = state["view"]
        if told != (told := _reveal_of(view)):
            yield from (Gesture(button(page, "Continue")) for page in dict.fromkeys(pages))
        if state["result"]:
            return
        is_secret = is_shared and view["phase"] in ("pairing", "show", "swap")
        if is_secret:
            yield Gesture(button(pages[0], re.compile("^I am")))
        version = state["version"]
        for gesture in _PHASES[view["phase"]](table, pages, view):
            yield gesture
            version += gesture.moves
            until(lambda version=version: table.state()["version"] >= version)
        if is_secret:
            yield Gesture(button(pages[0], "Show the table"))


def _reveal_of(view):
    return view["reveal"] and (view["reveal"]["round"], view["phase"] == "become")


def _tell(table, pages, view):
    seat = view["to_act"][0]
    page = pages[seat]
    page.locator(".pa-story").nth(seat).and_(page.locator(".lit")).wait_for()
    if seat:
        page.get_by_label("Your story").fill(f"I run, in round {view['round']}.")
    yield Gesture(button(page, "Tell it" if seat else "I said it aloud"), 1)


def _pair(table, pages, view):
    page, rings = pages[view["main"]], min(view["rings"], 1) if view["final"] else 0
    for seat in range(len(pages)):
        yield Gesture(choice(page, seat + 1))
    if rings:
        yield Gesture(button(page, re.compile("Lay a Ring")))
        yield Gesture(choice(page, 1))
        yield Gesture(page.locator(".pa-aim"))
    yield Gesture(button(page, "Seal the Pairing"), 1 + rings)


def _investigate(table, pages, view):
    page = pages[view["to_act"][0]]
    if None in view["marks"]:
        seat = view["marks"].index(None)
        yield Gesture(choice(page, seat + 2 if seat else 1), 1)
    elif (item := view["item"]) and not view["final"]:
        yield Gesture(button(page, re.compile("^Use: ")))
        if item in ("map", "duck"):
            yield Gesture(page.locator(".pa-slot .pa-token").first, 1)
        else:
            yield Gesture(choice(page, 1) if item in ("trap", "cube") else button(page, "Use it now"), 1)
    else:
        for page in dict.fromkeys(pages[seat] for seat in view["to_act"]):
            agreeing = sum(pages[seat] is page for seat in view["to_act"])
            yield Gesture(button(page, re.compile("^(I|We) agree")), agreeing)


def _answer(table, pages, view):
    page = pages[view["to_act"][0]]
    yield Gesture(page.locator(".pa-face.glow, .pa-vortex .glow").last, 1)


_PHASES = {
    "narration": _tell,
    "pairing": _pair,
    "investigation": _investigate,
    "show": _answer,
    "swap": _answer,
    "become": _answer,
}
