"""What a text is about, by the thesaurus in themes.toml."""

import tomllib
from collections import Counter
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path

from worldsfair.paris.bots.words import stem, stems

# In a plan these say where to go. In a caption they seldom say where the picture is: "holds up a top hat".
DIRECTIONS = frozenset(stems("up down top tall below beneath inside deep open cross step hide lift wind"))


@cache
def thesaurus() -> Mapping[str, list[str]]:
    themes = tomllib.loads(Path(__file__).with_name("themes.toml").read_text(encoding="utf-8"))
    return {theme: words.split() for theme, words in themes.items()}


@cache
def themes_by_stem() -> Mapping[str, list[str]]:
    themes: dict[str, list[str]] = {}
    for theme, words in thesaurus().items():
        for root in {stem(word) for word in words}:
            themes.setdefault(root, []).append(theme)
    return themes


@lru_cache(maxsize=4096)
def themes_of(text: str) -> Mapping[str, float]:
    """Each theme's strength, below 1: a second word on a theme adds less than the first."""
    return _themes(stems(text))


@lru_cache(maxsize=4096)
def themes_shown(caption: str) -> Mapping[str, float]:
    return _themes(stems(caption) - DIRECTIONS)


def _themes(roots: set[str]) -> Mapping[str, float]:
    counts = Counter(theme for root in sorted(roots) for theme in themes_by_stem().get(root, ()))
    return {theme: 1 - 0.5**count for theme, count in counts.items()}
