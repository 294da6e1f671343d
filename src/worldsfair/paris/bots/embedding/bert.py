"""A BERT encoder run by numpy, with our own small correction (LoRA) to each of its linear layers."""

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
TYPES = {"F32": np.float32, "F16": np.float16}


def read_tensors(file: Path) -> dict[str, Floats]:
    """Maps a safetensors file, so that workers share it and a vocabulary's unused rows are never read."""
    with file.open("rb") as stream:
        size = int.from_bytes(stream.read(8), "little")
        header = json.loads(stream.read(min(size, 1 << 20)))
    data = np.asarray(np.memmap(file, mode="r", offset=8 + size))
    return {
        name: data[slice(*entry["data_offsets"])]
        .view(TYPES[entry["dtype"]])
        .reshape(entry["shape"])
        .astype(np.float32, copy=False)
        for name, entry in header.items()
        if entry.get("dtype") in TYPES
    }


class Bert:
    def __init__(self, weights: Path, corrections: Path) -> None:
        config = json.loads(weights.with_name("config.json").read_text(encoding="utf-8"))
        self._layers, self._heads = config["num_hidden_layers"], config["num_attention_heads"]
        self._epsilon = config["layer_norm_eps"]
        self._tensors = read_tensors(weights) | read_tensors(corrections)

    def __call__(self, ids: Sequence[int]) -> Floats:
        """A vector for each token."""
        word, position, kind = (
            self._tensors[f"embeddings.{name}_embeddings.weight"]
            for name in ("word", "position", "token_type")
        )
        x = self._norm("embeddings", word[list(ids)] + position[: len(ids)] + kind[0])
        for number in range(self._layers):
            layer = f"encoder.layer.{number}"
            x = self._add(f"{layer}.attention.output", x, self._attend(f"{layer}.attention.self", x))
            x = self._add(f"{layer}.output", x, _gelu(self._linear(f"{layer}.intermediate.dense", x)))
        return x

    def _attend(self, name: str, x: Floats) -> Floats:
        query, key, value = (
            self._linear(f"{name}.{part}", x).reshape(len(x), self._heads, -1).swapaxes(0, 1)
            for part in ("query", "key", "value")
        )
        scores = query @ key.swapaxes(1, 2) * query.shape[2] ** -0.5
        shares = np.exp(scores - scores.max(axis=2, keepdims=True))
        mixed: Floats = shares / shares.sum(axis=2, keepdims=True) @ value
        return mixed.swapaxes(0, 1).reshape(x.shape)

    def _add(self, name: str, x: Floats, update: Floats) -> Floats:
        return self._norm(name, x + self._linear(f"{name}.dense", update))

    def _linear(self, name: str, x: Floats) -> Floats:
        # Added to the weights instead, the correction would give each worker a copy of them.
        weight, bias, down, up = (
            self._tensors[f"{name}.{part}"] for part in ("weight", "bias", "down", "up")
        )
        corrected: Floats = x @ weight.T + x @ down @ up + bias
        return corrected

    def _norm(self, name: str, x: Floats) -> Floats:
        """In place."""
        x -= x.mean(axis=1, keepdims=True)
        x /= np.sqrt((x * x).mean(axis=1, keepdims=True) + self._epsilon)
        x *= self._tensors[f"{name}.LayerNorm.weight"]
        x += self._tensors[f"{name}.LayerNorm.bias"]
        return x


def _gelu(x: Floats) -> Floats:
    # The usual approximation, since numpy has no error function.
    gated: Floats = x / 2 * (1 + np.tanh(0.7978846 * x * (1 + 0.044715 * x * x)))
    return gated
