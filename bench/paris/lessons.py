"""What bots are taught of the standard deck: texts, each with the cards that best go on from it."""

from typing import NamedTuple

import numpy as np

from bench.paris.fitting import Numbers
from bench.paris.rounds import DATA
from worldsfair.paris.bots.reading.lore import grades, lore

# A card that a refusal rules out counts against it by this share.
SHUNNED = 0.65


class Lesson(NamedTuple):
    text: str
    grades: Numbers
    """For each card of the deck."""


def lessons(name: str, language: str) -> list[Lesson]:
    """The first line of data/NAME.txt names its columns. Slashes part the wordings that share a list."""
    header, *lines = (DATA / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    rows = (dict(zip(header.split("|"), line.split("|"), strict=True)) for line in lines)
    return [
        Lesson(text, _by_card(row["sequels"]) - SHUNNED * _by_card(row.get("shunned", "")))
        for row in rows
        for text in row[language].split(" / ")
    ]


def _by_card(listed: str) -> Numbers:
    table = np.zeros(len(lore().numbers))
    for name, grade in grades(listed).items():
        table[lore().numbers[name] - 1] = grade
    return table
