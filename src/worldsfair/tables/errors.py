from typing import Literal

Code = Literal[
    "invalid",
    "bad_token",
    "forbidden",
    "not_found",
    "full",
    "stale",
    "illegal",
    "too_large",
    "too_many",
    "damaged",
    "unavailable",
]


class Refusal(Exception):
    """Something that a table will not do, with a reason that a player can read. Nothing has changed."""

    def __init__(self, code: Code, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message


def no_such_table() -> Refusal:
    return Refusal("not_found", "There is no such table on this server. Its host may have deleted it.")
