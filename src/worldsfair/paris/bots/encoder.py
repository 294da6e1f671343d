"""Embeddings of sentences and of their words. Only this module and bert.py need numpy."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
import tokenizers

from worldsfair.paris.bots.bert import Bert, Floats

MOST_TOKENS = 128


class Encoder:
    def __init__(self, network: Path, vocabulary: Path) -> None:
        # A server runs several workers, so each keeps to one core.
        tokenizers.set_max_threads(1)
        self._network = _onnx(network) if network.suffix == ".onnx" else Bert(network)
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

    def echoes(self, said: str, text: str, rivals: Sequence[str]) -> float:
        """How much better single words of `said` are answered in `text` than in its rivals, on average."""
        if not said or not text:
            return 0.0
        words = self.embed(said)[1]
        answers = [(words @ self.embed(other)[1].T).max(axis=1) for other in (text, *rivals)]
        return float(np.linalg.norm(np.maximum(answers[0] - np.mean(answers[1:], axis=0), 0)))

    def _embed(self, text: str) -> tuple[Floats, Floats]:
        """Unit vectors for the whole, and for each token."""
        # One text at a time: in a batch, a quantised model's answer depends on the other texts.
        tokens = self._network(self._tokenizer.encode(text.encode(errors="replace").decode()).ids)
        # The first and last only mark the ends, but may be all there is.
        return _unit(tokens.mean(axis=0)), _unit(tokens[1:-1] if len(tokens) > 2 else tokens)


def _unit(vectors: Floats) -> Floats:
    scaled: Floats = vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)
    return scaled


def _onnx(network: Path) -> Callable[[Sequence[int]], Floats]:
    import onnxruntime  # type: ignore[import-untyped]

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.log_severity_level = 3
    session = onnxruntime.InferenceSession(str(network), options, ["CPUExecutionProvider"])

    def run(tokens: Sequence[int]) -> Floats:
        ids = np.array([tokens], dtype=np.int64)
        feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        vectors: Floats = session.run(None, {entry.name: feed[entry.name] for entry in session.get_inputs()})[
            0
        ][0]
        return vectors

    return run
