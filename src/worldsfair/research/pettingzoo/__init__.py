"""Both games as PettingZoo AEC environments. docs/research.md describes them."""

import os
from collections.abc import Mapping
from typing import Any

from worldsfair.core.editions import read_edition
from worldsfair.games import kind_of
from worldsfair.research.pettingzoo.base import TableEnv
from worldsfair.research.pettingzoo.bruxelles import BruxellesEnv
from worldsfair.research.pettingzoo.paris import ParisEnv

__all__ = ["BruxellesEnv", "ParisEnv", "env"]

ENVIRONMENTS = {"bruxelles": BruxellesEnv, "paris": ParisEnv}


def env(
    name: str,
    players: int,
    options: Mapping[str, Any] | None = None,
    edition: str | os.PathLike[str] | None = None,
    render_mode: str | None = None,
) -> TableEnv:
    """The arguments are those of `new_game`. `render_mode` is "ansi" for a text, or "human" to print it."""
    kind = kind_of(name)
    changes = None if edition is None else read_edition(edition, {name: kind.editions})[1]
    return ENVIRONMENTS[name](players, options, changes, render_mode)
