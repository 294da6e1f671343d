"""Component values as data: a game's default file, and changes laid over it."""

import os
import re
import tomllib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Generic, TypeVar

from worldsfair.core.checks import brief, closest, either, suggestion
from worldsfair.core.errors import UserError
from worldsfair.core.messages import Message
from worldsfair.core.text import read_text

E = TypeVar("E")
Values = dict[str, Any]

# What people type, or their word processor does, that TOML does not take.
SLIPS = {
    r"[“”‘’„«»]": 'Use straight quotes (").',
    r"[−–—]\s*\d": "Use a plain minus sign (-).",
    r"[\u00a0\u202f\u200b]": "It holds a special space; type it again.",
    r"^\s*[\w.]+\+\w+\s*=": 'A name with + goes in quotes, as in "brick+wood".',
    r"=\s*\[?\s*(\d+/\d+|[A-Za-z])": 'A word or a card goes in quotes, as in "2/4".',
    r"=\s*-?\d+\s*[,;]": "Values are whole numbers, and a list goes in brackets, as in [1, 2, 3].",
    r"^[^=]*:": "Write name = value.",
}


@dataclass(frozen=True)
class Difference:
    name: str
    value: Any
    instead_of: Any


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
        values = self._overlay(changes)
        # Built before comparing, since True == 1 would let a wrong type pass for the default.
        edition = self._build(values, values)
        return self.standard if values == self._defaults else edition

    def flat(self, changes: Mapping[str, Any] | None) -> Values:
        """Every value of an edition, under a name such as `tracks.prestige`."""
        sections = self._overlay(changes or {}).items()
        return {f"{section}.{key}": value for section, values in sections for key, value in values.items()}

    def differences(
        self, edition: Mapping[str, Any] | None, other: Mapping[str, Any] | None = None
    ) -> list[Difference]:
        """From the standard edition, unless another is given."""
        if edition == other:
            return []
        old, new = self.flat(other), self.flat(edition)
        return [Difference(name, new[name], old[name]) for name in old if new[name] != old[name]]

    def _overlay(self, changes: object) -> Values:
        if not isinstance(changes, Mapping):
            raise UserError(
                Message(
                    "edition_not_table",
                    "An edition must be a table of values, not {given}.",
                    given=brief(changes),
                )
            )
        sections = {section: dict(values) for section, values in self._defaults.items()}
        for section, values in changes.items():
            if section not in sections:
                raise self._unknown(section, sections, "")
            if not isinstance(values, Mapping):
                raise UserError(
                    Message(
                        "section_not_table",
                        "{section} must be a table of values, not {given}.",
                        section=section,
                        given=brief(values),
                    )
                )
            for key, value in values.items():
                if key not in sections[section]:
                    raise self._unknown(key, sections[section], f"{section}.")
                sections[section][key] = value
        # Lists are copied, so that neither the caller nor a record can change them later.
        return {
            section: {key: list(value) if isinstance(value, list) else value for key, value in values.items()}
            for section, values in sections.items()
        }

    def _unknown(self, key: object, known: Values, prefix: str) -> UserError:
        """It may be a right name under a wrong heading, or under none."""
        if key == "game":
            return UserError(
                Message(
                    "game_line_misplaced",
                    "The line that names the game belongs at the top, above every [heading].",
                )
            )
        if homes := [section for section, values in self._defaults.items() if key in values]:
            meant = either(f"'{home}.{key}'" for home in homes)
            advice = Message(
                "goes_under",
                "did you mean {meant}? It goes under [{section}].",
                meant=meant,
                section=homes[0],
            )
        else:
            advice = suggestion(key, known, prefix)
        given = brief(f"{prefix}{key}")
        return UserError(
            Message(
                "no_such_edition_value",
                "There is no edition value {given}; {advice}",
                given=given,
                advice=advice,
            )
        )


def read_edition(path: str | os.PathLike[str], games: Mapping[str, Editions[Any]]) -> tuple[str, Values]:
    """The game that an edition file is for, which must be among `games`, and its checked changes."""
    if not isinstance(path, str | os.PathLike):
        raise UserError(f"edition must be the path of a file, not {brief(path)}.")
    text = read_text(Path(path))
    try:
        changes = _parse(text)
        name = changes.pop("game") if "game" in changes else _likely_game(changes, games)
        if not isinstance(name, str) or name not in games:
            lines = " or ".join(f'game = "{game}"' for game in games)
            found = "" if name is None else f", not game = {brief(name)}"
            raise UserError(f"It must begin with {lines}{found}.")
        games[name].make(changes)
    except (ValueError, RecursionError) as error:
        raise UserError(f"{path}: {error}") from None
    return name, changes


def _parse(text: str) -> Values:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        place = re.search(r"at line (\d+)", str(error))
        line = (text.split("\n")[int(place[1]) - 1] if place else text.rpartition("\n")[2])[:200]
        advice = next((advice for slip, advice in SLIPS.items() if re.search(slip, line)), "")
        where = f" in {brief(line.strip())}" if line.strip() else ""
        raise UserError(f"This is not TOML: {error}{where}. {advice}".rstrip()) from None


def _likely_game(changes: Values, games: Mapping[str, Editions[Any]]) -> str | None:
    """The games share no heading and few names, so a file need not say which it is for."""
    if len(games) == 1:
        return next(iter(games))
    names = {
        part: game
        for game, editions in games.items()
        for key in editions.flat(None)
        for part in key.split(".")
    }
    return next((names[name] for key in changes if (name := closest(key, names))), None)
