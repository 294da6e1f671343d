"""Small checks on values that come from outside, with messages that name the cause."""

import difflib
import math
import reprlib
from collections.abc import Collection, Iterable, Mapping
from functools import reduce
from typing import Any, TypeGuard

from worldsfair.core.errors import UserError
from worldsfair.core.messages import Message

_BRIEF = reprlib.Repr()
_BRIEF.maxstring = 60


def brief(value: object) -> str:
    """A value quoted for a message, cut short if it is huge."""
    return _BRIEF.repr(value)


def is_whole(value: object) -> TypeGuard[int]:
    return isinstance(value, int) and not isinstance(value, bool)


def whole(name: str, value: object, low: int, high: int) -> int:
    if not is_whole(value) or not low <= value <= high:
        raise UserError(
            Message(
                "not_whole",
                "{name} must be a whole number from {low} to {high}, not {given}.",
                name=name,
                low=low,
                high=high,
                given=brief(value),
            )
        )
    return value


def wholes(name: str, value: object, low: int, high: int) -> tuple[int, ...]:
    if not isinstance(value, list):
        raise UserError(
            Message(
                "not_wholes",
                "{name} must be a list of whole numbers, not {given}.",
                name=name,
                given=brief(value),
            )
        )
    return tuple(whole(Message("each_of", "Each of {name}", name=name), item, low, high) for item in value)


def positive_seconds(seconds: object) -> float:
    if not (isinstance(seconds, int | float) and 0 < seconds < math.inf):
        raise UserError(f"seconds must be a number above 0, not {brief(seconds)}.")
    return seconds


def closest(key: object, known: Iterable[str]) -> str | None:
    # The search takes time and memory for every character of the key.
    return next(iter(difflib.get_close_matches(str(key)[:100].lower(), known, n=1)), None)


def suggestion(key: object, known: Collection[str], prefix: str = "") -> Message:
    """For a wrong key: the likely right one, or else all of them."""
    if close := closest(key, known):
        return Message("did_you_mean", "did you mean '{meant}'?", meant=prefix + close)
    return Message("choices_are", "the choices are {choices}.", choices=list(known))


def unknown(what: str, key: object, known: Collection[str]) -> UserError:
    """The error for a wrong key that only the terminal or a program can give."""
    return UserError(f"There is no {what} {brief(str(key))}; {suggestion(key, known)}")


def either(words: Iterable[str]) -> str:
    return reduce(lambda a, b: Message("either", "{first} or {second}", first=a, second=b), words)


def both(words: Iterable[str]) -> str:
    return reduce(lambda a, b: Message("both", "{first} and {second}", first=a, second=b), words)


def with_defaults(options: object, defaults: Mapping[str, Any]) -> dict[str, Any]:
    if options is None:
        return dict(defaults)
    if not isinstance(options, Mapping):
        raise UserError(
            Message(
                "options_not_mapping",
                "options must map names to values, not be {given}.",
                given=brief(options),
            )
        )
    for key in options:
        if key not in defaults:
            given, advice = brief(str(key)), suggestion(key, defaults)
            raise UserError(
                Message("no_such_option", "There is no option {given}; {advice}", given=given, advice=advice)
            )
    return {**defaults, **options}
