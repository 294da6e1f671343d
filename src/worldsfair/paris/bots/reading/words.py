"""Text as words and stems, with slips of the finger mended."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

WORD = re.compile(r"[^\W\d_]+")


def lower(text: str) -> str:
    return unicodedata.normalize("NFC", text.casefold().replace("’", "'"))


def plain(text: str) -> str:
    """In lower case, without accents."""
    letters = unicodedata.normalize("NFKD", lower(text).replace("œ", "oe"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


class Words:
    def __init__(self, rules: Mapping[str, Any]) -> None:
        self.fillers = frozenset(plain(rules["fillers"]).split())
        self._irregular: Mapping[str, str] = rules["irregular"]
        self._idioms, self._endings, self._last_endings = (
            [(re.compile(str(pattern)), str(instead)) for pattern, instead in rules[name]]
            for name in ("idioms", "endings", "last_endings")
        )
        self.keywords = lru_cache(maxsize=4096)(self._keywords)
        self.stems = lru_cache(maxsize=4096)(self._stems)
        self.stem = lru_cache(maxsize=16384)(self._stem)

    def _stems(self, text: str) -> frozenset[str]:
        return frozenset(self.stem(word) for word in self.keywords(text))

    def _keywords(self, text: str) -> tuple[str, ...]:
        """The words that carry the meaning, each once."""
        text = plain(text)
        for idiom, instead in self._idioms:
            text = idiom.sub(instead, text)
        return tuple(dict.fromkeys(w for w in WORD.findall(text) if len(w) > 1 and w not in self.fillers))

    def _stem(self, word: str) -> str:
        """The same for "dance", "dances" and "dancing", but not for "star" and "stare"."""
        word = self._irregular.get(word, word)
        for ending, instead in self._endings:
            word = ending.sub(instead, word)
        for ending, instead in self._last_endings:
            if ending.search(word):
                return ending.sub(instead, word)
        return word


def mend(word: str, vocabulary: Iterable[str]) -> str:
    """The word of the vocabulary that is one slip away, if there is one."""
    return min(
        (known for known in vocabulary if known[0] == word[0] and _one_slip(word, known)), default=word
    )


def _one_slip(typed: str, meant: str) -> bool:
    if abs(len(typed) - len(meant)) > 1 or len(meant) < 4:
        return False
    at = next((i for i, (a, b) in enumerate(zip(typed, meant, strict=False)) if a != b), None)
    if at is None:
        return len(meant) > 5
    swapped = typed[:at] + typed[at : at + 2][::-1] + typed[at + 2 :]
    # Among short words, one letter more, less or changed is mostly another word.
    dropped = len(meant) >= 5 and typed[at:] == meant[at + 1 :]
    added = len(meant) >= 5 and typed[at + 1 :] == meant[at:]
    changed = len(meant) >= 7 and typed[at + 1 :] == meant[at + 1 :]
    return swapped == meant or dropped or added or changed
