"""Tells what a narrator means to do from what they only describe."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from worldsfair.paris.bots.reading.words import lower

SENTENCE_END = re.compile(r"[.!?…\n]+")
PAUSE = r"[;:]|\s*[–—]\s*|\s-\s"


class Parts(NamedTuple):
    intention: str
    aside: str
    """A second choice, or something to do on the way."""
    description: str
    shunned: str
    """What the narrator refuses, or turns their back on, with a comma between things."""


class Intentions:
    def __init__(self, rules: Mapping[str, str]) -> None:
        self._clause_end = re.compile(f"{PAUSE}|{rules['clause_end']}")
        self._resolve, self._action, self._refused, self._glue, self._shunned, self._aside = (
            re.compile(rules[name].replace("\n", ""))
            for name in ("resolve", "action", "refused", "glue", "shunned", "aside")
        )

    def split(self, narration: str) -> Parts:
        whole = _pieces(SENTENCE_END, lower(narration))
        refused = [match["what"] for sentence in whole for match in self._refused.finditer(sentence)]
        left = [self._without_refusals(sentence) for sentence in whole]
        sentences = [sentence for sentence in left if sentence]
        if not sentences:
            return Parts("", "", "", _listed(refused))
        # People describe first and decide last, so the intention runs from where it starts to the end.
        resolves = [at for at, sentence in enumerate(sentences) if self._resolve.search(sentence)]
        if not resolves and not left[-1]:
            # "Anywhere but the water" is the whole plan.
            return Parts("", "", ". ".join(sentences), _listed(refused))
        start = resolves[0] if resolves else len(sentences) - 1
        clauses = _pieces(self._clause_end, sentences[start])
        acts = (
            at for at, text in enumerate(clauses) if self._resolve.search(text) or self._action.search(text)
        )
        first = next(acts, 0)
        intention = ". ".join([*clauses[first:], *sentences[start + 1 :]])
        # What they turn their back on is not where they are going.
        wanted, *asides = self._aside.split(" ".join(self._shunned.sub("", intention).split()))
        return Parts(
            wanted.strip(" ,."),
            " ".join(asides).strip(" ,."),
            ". ".join([*sentences[:start], *clauses[:first]]),
            _listed([*refused, *(match["what"] for match in self._shunned.finditer(intention))]),
        )

    def _without_refusals(self, sentence: str) -> str:
        rest = self._refused.sub("", sentence)
        return " ".join(rest.split()).strip(" ,;:") if self._glue.sub("", rest) else ""


def _listed(things: list[str]) -> str:
    return ", ".join(thing.strip() for thing in things if thing.strip())


def _pieces(end: re.Pattern[str], text: str) -> list[str]:
    pieces = (" ".join(piece.split()).strip(" ,") for piece in end.split(text))
    return [piece for piece in pieces if piece]
