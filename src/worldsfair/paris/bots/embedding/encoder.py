"""Embeddings of sentences and of their words. Only this module and bert.py need numpy."""

from collections.abc import Sequence
from functools import lru_cache, partial
from pathlib import Path

import numpy as np
import tokenizers
from threadpoolctl import ThreadpoolController  # type: ignore[import-untyped]

from worldsfair.paris.bots.embedding.bert import Bert, Floats

MOST_TOKENS = 128
# In practice, the model learned to answer a text that starts so with the scene that comes next.
CUE = "next: "


class Encoder:
    def __init__(self, network: Path, vocabulary: Path, practice: Path) -> None:
        # A bot may have only one core. Left alone numpy takes all, and on a busy machine waits for them.
        self._one_core = partial(ThreadpoolController().limit, limits=1)
        tokenizers.set_max_threads(1)
        self._network = Bert(network, practice)
        tokenizer = tokenizers.Tokenizer.from_file(str(vocabulary))
        tokenizer.padding = None
        tokenizer.truncation = tokenizers.Truncation(MOST_TOKENS)
        self._tokenizer = tokenizer.compile()
        self.embed = lru_cache(maxsize=768)(self._embed)

    def knows(self, word: str) -> bool:
        """Whether the model has the word whole, which a typo hardly ever is."""
        return len(self._tokenizer.encode(word, add_special_tokens=False)) == 1

    def likeness(self, one: str, other: str) -> float:
        return float(self.embed(one)[0] @ self.embed(other)[0]) if one and other else 0.0

    def sequel(self, said: str, text: str) -> float:
        """How well the scene in `text` would follow from what was said."""
        return self.likeness(said and CUE + said, text)

    def echoes(self, said: str, text: str, rivals: Sequence[str]) -> float:
        """How much better single words of `said` are answered in `text` than in its rivals, on average."""
        if not said or not text:
            return 0.0
        words = self.embed(CUE + said)[1]
        with self._one_core():
            answers = [(words @ self.embed(other)[1].T).max(axis=1) for other in (text, *rivals)]
        return float(np.linalg.norm(np.maximum(answers[0] - np.mean(answers[1:], axis=0), 0)))

    def _embed(self, text: str) -> tuple[Floats, Floats]:
        """Unit vectors for the whole, and for each token."""
        with self._one_core():
            tokens = self._network(self._tokenizer.encode(text.encode(errors="replace").decode()).ids)
        # The first and last only mark the ends, but may be all there is.
        return _unit(tokens.mean(axis=0)), _unit(tokens[1:-1] if len(tokens) > 2 else tokens)


def _unit(vectors: Floats) -> Floats:
    scaled: Floats = vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)
    return scaled
