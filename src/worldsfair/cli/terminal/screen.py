"""Colour and completion on a real terminal; plain lines in a pipe."""

import re
import sys
from collections.abc import Callable, Iterator, Sequence

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from rich.console import Console
from rich.text import Text

from worldsfair.cli.terminal.parsing import continuations

SEAT_COLOURS = ("bright_red", "bright_blue", "yellow", "magenta")


class Moves(Completer):
    def __init__(self, choices: Sequence[str], note: Callable[[str], str]) -> None:
        self._choices, self._note = choices, note

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        typed = document.text_before_cursor
        for start in continuations(typed, self._choices):
            word, gap = start.split()[-1], "" if start in self._choices else " "
            yield Completion(word + gap, -len(typed.rpartition(" ")[2]), word, self._note(start))


class Screen:
    def __init__(self, names: Sequence[str]) -> None:
        self._console = Console(soft_wrap=True)
        self._session: PromptSession[str] | None = None
        if sys.stdin.isatty() and sys.stdout.isatty():
            self._session = PromptSession(reserve_space_for_menu=4)
        self._styles = {r"(?m)^-+$": "dim", r"\[neutral: \d\]": "dim", r"\w+\(tapped\)": "dim"}
        self._styles |= {rf"art-{colour}": colour for colour in ("blue", "green", "red", "yellow")}
        for name, colour in zip(map(re.escape, names), SEAT_COLOURS, strict=False):
            self._styles |= {rf"\b{name}\b": f"bold {colour}", rf"\[{name}: [^]]*\]": f"reverse {colour}"}

    def show(self, *lines: str) -> None:
        """For the game's own words. Whatever a user wrote goes through `say`."""
        text = Text("\n".join(lines))
        for pattern, style in self._styles.items():
            text.highlight_regex(pattern, style)
        self._console.print(text)

    def ask(self, choices: Sequence[str], note: Callable[[str], str]) -> str:
        """Raises an EOFError when there is no more to read."""
        if self._session:
            return self._session.prompt("> ", completer=Moves(choices, note))
        line = input("> ")
        print()
        return line
