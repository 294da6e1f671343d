"""Small checks on values that come from outside, with messages that name the cause."""

import difflib
import reprlib
from collections.abc import Collection, Mapping
from typing import Any, TypeGuard

_BRIEF = reprlib.Repr()
_BRIEF.maxstring = 60


def brief(value: object) -> str:
    """A value quoted for a message, cut short if it is huge."""
    return _BRIEF.repr(value)


def is_whole(value: object) -> TypeGuard[int]:
    return isinstance(value, int) and not isinstance(value, bool)


def whole(name: str, value: object, low: int, high: int) -> int:
    if not is_whole(value) or not low <= value <= high:
        raise ValueError(f"{name} must be a whole number from {low} to {high}, not {brief(value)}.")
    return value


def wholes(name: str, value: object, low: int, high: int) -> tuple[int, ...]:
    if not isinstance(value, list):
        raise ValueError(f"{name} must be a list of whole numbers, not {brief(value)}.")
    return tuple(whole(f"Each of {name}", item, low, high) for item in value)


def unknown(what: str, key: object, known: Collection[str], prefix: str = "") -> ValueError:
    """The error for a wrong key, with the likely right one."""
    close = difflib.get_close_matches(str(key).lower(), known, n=1)
    advice = f"did you mean '{prefix}{close[0]}'?" if close else f"the choices are {', '.join(known)}."
    return ValueError(f"There is no {what} {brief(prefix + str(key))}; {advice}")


def with_defaults(options: object, defaults: Mapping[str, Any]) -> dict[str, Any]:
    if options is None:
        return dict(defaults)
    if not isinstance(options, Mapping):
        raise ValueError(f"options must map names to values, not be {brief(options)}.")
    for key in options:
        if key not in defaults:
            raise unknown("option", key, defaults)
    return {**defaults, **options}
