from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from worldsfair.core.errors import UserError
from worldsfair.core.messages import Message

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
    """Something that the server will not do, with a reason that a player can read. Nothing has changed."""

    def __init__(self, code: Code, message: Message) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return str(self.message)


@contextmanager
def refused_as(code: Code) -> Iterator[None]:
    """Turns the library's complaint about the caller's input into a refusal."""
    try:
        yield
    except UserError as error:
        raise Refusal(code, error.message) from None


def no_such_table() -> Refusal:
    return Refusal(
        "not_found",
        Message("no_such_table", "There is no such table on this server. Its host may have deleted it."),
    )


def bad_token() -> Refusal:
    return Refusal("bad_token", Message("bad_token", "That link opens no seat at this table."))


def damaged(part: Message, cause: str) -> Refusal:
    return Refusal(
        "damaged",
        Message(
            "table_damaged", "This table cannot be opened, because of {part}: {cause}", part=part, cause=cause
        ),
    )


def setup_part() -> Message:
    return Message("part_setup", "its setup")


def event_part(number: int) -> Message:
    return Message("part_event", "event {number}", number=number)
