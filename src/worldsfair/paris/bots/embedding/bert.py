"""A BERT encoder run by numpy, with our own small correction (LoRA) to each of its linear layers."""

import json
import math
from collections.abc import Sequence
from itertools import accumulate, pairwise
from pathlib import Path
from time import monotonic

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
TYPES = {"F32": np.float32, "F16": np.float16, "I8": np.int8}
ROWS_IN_CACHE = 384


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

    def __call__(self, texts: Sequence[Sequence[int]], deadline: float = math.inf) -> list[Floats]:
        """A vector for each token of each text. Raises TimeoutError once the deadline has passed.

        The texts go through together, a column for each token, so the weights are read from memory once.
        """
        word, position, kind = (
            self._tensors[f"embeddings.{name}_embeddings.weight"]
            for name in ("word", "position", "token_type")
        )
        spans = [slice(*ends) for ends in pairwise(accumulate(map(len, texts), initial=0))]
        rows = np.concatenate([word[list(ids)] + position[: len(ids)] for ids in texts]) + kind[0]
        x = self._norm("embeddings", np.ascontiguousarray(rows.T))
        for number in range(self._layers):
            if monotonic() > deadline:
                raise TimeoutError
            layer = f"encoder.layer.{number}"
            x = self._add(f"{layer}.attention.output", x, self._attend(f"{layer}.attention.self", x, spans))
            x = self._add(f"{layer}.output", x, _gelu(self._linear(f"{layer}.intermediate.dense", x)))
        return [x[:, span].T.copy() for span in spans]

    def _attend(self, name: str, x: Floats, spans: list[slice]) -> Floats:
        query, key, value = (
            self._linear(f"{name}.{part}", x).reshape(self._heads, -1, x.shape[1])
            for part in ("query", "key", "value")
        )
        query *= query.shape[1] ** -0.5
        for span in spans:
            shares = key[..., span].swapaxes(1, 2) @ query[..., span]
            shares -= shares.max(axis=1, keepdims=True)
            np.exp(shares, out=shares)
            np.divide(value[..., span] @ shares, shares.sum(axis=1, keepdims=True), out=query[..., span])
        return query.reshape(x.shape)

    def _add(self, name: str, x: Floats, update: Floats) -> Floats:
        x += self._linear(f"{name}.dense", update)
        return self._norm(name, x)

    def _linear(self, name: str, x: Floats) -> Floats:
        # Added to the weights instead, the correction would give each worker a copy of them.
        weight, bias, down, up = (
            self._tensors[f"{name}.{part}"] for part in ("weight", "bias", "down", "up")
        )
        # The bias rides along with the correction, which saves a pass over the result.
        narrow = np.ones((len(up) + 1, x.shape[1]), np.float32)
        np.matmul(down.T, x, out=narrow[:-1])
        result: Floats = weight @ x
        result += np.vstack([up, bias]).T @ narrow
        return result

    def _norm(self, name: str, x: Floats) -> Floats:
        """In place."""
        x -= np.full(len(x), 1 / len(x), np.float32) @ x
        x *= (np.einsum("ft,ft->t", x, x) / len(x) + self._epsilon) ** -0.5
        x *= self._tensors[f"{name}.LayerNorm.weight"][:, None]
        x += self._tensors[f"{name}.LayerNorm.bias"][:, None]
        return x


def _gelu(x: Floats) -> Floats:
    """In place, by the usual approximation, since numpy has no error function."""
    for start in range(0, len(x), ROWS_IN_CACHE):
        some = x[start : start + ROWS_IN_CACHE]
        gate = some * some
        gate *= 0.7978846 * 0.044715
        gate += 0.7978846
        gate *= some
        np.tanh(gate, out=gate)
        gate += 1
        some *= gate
        some *= 0.5
    return x
