from worldsfair.core.messages import Message


class UserError(ValueError):
    """The user's input or surroundings are at fault. Any other ValueError is a bug, and is not advice.

    Give it a Message if it can reach the page, and plain text if only the terminal shows it.
    """

    @property
    def message(self) -> Message:
        return _keyed(self.args[0])


class IllegalMove(UserError):
    """A move that the rules refuse. `rule` is the number of the rule that it breaks, if one does."""

    def __init__(self, reason: str, rule: str | None = None) -> None:
        super().__init__(reason, rule)
        self.reason = reason
        self.rule = rule

    @property
    def message(self) -> Message:
        reason = _keyed(self.reason)
        return reason.citing(self.rule) if self.rule else reason

    def __str__(self) -> str:
        return f"{self.reason} (rule {self.rule})" if self.rule else self.reason


class BadRecord(UserError):
    """A record that leads to no game."""


def _keyed(text: str) -> Message:
    return text if isinstance(text, Message) else Message("other", "{text}", text=text)
