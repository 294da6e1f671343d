"""The story languages: a folder of data files for each. docs/paris-bots.md says how to add one."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from worldsfair.core.checks import brief

FOLDER = Path(__file__).parent
ENGLISH = "en"
LANGUAGES = (ENGLISH, *sorted(file.parent.name for file in FOLDER.glob("*/deck.toml")))
"""English has no deck.toml, as the scene files are written in it."""


@cache
def read(language: str, name: str) -> dict[str, Any]:
    if language not in LANGUAGES:
        raise ValueError(f"There is no story language {brief(language)}; there are {', '.join(LANGUAGES)}.")
    return tomllib.loads((FOLDER / language / f"{name}.toml").read_text(encoding="utf-8"))
