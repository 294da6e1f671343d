from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class House:
    """What the operator has decided. docs/limits.md explains each."""

    bot_pace: float = 0.0
    bot_workers: int | None = None
    bot_seconds: float | None = None
    bot_timeout: float = 60.0
    absent_seconds: float = 20.0
    idle_seconds: float = 600.0
    most_idle: int = 2000
    most_moves: int = 5000
    most_tables: int | None = None
    most_pictures: int | None = None
    own_bots: Mapping[str, str] = field(default_factory=dict)
    """From the name that a seat uses to where the bot is found."""
    editions: Mapping[tuple[str, str], Mapping[str, Any]] = field(default_factory=dict)
    """By game and name."""
