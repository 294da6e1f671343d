"""What a text is about, by a language's thesaurus, and how themes bear on each other."""

import tomllib
from collections import Counter
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path

from worldsfair.paris.bots.reading.words import Words, mend, plain

Themes = Mapping[str, float]
"""Each theme's strength, below 1: a second word on a theme adds less than the first."""


class Thesaurus:
    def __init__(self, themes: Mapping[str, str], directions: str, words: Words) -> None:
        self.entries = {theme: listed.split() for theme, listed in themes.items()}
        self._words, self._directions = words, words.stems(directions)
        self._vocabulary = set(plain(" ".join(themes.values())).split())
        self._by_stem: dict[str, list[str]] = {}
        for theme, listed in themes.items():
            for root in {words.stem(word) for word in plain(listed).split()}:
                self._by_stem.setdefault(root, []).append(theme)
        self.said = lru_cache(maxsize=4096)(self._said)
        self.shown = lru_cache(maxsize=4096)(self._shown)
        self.mend = lru_cache(maxsize=4096)(self._mend)

    def __contains__(self, root: str) -> bool:
        return root in self._by_stem

    def _said(self, text: str) -> Themes:
        return self._themes(self._words.stems(text))

    def _shown(self, caption: str) -> Themes:
        return self._themes(self._words.stems(caption) - self._directions)

    def _mend(self, word: str) -> str:
        return mend(word, self._vocabulary)

    def _themes(self, roots: frozenset[str]) -> Themes:
        counts = Counter(theme for root in sorted(roots) for theme in self._by_stem.get(root, ()))
        return {theme: 1 - 0.5**count for theme, count in counts.items()}


def linked(how: str, theme: str) -> list[str]:
    """`how` is a table of links.toml."""
    return _links()[how].get(theme, "").split()


def leads(themes: Themes) -> Themes:
    """Where a wish for these may also end."""
    further: dict[str, float] = {}
    for theme, strength in themes.items():
        for other in linked("leads", theme):
            further[other] = further.get(other, 0.0) + strength
    return further


@cache
def _links() -> Mapping[str, Mapping[str, str]]:
    return tomllib.loads(Path(__file__).with_name("links.toml").read_text(encoding="utf-8"))
