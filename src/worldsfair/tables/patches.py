"""What differs between two JSON values, in the form that docs/api.md gives.

JSON Patch takes 1.4 kB for a move of Bruxelles, and its library four times as long as the whole move.
Merge Patch cannot set a null, nor change one item of a list.
"""

from collections.abc import Mapping
from typing import Any

Patch = dict[str, object]

_ABSENT = object()
_PLAIN = frozenset({int, str, bool, type(None)})


def diff(old: Mapping[str, Any], new: Mapping[str, Any]) -> Patch:
    patch: Patch = {}
    get, added = old.get, 0
    for key, value in new.items():
        if (before := get(key, _ABSENT)) is not value and before != value:
            added += before is _ABSENT
            patch[key] = value if type(value) in _PLAIN else _changed(before, value)
    if len(old) + added != len(new):
        patch |= {key: [] for key in old if key not in new}
    return patch


def whole(value: object) -> object:
    return [value] if isinstance(value, (dict, list, tuple)) else value


def appended(start: int, items: list[Any]) -> Patch:
    return {str(index): whole(item) for index, item in enumerate(items, start)}


def _changed(old: object, new: object) -> object:
    if type(new) is dict:
        return diff(old, new) if type(old) is dict else [new]
    if type(new) is list:
        return _list_diff(old, new) if type(old) is list and old and new and type(new[0]) is dict else [new]
    return whole(new)


def _list_diff(old: list[Any], new: list[Any]) -> object:
    """Only for lists of objects: a list of numbers or words is shorter whole."""
    patch: Patch = {}
    if old[0] != new[0] and new[0] in old:
        # Such as the chat, of which only the latest lines are shown.
        patch["shift"] = shift = old.index(new[0])
        old = old[shift:]
    if len(old) > len(new):
        return [new]
    for index, before in enumerate(old):
        if (value := new[index]) is not before and value != before:
            patch[str(index)] = _changed(before, value)
    return patch | appended(len(old), new[len(old) :]) if len(new) > len(old) else patch
