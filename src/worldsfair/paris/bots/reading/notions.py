"""What a narrator feels and wants, and what in a caption answers it, by a language's notions.toml."""

import math
from collections import Counter
from collections.abc import Mapping
from functools import lru_cache

from worldsfair.paris.bots.reading.themes import Themes
from worldsfair.paris.bots.reading.words import Words, mend, plain


class Notions:
    def __init__(self, entries: Mapping[str, Mapping[str, str]], words: Words) -> None:
        self.entries, self._words = entries, words
        self._by_stem: dict[str, dict[str, list[str]]] = {"said": {}, "shown": {}}
        for notion, sides in entries.items():
            for side, listed in sides.items():
                for root in {words.stem(word) for word in plain(listed).split()}:
                    self._by_stem[side].setdefault(root, []).append(notion)
        self._vocabulary = {word for sides in entries.values() for word in plain(sides["said"]).split()}
        self.said = lru_cache(maxsize=4096)(self._said)
        self.mend = lru_cache(maxsize=4096)(self._mend)

    def __contains__(self, root: str) -> bool:
        return any(root in side for side in self._by_stem.values())

    def shown(self, caption: str) -> Themes:
        return self._found("shown", caption)

    def _said(self, text: str) -> Themes:
        """Of length one, so that a long story counts no more than a short one."""
        return unit(self._found("said", text))

    def _mend(self, word: str) -> str:
        return mend(word, self._vocabulary)

    def _found(self, side: str, text: str) -> Themes:
        roots = sorted(self._words.stems(text))
        counts = Counter(notion for root in roots for notion in self._by_stem[side].get(root, ()))
        return {notion: 1 - 0.5**count for notion, count in counts.items()}


def unit(strengths: Themes) -> Themes:
    length = math.hypot(*strengths.values())
    return {name: strength / length for name, strength in strengths.items()}


def overlap(one: Themes, other: Themes) -> float:
    return sum(strength * other.get(name, 0.0) for name, strength in one.items())
