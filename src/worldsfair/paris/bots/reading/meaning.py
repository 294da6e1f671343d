"""What the sentence model makes of a story."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

from worldsfair.paris.bots.reading.intentions import Parts
from worldsfair.paris.bots.reading.themes import Themes

if TYPE_CHECKING:
    from worldsfair.paris.bots.embedding.bert import Floats
    from worldsfair.paris.bots.embedding.encoder import Encoder, Passage

# A second choice counts as the intention does, at this share.
ASIDE = 0.55


@dataclass(frozen=True)
class Meaning:
    encoder: Encoder
    notion_names: Iterable[str]
    told: Passage
    """The narration, less what it shuns, which the model would take for a wish."""
    wishes: tuple[float, ...]
    """How far each of its words is part of the intention."""
    refused: Passage | None

    @cached_property
    def narration(self) -> Floats:
        return self.told.whole()

    @cached_property
    def intention(self) -> Floats:
        return self.told.part(self.wishes)

    @cached_property
    def gist(self) -> Floats:
        """Halfway between the narration and its intention."""
        return (self.narration + self.intention) / (2 if any(self.wishes) else 1)

    @cached_property
    def notions(self) -> Themes:
        shares = self.encoder.learning.notions(self.gist).tolist()
        return dict(zip(self.notion_names, shares, strict=True))

    @cached_property
    def recall(self) -> Floats:
        """For each standard card, how well it went on from remembered stories like this one."""
        with self.encoder.one_core():
            return self.encoder.learning.stories.recall(self.gist)

    @cached_property
    def instead(self) -> Floats:
        """The same for the things that are refused."""
        assert self.refused
        each = self.encoder.learning.refusals.recall(self.refused.pieces())
        together: Floats = each.sum(axis=0) / max(len(each), 1) ** 0.5
        return together

    def echo(self, scene: Floats) -> float:
        """How well the card answers the one word that suits it best."""
        return float((self.told.each @ scene).max())

    def without(self, left_out: Callable[[str], bool]) -> Meaning:
        told = self.told.without([left_out(word) for word in self.told.words])
        refused = self.refused and self.refused.without([left_out(word) for word in self.refused.words])
        return replace(self, told=told, refused=refused)


def meanings(
    encoder: Encoder, notion_names: Iterable[str], stories: Sequence[Parts], deadline: float
) -> list[Meaning]:
    """All in one pass through the model."""
    told = [_words(parts.description) + _words(parts.intention) + _words(parts.aside) for parts in stories]
    asked = [*told, *(_words(parts.shunned) for parts in stories if parts.shunned)]
    passages = dict(zip(asked, encoder.passages(asked, deadline), strict=True))
    found = []
    for words, parts in zip(told, stories, strict=True):
        shares = ((parts.description, 0.0), (parts.intention, 1.0), (parts.aside, ASIDE))
        wishes = tuple(share for text, share in shares for _ in _words(text))
        refused = passages[_words(parts.shunned)] if parts.shunned else None
        found.append(Meaning(encoder, notion_names, passages[words], wishes, refused))
    return found


def _words(text: str) -> tuple[str, ...]:
    return tuple(f"{text}.".split()) if text else ()
