"""Cuts text into the numbered pieces that a model knows."""

import json
import unicodedata
from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

import tokenizers

WORD_START = "▁"
LONGEST_PIECE = 16
# In log odds: a letter that no piece has is the last resort.
UNKNOWN = -100.0


class Vocabulary(Protocol):
    ends: Sequence[int]
    """The marks before and after a text."""

    def __call__(self, text: str) -> Sequence[int]: ...


def read_vocabulary(file: Path) -> Vocabulary:
    found = json.loads(file.read_bytes())
    model = found["model"]
    if model.get("type") != "Unigram":
        return Compiled(file)
    marks = found["post_processor"]["special_tokens"]
    return Unigrams(model["vocab"], model["unk_id"], [*marks["<s>"]["ids"], *marks["</s>"]["ids"]])


class Compiled:
    def __init__(self, file: Path) -> None:
        tokenizers.set_max_threads(1)
        tokenizer = tokenizers.Tokenizer.from_file(str(file))
        tokenizer.padding = tokenizer.truncation = None
        self._tokenizer = tokenizer.compile()
        self.ends: Sequence[int] = self._tokenizer.encode("").ids

    def __call__(self, text: str) -> Sequence[int]:
        clean = text.encode(errors="replace").decode()
        return tuple(self._tokenizer.encode(clean, add_special_tokens=False).ids)


class Unigrams:
    """The likeliest cut of each word. `tokenizers` finds the same, but takes over a second to get ready."""

    def __init__(self, pieces: Sequence[tuple[str, float]], unknown: int, ends: Sequence[int]) -> None:
        self.ends, self._unknown = ends, unknown
        self._odds = [odds for _, odds in pieces]
        self._numbers = {piece: number for number, (piece, _) in enumerate(pieces)}

    def __call__(self, text: str) -> Sequence[int]:
        words = unicodedata.normalize("NFKC", text).split()
        return tuple(number for word in words for number in self._cut(WORD_START + word))

    def _cut(self, word: str) -> tuple[int, ...]:
        best: list[tuple[float, tuple[int, ...]]] = [(0.0, ())]
        for end in range(1, len(word) + 1):
            ways = [(best[-1][0] + UNKNOWN, (*best[-1][1], self._unknown))]
            for start in range(max(end - LONGEST_PIECE, 0), end):
                if (number := self._numbers.get(word[start:end])) is not None:
                    ways.append((best[start][0] + self._odds[number], (*best[start][1], number)))
            best.append(max(ways))
        return best[-1][1]
