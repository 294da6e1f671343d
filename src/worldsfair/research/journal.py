"""A file of JSON lines that a run adds to as it goes: a heading, then a line for each game."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from worldsfair.core.errors import UserError


def resume(file: Path, heading: Mapping[str, Any]) -> list[Any]:
    """The lines after the heading. A new file is begun; one with another heading is left alone."""
    first = json.dumps(heading).encode() + b"\n"
    data = file.read_bytes() if file.exists() else b""
    if not data:
        append(file, heading)
        return []
    if not data.startswith(first):
        raise UserError(f"{file} holds something other than this match; name another file.")
    if unfinished := data.rpartition(b"\n")[2]:  # An interrupted run may have left half a line.
        with file.open("r+b") as stream:
            stream.truncate(len(data) - len(unfinished))
    return _lines(file, data)[1:]


def read(file: Path) -> list[Any]:
    """The heading too. It changes nothing, so a run may still be writing."""
    return _lines(file, file.read_bytes())


def append(file: Path, line: Mapping[str, Any]) -> None:
    with file.open("ab") as stream:
        stream.write(json.dumps(line).encode() + b"\n")


def damaged(file: Path) -> UserError:
    return UserError(f"{file} has a line that is not the outcome of a game.")


def _lines(file: Path, data: bytes) -> list[Any]:
    try:
        return [json.loads(line) for line in data.split(b"\n")[:-1]]
    except (ValueError, RecursionError):
        raise damaged(file) from None
