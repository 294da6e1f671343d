"""What was learned through a language's model, by `python -m bench.paris.learn`: learned.safetensors."""

import hashlib
from collections.abc import Mapping

import numpy as np

from worldsfair.paris.bots.embedding.bert import Floats

LEARNED = "learned.safetensors"
# From a cosine to log odds, between a story and the notions.
SHARPNESS = 12
# How fast a remembered text stops counting as it gets less like this one.
FALL_OFF = 2
# The cosine above which two captions are the same.
SAME = 0.95


class Memory:
    """Remembered texts, and what each says of the standard deck's cards: kernel ridge regression."""

    def __init__(self, tensors: Mapping[str, Floats], name: str) -> None:
        self.centre, self.values = tensors[f"{name}.centre"], tensors[f"{name}.values"]
        self._keys = unit(tensors[f"{name}.keys"])

    def cosines(self, vectors: Floats) -> Floats:
        return unit(vectors - self.centre) @ self._keys.T

    def recall(self, vectors: Floats) -> Floats:
        """For each vector, a number for each card."""
        return nearness(self.cosines(vectors)) @ self.values


class Learning:
    def __init__(self, tensors: Mapping[str, Floats]) -> None:
        self.stories, self.refusals = Memory(tensors, "stories"), Memory(tensors, "refusals")
        self._captions = Memory(tensors, "captions")
        self._notions = unit(tensors["notions"])
        keys = (key.astype(np.int8).tobytes() for key in tensors["keys"])
        self._texts = dict(zip(keys, tensors["texts"], strict=True))

    def vector(self, text: str) -> Floats | None:
        """That of a card or motif of the standard deck."""
        return self._texts.get(key_of(text))

    def notions(self, story: Floats) -> Floats:
        """A share for each notion, in the order of notions.toml."""
        odds: Floats = np.exp(SHARPNESS * (self._notions @ unit(story - self.stories.centre)))
        odds /= odds.sum()
        return odds

    def blend(self, scene: Floats) -> Floats:
        """Another deck's card as a share of each standard card, so that what is known of those bears on it.

        No card stands in for itself. The weights are fitted and measured on the standard captions, and would
        otherwise not hold for any others.
        """
        blend, cosines, inverse = (
            self._captions.recall(scene),
            self._captions.cosines(scene),
            self._captions.values,
        )
        if cosines[same := cosines.argmax()] > SAME:
            blend -= inverse[same] * blend[same] / inverse[same, same]
        return blend


def nearness(cosines: Floats) -> Floats:
    near: Floats = np.exp(FALL_OFF * (cosines - 1))
    return near


def key_of(text: str) -> bytes:
    return hashlib.sha256(text.encode(errors="replace")).digest()[:8]


def unit(vectors: Floats) -> Floats:
    scaled: Floats = vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + np.float32(1e-9))
    return scaled
