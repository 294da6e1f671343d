"""A language's lines, with their blanks filled in."""

import random
import re
from collections.abc import Mapping, Sequence
from typing import Any

BLANK = re.compile(r"{(\w+)}")


class Speech:
    def __init__(self, script: Mapping[str, Any]) -> None:
        self._script = script

    def __getitem__(self, table: str) -> Any:
        return self._script[table]

    def fill(self, line: str, **values: object) -> str:
        def filled(match: re.Match[str]) -> str:
            before, value = match[1] or "", str(values[match[2]])
            # Only where the line meets a blank: a caption's own "de le suivre" must stay.
            for apart, together in self._script["contractions"].items():
                if before and (before + value).startswith(apart):
                    return str(together + (before + value).removeprefix(apart))
            return before + value

        return re.sub(r"(\w+ )?{(\w+)}", filled, line)

    def quote(self, words: Sequence[str]) -> str:
        quoting = self._script["quoting"]
        *others, last = [quoting["word"].format(word=word) for word in words] or [""]
        return str(quoting["and"]).join(filter(None, (", ".join(others), last)))


def fullest(lines: Sequence[str], values: Mapping[str, object]) -> list[str]:
    """Of the lines whose blanks can all be filled, those that have the most."""
    usable = [line for line in lines if all(values.get(blank) for blank in BLANK.findall(line))]
    most = max((len(BLANK.findall(line)) for line in usable), default=0)
    return [line for line in usable if len(BLANK.findall(line)) == most]


def times_said(line: str, told: Sequence[str]) -> int:
    """Whatever filled its blanks."""
    wording = " ".join(max(BLANK.split(line)[::2], key=len).split())
    return sum(wording in " ".join(text.split()) for text in told)


def freshest(lines: Sequence[str], told: Sequence[str], rng: random.Random) -> str:
    return min(rng.sample(lines, len(lines)), key=lambda line: times_said(line, told))
