"""Sentences that a player may read. Each has a key and values, by which the page translates it."""

from collections.abc import Sequence
from functools import partial
from typing import Any, Self

Value = str | int | Sequence[str]
"""A Message among the values is translated too."""


class Message(str):
    """It is its English sentence, so a caller that wants only text need not know of it.

    The key names the cause. Programs rely on it, so it never changes. Write the key and the template as
    literals: a test finds them in the source, and holds each translation to them.
    """

    key: str
    values: dict[str, Value]
    _template: str

    def __new__(cls, key: str, template: str, /, **values: Value) -> Self:
        words = {name: v if isinstance(v, str | int) else ", ".join(v) for name, v in values.items()}
        message = super().__new__(cls, template.format_map(words))
        message.key, message.values, message._template = key, values, template
        return message

    def citing(self, rule: str) -> "Message":
        """The same cause, with the rule that it breaks among its values."""
        return type(self)(self.key, self._template + " (rule {rule})", **self.values, rule=rule)

    def __reduce__(self) -> tuple[Any, ...]:
        # An error may come from a worker process.
        return partial(Message, self.key, self._template, **self.values), ()
