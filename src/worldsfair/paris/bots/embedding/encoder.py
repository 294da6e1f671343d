"""Turns stories and cards into vectors. Only this package needs numpy."""

import hashlib
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache, partial
from itertools import accumulate
from pathlib import Path
from typing import Self

import numpy as np
from platformdirs import user_cache_path
from threadpoolctl import ThreadpoolController  # type: ignore[import-untyped]

from worldsfair.paris.bots.embedding.bert import Bert, Floats, read_tensors
from worldsfair.paris.bots.embedding.learning import LEARNED, Learning, unit
from worldsfair.paris.bots.embedding.store import Store
from worldsfair.paris.bots.embedding.vocabulary import read_vocabulary

PRACTICE = "practice.safetensors"
MOST_TOKENS = 128
# More at once would be no faster, and a deadline is looked at only between layers.
TOKENS_AT_ONCE = 320
MOST_REMEMBERED = 2048
# In practice, the model learned to answer a text that starts so with the scene that comes next.
CUE = "next: "

Words = tuple[str, ...]


@dataclass(frozen=True)
class Passage:
    """Words as the model read them together."""

    words: Words
    vectors: Floats
    """For each word, the sum over its tokens."""
    frame: Floats
    """The same for the cue and the marks at both ends."""

    def whole(self) -> Floats:
        return unit(self.frame + self.vectors.sum(axis=0))

    def part(self, shares: Sequence[float]) -> Floats:
        return unit(np.array(shares, np.float32) @ self.vectors)

    @cached_property
    def each(self) -> Floats:
        return unit(self.vectors)

    def pieces(self) -> Floats:
        """A vector for each stretch between commas, unless its words were all left out."""
        starts = [0, *(at for at, word in enumerate(self.words[:-1], 1) if word.endswith(","))]
        sums: Floats = np.add.reduceat(self.vectors, starts)
        return unit(sums[sums.any(axis=1)])

    def without(self, left_out: Sequence[bool]) -> Self:
        return replace(self, vectors=self.vectors * ~np.array(left_out, bool)[:, None])


class Encoder:
    def __init__(self, network: Path, vocabulary: Path, language: Path) -> None:
        # A bot may have only one core. Left alone numpy takes all, and on a busy machine waits for them.
        self.one_core = partial(ThreadpoolController().limit, limits=1)
        self._network, self._language = Bert(network, language / PRACTICE), language
        self._vocabulary = read_vocabulary(vocabulary)
        self._start, self._end = self._vocabulary.ends
        self._ids = lru_cache(maxsize=8192)(self._tokenize)
        self._passages: dict[Words, Passage] = {}
        self._scenes: dict[str, Floats] = {}
        model = hashlib.sha256((language / PRACTICE).read_bytes()).digest()
        self._store = Store(user_cache_path("worldsfair", appauthor=False) / "cards" / "vectors.db", model)

    @cached_property
    def learning(self) -> Learning:
        return Learning(read_tensors(self._language / LEARNED))

    def works(self) -> bool:
        return bool(np.isfinite(self.encode(["Paris"])).all())

    def knows(self, word: str) -> bool:
        """Whether the model has the word whole, which a typo hardly ever is."""
        return len(self._ids(word)) == 1

    def encode(self, texts: Sequence[str], deadline: float = math.inf) -> list[Floats]:
        """A unit vector for each text, worked out afresh."""
        return [unit(tokens.sum(axis=0)) for tokens in self._run([self._ids(t) for t in texts], deadline)]

    def scenes(self, texts: Iterable[str], deadline: float = math.inf) -> dict[str, Floats]:
        """The same for cards' texts, which are worked out only if no process has done so before."""
        known = {text: self._scenes.get(text, self.learning.vector(text)) for text in texts}
        found = {text: vector for text, vector in known.items() if vector is not None}
        if missing := [text for text in known if text not in found]:
            found |= self._store.get(missing)
        if missing := [text for text in known if text not in found]:
            fresh = dict(zip(missing, self.encode(missing, deadline), strict=True))
            self._store.put(fresh)
            found |= fresh
        self._scenes = found if len(self._scenes) > MOST_REMEMBERED else self._scenes | found
        return found

    def passages(self, told: Sequence[Words], deadline: float = math.inf) -> list[Passage]:
        """Each is read as a story that something will follow."""
        found = {words: passage for words in told if (passage := self._passages.get(words))}
        if missing := [words for words in dict.fromkeys(told) if words not in found]:
            cue, pieces = self._ids(CUE.strip()), [self._pieces(words) for words in missing]
            read = self._run([[*cue, *(id_ for ids in some for id_ in ids)] for some in pieces], deadline)
            for words, some, tokens in zip(missing, pieces, read, strict=True):
                ends = list(accumulate(map(len, some), initial=len(cue)))
                sums = tokens.cumsum(axis=0)[ends]
                found[words] = Passage(words, np.diff(sums, axis=0), sums[0] + tokens[-1])
            # The other bots of a table read the same stories next.
            self._passages = found if len(self._passages) > MOST_REMEMBERED // 16 else self._passages | found
        return [found[words] for words in told]

    def _pieces(self, words: Words) -> list[Sequence[int]]:
        """Each word's tokens. A story that is too long loses its start, since people decide last."""
        room, pieces = MOST_TOKENS, []
        for word in reversed(words):
            pieces.append(self._ids(word)[:room])
            room -= len(pieces[-1])
        return pieces[::-1]

    def _run(self, texts: Sequence[Sequence[int]], deadline: float) -> list[Floats]:
        batches: list[list[list[int]]] = []
        for ids in texts:
            if not batches or sum(map(len, batches[-1])) + len(ids) > TOKENS_AT_ONCE:
                batches.append([])
            batches[-1].append([self._start, *ids, self._end])
        with self.one_core():
            return [tokens for batch in batches for tokens in self._network(batch, deadline)]

    def _tokenize(self, text: str) -> Sequence[int]:
        return self._vocabulary(text)[:MOST_TOKENS]
