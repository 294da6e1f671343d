"""What bots say beside the chat: lines that the rules may keep from a seat for a while."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from typing_extensions import ReadOnly, TypedDict

from worldsfair.core.messages import Message

ADVICE = "advice"


class Aside(TypedDict):
    """In `text`, `{seat:N}` stands for a seat's name."""

    kind: ReadOnly[str]
    round: int
    by: int
    text: str


@dataclass(frozen=True, slots=True)
class AsideRules:
    """For a game whose bots advise people and explain themselves. The functions take one seat's view."""

    audible: Callable[[Any, Any], bool]
    """Whether the seat may hear an aside now."""
    why_no_advice: Callable[[Any, int | None], Message | None]
    """Why the seat may not ask now, about that seat or in general."""
    advisers: Callable[[Any], list[int]]
    """The seats that know no more than the one who asks."""
