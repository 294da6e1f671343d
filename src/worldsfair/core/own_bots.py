"""Users' own bots, named as `module:Class` or by an entry point."""

import inspect
import pkgutil
import sys
from collections.abc import Callable, Sequence
from importlib.metadata import entry_points
from typing import Any

from worldsfair.core.bot import Bot
from worldsfair.core.errors import UserError
from worldsfair.core.game import View

ENTRY_POINTS = "worldsfair.bots"


class BotAdapter(Bot):
    """Any object with `choose` will do as a bot."""

    def __init__(self, inner: Any, seed: int | None) -> None:
        super().__init__(seed)
        self._inner = inner

    def choose(self, view: View, legal_moves: Sequence[str]) -> str | None:
        move: str | None = self._inner.choose(view, legal_moves)
        return move

    def remark(self) -> str | None:
        return self._inner.remark() if hasattr(self._inner, "remark") else None


class ObservingBotAdapter(BotAdapter):
    """One that has `observe` too. The others are spared the cost of a view at every move."""

    remembers = True

    def observe(self, view: View) -> None:
        self._inner.observe(view)


def short_name(spec: str) -> str:
    return spec.rpartition(":")[2]


def find_bot(spec: str) -> Callable[..., Any]:
    """This imports code, so `spec` must come from whoever runs the program, never from a request."""
    if ":" in spec and "" not in sys.path:
        # As `python -m` would, so that a file in the working folder is found.
        sys.path.append("")
    installed = entry_points(group=ENTRY_POINTS)
    if ":" not in spec and spec not in installed.names:
        known = f", or one of {', '.join(sorted(installed.names))}" if installed else ""
        raise UserError(f"There is no bot {spec!r}. Name one as module:Class{known}.")
    try:
        found: Callable[..., Any] = pkgutil.resolve_name(spec) if ":" in spec else installed[spec].load()
    except (Exception, SystemExit) as error:
        raise UserError(f"The bot {spec} cannot be loaded: {type(error).__name__}: {error}") from None
    if not callable(found) or (inspect.isclass(found) and not hasattr(found, "choose")):
        raise UserError(f"{spec} is no bot: it must be a class with a method choose(view, legal_moves).")
    return found


def own_bot(spec: str, seed: int | None) -> Bot:
    make = find_bot(spec)
    bot = make(seed=seed) if "seed" in inspect.signature(make).parameters else make()
    if isinstance(bot, Bot):
        return bot
    return ObservingBotAdapter(bot, seed) if hasattr(bot, "observe") else BotAdapter(bot, seed)
