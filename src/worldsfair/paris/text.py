"""A view of Paris in 80 columns, with captions for the pictures of the standard deck."""

import textwrap
from collections.abc import Sequence

from worldsfair.paris.bots.cards import cards_of
from worldsfair.paris.shapes import ParisView

WIDTH = 80


def draw(view: ParisView, names: Sequence[str]) -> str:
    scene = ", the Final Scene" if view["final"] else ""
    lines = [
        f"Round {view['round']}{scene}: {view['phase']}. Main Investigator: {names[view['main']]}.",
        f"The Beast is on row {view['beast']}. Rings: {view['rings']}. Item: {view['item'] or 'none'}.",
        "",
    ]
    for seat, player in enumerate(view["players"]):
        flags = ", captured" * player["captured"] + ", has agreed" * (seat in view["agreed"])
        story = player["told"][-1] if player["told"] else ""
        lines.append(_wrapped(f"{names[seat]} (row {player['row']}{flags}): {story}"))
    lines.append("")
    for slot, card in enumerate(view["slots"], 1):
        tokens = [f" [{names[seat]}]" for seat, mark in enumerate(view["marks"]) if mark == slot]
        rings = [" [Ring]" for clue in view["clues"] if clue["slot"] == slot]
        lines.append(_wrapped(f"Slot {slot}{''.join(tokens + rings)}: {cards_of(None)[card].caption}"))
    if finding := view["finding"]:
        told = (
            f"{key} {finding[key]}" for key in ("seat", "slot", "other", "right") if finding[key] is not None
        )
        lines.append(f"Item used: {', '.join([finding['item'], *told])}")
    return "\n".join(lines).rstrip()


def _wrapped(text: str) -> str:
    return textwrap.fill(text, WIDTH, subsequent_indent="    ")
