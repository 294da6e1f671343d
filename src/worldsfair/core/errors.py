class IllegalMove(ValueError):
    """A move that the rules refuse. `rule` is the number of the rule that it breaks, if one does."""

    def __init__(self, reason: str, rule: str | None = None) -> None:
        super().__init__(reason, rule)
        self.reason = reason
        self.rule = rule

    def __str__(self) -> str:
        return f"{self.reason} (rule {self.rule})" if self.rule else self.reason


class BadRecord(ValueError):
    """A record that leads to no game."""
