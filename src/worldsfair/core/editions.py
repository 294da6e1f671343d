"""Component values as data: a game's default file, and changes laid over it."""

import os
import tomllib
from collections.abc import Callable, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any, Generic, TypeVar

from worldsfair.core.checks import brief, unknown
from worldsfair.core.text import read_text

E = TypeVar("E")
Values = dict[str, Any]


class Editions(Generic[E]):
    def __init__(self, file: Path, build: Callable[[Values, Values | None], E]) -> None:
        """`build` checks the values; its second argument is what a record must carry, if anything."""
        self.file = file
        self._build = build

    @cached_property
    def _defaults(self) -> Values:
        values = tomllib.loads(self.file.read_text(encoding="utf-8"))
        del values["game"]
        return values

    @cached_property
    def standard(self) -> E:
        return self._build(self._defaults, None)

    def make(self, changes: object) -> E:
        if changes is None:
            return self.standard
        values = _overlay(self._defaults, changes, "")
        # Built before comparing, since True == 1 would let a wrong type pass for the default.
        edition = self._build(values, values)
        return self.standard if values == self._defaults else edition


def read_edition(path: str | os.PathLike[str], games: Mapping[str, Editions[Any]]) -> tuple[str, Values]:
    """The game that an edition file is for, which must be among `games`, and its checked changes."""
    if not isinstance(path, str | os.PathLike):
        raise ValueError(f"edition must be the path of a file, not {brief(path)}.")
    text = read_text(Path(path))
    try:
        changes = tomllib.loads(text)
        name = changes.pop("game", next(iter(games)) if len(games) == 1 else None)
        if not isinstance(name, str) or name not in games:
            lines = " or ".join(f'game = "{game}"' for game in games)
            found = "" if name is None else f", not game = {brief(name)}"
            raise ValueError(f"It must begin with {lines}{found}.")
        games[name].make(changes)
    except (ValueError, RecursionError) as error:
        raise ValueError(f"{path}: {error}") from None
    return name, changes


def _overlay(defaults: Values, changes: object, prefix: str) -> Values:
    if not isinstance(changes, Mapping):
        raise ValueError(
            f"{prefix.rstrip('.') or 'An edition'} must be a table of values, not {brief(changes)}."
        )
    for key in changes:
        if key not in defaults:
            raise unknown("edition value", key, defaults, prefix)
    values = {}
    for key, default in defaults.items():
        value = changes.get(key, default)
        if isinstance(default, dict):
            value = _overlay(default, value, f"{prefix}{key}.")
        values[key] = list(value) if isinstance(value, list) else value
    return values
