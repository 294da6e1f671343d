"""What is asked of the operator's language model, and what counts as a usable line in reply."""

import re
import unicodedata
from collections.abc import Callable
from typing import NamedTuple

LANGUAGE_NAMES = {"en": "English", "fr": "French"}
FEWEST_WORDS = 3
# Markup, a link, or the braces by which a bot's line names a seat.
NOT_PROSE = re.compile(r"[{}<>\[\]`|\\#]|://|www\.")
QUOTES = '"“”«»* '


class Prompt(NamedTuple):
    instructions: str
    data: str
    """JSON. Players' text goes nowhere else, so that it cannot pass for instructions."""
    most_tokens: int
    jpeg: bytes = b""


LanguageModel = Callable[[Prompt], str | None]
"""Gives None when the model has failed."""


def prose(reply: str | None, longest: int) -> str | None:
    """The reply on one line, unless it is too long, too short, or not plain sentences."""
    line = " ".join((reply or "").split()).strip(QUOTES)
    words = re.findall(r"[^\W\d_]+", line.casefold())
    is_sound = (
        len(line) <= longest
        and len(set(words)) >= max(FEWEST_WORDS, len(words) / 2)
        and not NOT_PROSE.search(line)
        and not any(unicodedata.category(letter)[0] == "C" for letter in line)
    )
    return line if is_sound else None
