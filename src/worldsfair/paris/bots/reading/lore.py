"""What bots know of the standard deck's pictures beyond their captions: lore.toml."""

import tomllib
from functools import cache
from importlib.resources import files

from worldsfair.paris.bots.reading.notions import overlap, unit

# The last card of a list is worth this much less than the first.
FADE = 0.6


class Lore:
    """Cards go by their numbers. Nothing is known of any other number."""

    def __init__(self, text: str) -> None:
        tables = tomllib.loads(text)
        self.numbers = {name: number for number, name in enumerate(tables["sequels"], 1)}
        self._sequels = {self.numbers[name]: grades(listed) for name, listed in tables["sequels"].items()}
        self._names = {number: name for name, number in self.numbers.items()}
        self._circles = {n: unit({**after, self._names[n]: 1.0}) for n, after in self._sequels.items()}
        self._answers: dict[int, dict[str, float]] = {number: {} for number in self._names}
        for notion, listed in tables["answers"].items():
            for name, grade in grades(listed).items():
                self._answers[self.numbers[name]][notion] = grade

    def answers(self, card: int) -> dict[str, float]:
        """How well the card answers each notion."""
        return self._answers.get(card, {})

    def sequel(self, card: int, after: int) -> float:
        return self._sequels.get(card, {}).get(self._names.get(after, ""), 0.0)

    def kinship(self, card: int, other: int) -> float:
        """How far the two lead to the same cards."""
        return overlap(self._circles.get(card, {}), self._circles.get(other, {}))


def grades(listed: str) -> dict[str, float]:
    names = listed.split()
    return {name: 1 - FADE * rank / len(names) for rank, name in enumerate(names)}


@cache
def lore() -> Lore:
    return Lore(files("worldsfair.paris.bots").joinpath("lore.toml").read_text(encoding="utf-8"))
