"""Sentence embeddings from an ONNX model. Only this module needs numpy and the runtime."""

from functools import lru_cache
from pathlib import Path

import numpy as np
import onnxruntime  # type: ignore[import-untyped]
import tokenizers
from numpy.typing import NDArray

MOST_TOKENS = 128


class Encoder:
    def __init__(self, network: Path, vocabulary: Path) -> None:
        # A server runs several workers, so each keeps to one core.
        tokenizers.set_max_threads(1)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.log_severity_level = 3
        self._session = onnxruntime.InferenceSession(str(network), options, ["CPUExecutionProvider"])
        self._inputs = [entry.name for entry in self._session.get_inputs()]
        tokenizer = tokenizers.Tokenizer.from_file(str(vocabulary))
        tokenizer.padding = None
        tokenizer.truncation = tokenizers.Truncation(MOST_TOKENS)
        self._tokenizer = tokenizer.compile()
        self.embed = lru_cache(maxsize=8192)(self._embed)

    def knows(self, word: str) -> bool:
        """Whether the model has the word whole, which a typo hardly ever is."""
        return len(self._tokenizer.encode(word, add_special_tokens=False)) == 1

    def likeness(self, one: str, other: str) -> float:
        return float(self.embed(one) @ self.embed(other)) if one and other else 0.0

    def _embed(self, text: str) -> NDArray[np.float32]:
        # One text at a time: in a batch, a quantised model's answer depends on the other texts.
        ids = np.array([self._tokenizer.encode(text.encode(errors="replace").decode()).ids], dtype=np.int64)
        feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        tokens = self._session.run(None, {name: feed[name] for name in self._inputs})[0][0]
        mean: NDArray[np.float32] = tokens.mean(axis=0)
        return mean / np.linalg.norm(mean)
