"""What was learned through a language's model, by `python -m bench.paris.learn`: learned.safetensors."""

import hashlib
from collections.abc import Mapping

import numpy as np

from worldsfair.paris.bots.embedding.bert import Floats

LEARNED = "learned.safetensors"
# From a cosine to log odds, between a story and the notions.
SHARPNESS = 12
# How fast a remembered story stops counting as it gets less like this one.
FALL_OFF = 3


class Learning:
    def __init__(self, tensors: Mapping[str, Floats]) -> None:
        self.centre = tensors["centre"]
        """The average story."""
        self._notions, self._stories = unit(tensors["notions"]), unit(tensors["stories"])
        self._sequels = tensors["sequels"]
        keys = (key.astype(np.int8).tobytes() for key in tensors["keys"])
        self._texts = dict(zip(keys, tensors["texts"], strict=True))

    def vector(self, text: str) -> Floats | None:
        """That of a card or motif of the standard deck."""
        return self._texts.get(key_of(text))

    def notions(self, story: Floats) -> Floats:
        """A share for each notion, in the order of notions.toml."""
        odds: Floats = np.exp(SHARPNESS * (self._notions @ unit(story - self.centre)))
        odds /= odds.sum()
        return odds

    def recall(self, story: Floats) -> Floats:
        """For each card of the standard deck, how well it went on from remembered stories like this one."""
        return nearness(self._stories, unit(story - self.centre)) @ self._sequels


def nearness(stories: Floats, others: Floats) -> Floats:
    near: Floats = np.exp(FALL_OFF * (stories @ others.T - 1))
    return near


def key_of(text: str) -> bytes:
    return hashlib.sha256(text.encode(errors="replace")).digest()[:8]


def unit(vectors: Floats) -> Floats:
    scaled: Floats = vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + np.float32(1e-9))
    return scaled
